//! Reads a buffer from a compiler's output, with the offsets that the compiler chose.

mod dxbc;
mod dxil;
mod spirv;

use super::buffer::{Buffer, Builder};
use super::choice::{Candidate, choose};
use super::error::{Error, Result};
use super::request::Request;
use crate::Form;

const SHADER: &str = "the compiled shader";

/// One format's view of a shader.
trait Reflection {
    const FORM: Form;

    fn candidates(&self) -> Vec<Candidate<'_>>;

    /// Adds the structs of one of the candidates, its own last.
    fn build(&self, candidate: usize, builder: &mut Builder<'_>) -> Result<()>;
}

pub(super) fn read(bytes: &[u8], request: &Request) -> Result<Buffer> {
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
    let (candidate, mut builder) = (&candidates[chosen.index], Builder::new(&request.settings.pads));
    shader.build(chosen.index, &mut builder)?;
    let name = request.name.as_deref().unwrap_or(candidate.name);
    Ok(builder.finish(format!("{candidate} in {SHADER}"), R::FORM, name))
}

fn damaged(format: &str) -> Error {
    Error::new(format!("the {format} is cut short or damaged. Compile the shader again"))
}

fn no_twin(member: &str) -> Error {
    Error::new(format!(
        "`{member}` in {SHADER} has a type that no Rust field can match. Use 16-, 32- and 64-bit numbers and `bool`"
    ))
}
