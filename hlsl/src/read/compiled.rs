//! Reads a buffer from a compiler's output, with the offsets that the compiler chose.

mod dxbc;
mod dxil;
mod spirv;

use super::binding::{Candidate, Class};
use super::buffer::{Buffer, Builder};
use super::choice::choose;
use super::error::{Error, Result};
use super::request::{Register, Request};
use crate::{Form, LayoutKind};

const SHADER: &str = "the compiled shader";

/// One format's view of a shader.
trait Reflection {
    const FORM: Form;

    fn candidates(&self) -> Vec<Candidate<'_>>;

    /// Adds the structs of one of the candidates, its own last.
    fn build(&self, candidate: usize, builder: &mut Builder<'_>) -> Result<()>;
}

/// A buffer as DXBC and DXIL list it.
struct Listed<'a, M> {
    name: &'a str,
    register: Option<Register>,
    /// The struct's name, if it is a `ConstantBuffer<T>` or a structured buffer.
    argument: Option<&'a str>,
    /// Only a structured buffer has one.
    stride: Option<usize>,
    members: Vec<M>,
}

fn candidates<'a, M>(buffers: &[Listed<'a, M>]) -> Vec<Candidate<'a>> {
    let candidates = buffers.iter().enumerate().map(|(index, each)| {
        let class = if each.stride.is_some() { Class::Structured } else { Class::Constant };
        Candidate::compiled(index, class, each.name, each.argument, each.register)
    });
    candidates.collect()
}

pub(super) fn read(bytes: &[u8], request: &Request) -> Result<Buffer> {
    if request.layout() == LayoutKind::D3d9 {
        return Err(Error::new("Direct3D 9's bytecode is not read. Check the shader's source"));
    }
    match bytes {
        [0x03, 0x02, 0x23, 0x07, ..] => buffer(&spirv::Module::new(bytes)?, request),
        [b'D', b'X', b'B', b'C', ..] => buffer(&dxbc::Container::new(bytes)?, request),
        _ => buffer(&dxil::Listing::new(&encoding_rs::UTF_8.decode(bytes).0)?, request),
    }
}

fn buffer<R: Reflection>(shader: &R, request: &Request) -> Result<Buffer> {
    let candidates = shader.candidates();
    let chosen = choose(&candidates, request, SHADER)
        .map_err(|error| error.and("A compiler leaves out a buffer that the shader does not use"))?;
    let candidate = &candidates[chosen.index];
    let mut builder = Builder::new(&request.settings.pads, request.layout(), R::FORM);
    shader.build(chosen.index, &mut builder)?;
    let name = request.name.as_deref().unwrap_or(candidate.name);
    Ok(builder.finish(format!("{candidate} in {SHADER}"), name))
}

fn damaged(format: &str) -> Error {
    Error::new(format!("the {format} is cut short or damaged. Compile the shader again"))
}

fn no_twin(member: &str) -> Error {
    Error::new(format!(
        "`{member}` in {SHADER} has a type that no Rust field can match. Use 16-, 32- and 64-bit numbers and `bool`"
    ))
}
