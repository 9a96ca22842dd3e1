//! The check of `#[gpu(matches)]` as a function.

mod error;
mod outline;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::string::String;
use std::vec::Vec;
use std::{env, format, slice, vec};

pub use error::ShaderError;
use gpu_constants_hlsl::Form;
use gpu_constants_hlsl::read::{self, Reader, Register, Request};
pub use outline::Outline;

use crate::drift::compare::{Verdict, verdict};
use crate::drift::explain::explain;
use crate::drift::refusal::{self, Refusal};
use crate::drift::{Buffer, Member, Struct, adopt};
use crate::header::cargo;
use crate::text::Writer;
use crate::{GpuConstants, Layout, LayoutKind, Order, Slot};

/// A hand-written shader to hold structs against, for hot reload, build.rs and tests.
///
/// ```
/// use gpu_constants::{GpuConstants, Shader};
///
/// #[derive(GpuConstants)]
/// struct Fog {
///     near: f32,
///     far: f32,
/// }
///
/// Shader::text("fog.hlsl", "cbuffer Fog { float near, far; }").check::<Fog>()?;
///
/// let swapped = Shader::text("fog.hlsl", "cbuffer Fog { float far, near; }").check::<Fog>();
/// assert!(swapped.unwrap_err().to_string().contains("the shader has `far` before it"));
/// # Ok::<(), gpu_constants::ShaderError>(())
/// ```
///
/// Relative paths start at the [package root](Self::package), and its
/// `[package.metadata.gpu-constants]` applies. Each call reads the files afresh. In a build script
/// it also tells Cargo to rerun the script when one of them changes.
#[derive(Clone, Debug)]
#[must_use = "nothing is read until `check` or `rust_struct`"]
pub struct Shader<'a> {
    input: Input<'a>,
    request: Request,
    package: Option<PathBuf>,
}

#[derive(Clone, Debug)]
enum Input<'a> {
    File,
    Text(Cow<'a, str>),
    #[cfg(feature = "compiled")]
    Compiled(&'a [u8]),
}

impl<'a> Shader<'a> {
    /// The HLSL in a file.
    pub fn file(path: impl AsRef<Path>) -> Self {
        Self::new(Input::File, path.as_ref())
    }

    /// HLSL in memory. `path` names it in errors, and its includes start beside that.
    pub fn text(path: impl AsRef<Path>, text: impl Into<Cow<'a, str>>) -> Self {
        Self::new(Input::Text(text.into()), path.as_ref())
    }

    /// A compiler's output: SPIR-V, FXC's DXBC, or the text of DXC's listing (`-Fc`). It has the
    /// offsets, strides and orders that the compiler chose, whatever its flags were. Of the
    /// settings, only [`buffer`](Self::buffer), [`register`](Self::register) and pads apply.
    #[cfg(feature = "compiled")]
    pub fn compiled(bytes: &'a [u8]) -> Self {
        Self::new(Input::Compiled(bytes), Path::new(""))
    }

    fn new(input: Input<'a>, path: &Path) -> Self {
        Self { input, request: Request { path: path.into(), ..Request::default() }, package: None }
    }

    /// The folder where relative paths start, and whose Cargo.toml, if it has one, gives the
    /// settings. The default is `CARGO_MANIFEST_DIR` as Cargo sets it for a build script, a test or
    /// `cargo run`, and without that the current folder.
    pub fn package(mut self, root: impl AsRef<Path>) -> Self {
        self.package = Some(root.as_ref().into());
        self
    }

    /// The name of the buffer, where that is not the struct's HLSL name.
    pub fn buffer(mut self, name: &str) -> Self {
        self.request.buffer = Some(name.into());
        self
    }

    /// The number of the buffer's `b`, `t` or `u` register, or its Vulkan binding and set.
    pub fn register(mut self, slot: impl Into<Slot>) -> Self {
        let Slot { number, space } = slot.into();
        self.request.register = Some(Register { letter: None, number, space });
        self
    }

    /// The layout for [`rust_struct`](Self::rust_struct) to write. Without it, that is the one that the
    /// buffer's binding suggests. A check goes by the struct's own.
    pub fn layout(mut self, layout: LayoutKind) -> Self {
        self.request.layout = Some(layout);
        self
    }

    /// As `-I`. It is searched before the package's folders.
    pub fn include_dir(mut self, folder: impl AsRef<Path>) -> Self {
        self.request.settings.include_dirs.push(folder.as_ref().into());
        self
    }

    /// `NAME` or `NAME=value` as `-D`, or `!NAME` for a macro that is not defined.
    pub fn define(mut self, define: &str) -> Self {
        self.request.settings.defines.push(define.into());
        self
    }

    /// The order of a matrix that names none: `RowMajor` for `-Zpr`.
    pub fn matrix_order(mut self, order: Order) -> Self {
        self.request.settings.matrix_order = Some(order);
        self
    }

    /// Whether the shader is compiled with `-enable-16bit-types`.
    pub fn enable_16bit_types(mut self, enabled: bool) -> Self {
        self.request.settings.enable_16bit_types = Some(enabled);
        self
    }

    /// Whether `dxc -spirv` is given `-fvk-use-dx-layout`. Until that is said, a shader that has a
    /// `vk::binding` must be right with the flag and without.
    pub fn use_dx_layout(mut self, used: bool) -> Self {
        self.request.settings.use_dx_layout = Some(used);
        self
    }

    /// Takes members of this name for padding, which needs no Rust field.
    pub fn pad(mut self, name: &str) -> Self {
        self.request.settings.pads.push(name.into());
        self
    }

    /// Compares `T` with its buffer, member by member.
    ///
    /// # Errors
    ///
    /// The first difference, or why the shader could not be read.
    pub fn check<T: GpuConstants>(&self) -> Result<(), ShaderError> {
        self.check_layout(T::LAYOUT)
    }

    /// The Rust struct that matches the buffer, and those that it holds, ready to paste. Each matrix
    /// comes in both its spellings.
    ///
    /// # Errors
    ///
    /// If the shader could not be read, or no struct can match it.
    pub fn rust_struct(&self) -> Result<String, ShaderError> {
        self.with_buffers(None, |buffer| {
            refuse(buffer, refusal::for_any_struct(buffer))?;
            Ok(written(|out| adopt::structs(out, buffer)))
        })
        .and_then(|mut texts| match texts.iter().find(|text| **text != texts[0]) {
            None => Ok(texts.swap_remove(0)),
            Some(other) => Err(ShaderError::Unreadable {
                cause: format!(
                    "no one struct matches the buffer in both Direct3D and `dxc -spirv`. Give its members the same offsets in both. Direct3D needs:\n\n{}\nVulkan needs:\n\n{other}",
                    texts[0]
                ),
            }),
        })
    }

    /// The files to watch: all that a check reads, or has read by the time that it fails.
    #[must_use]
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        // With no layout named, a check may come under any, and each has its own macros.
        let any = [LayoutKind::Cbuffer, LayoutKind::Portable, LayoutKind::D3d9];
        for layout in self.request.layout.as_ref().map_or(&any[..], slice::from_ref) {
            drop(self.read(&Request { layout: Some(*layout), ..self.request.clone() }, &mut files));
        }
        files
    }

    #[doc(hidden)]
    pub fn check_layout(&self, layout: &'static Layout) -> Result<(), ShaderError> {
        let checked = self.with_buffers(Some(layout), |buffer| match verdict(layout, buffer) {
            None => Ok(()),
            Some(Verdict::Refused(refusal)) => refuse(buffer, Some(refusal)),
            Some(Verdict::Differs(difference)) => Err(ShaderError::Mismatch {
                field: layout.members().get(difference.outermost).map(crate::Member::rust_name),
                explanation: written(|out| explain(out, layout, buffer, &difference)),
            }),
        });
        checked.map(drop)
    }

    /// Reads and places the buffer, once for each build that sees it differently.
    fn with_buffers<R>(
        &self,
        layout: Option<&Layout>,
        then: impl Fn(&Buffer<'_>) -> Result<R, ShaderError>,
    ) -> Result<Vec<R>, ShaderError> {
        let (name, kind) = (layout.map(|layout| layout.name().into()), layout.map(Layout::kind));
        let request = Request { name, layout: kind.or(self.request.layout), ..self.request.clone() };
        let mut files = Vec::new();
        let read = self.read(&request, &mut files);
        for file in &files {
            cargo::watch(file);
        }
        let readings = read.map_err(|cause| ShaderError::Unreadable { cause: format!("{cause}") })?;

        let outcomes = readings.iter().map(|read::Buffer { title, reading, structs, .. }| {
            let mut members: Vec<Vec<Member<'_>>> =
                structs.iter().map(|each| each.members.iter().map(borrowed).collect()).collect();
            let mut structs: Vec<Struct<'_>> = (structs.iter().zip(&mut members))
                .map(|(each, members)| Struct::new(&each.name, &each.rust_name, members))
                .collect();
            let is_source = !matches!(reading.form, Form::Direct3D | Form::SpirV);
            let attribute = if is_source { request.attribute(reading.layout) } else { String::new() };
            then(&Buffer::new(title, &attribute, *reading, &mut structs, layout))
        });
        outcomes.collect()
    }

    fn read(&self, request: &Request, files: &mut Vec<PathBuf>) -> Result<Vec<read::Buffer>, read::Error> {
        let root = self.package.clone().or_else(|| env::var_os("CARGO_MANIFEST_DIR").map(Into::into));
        let mut reader = Reader::for_package(&root.unwrap_or_default())?;
        let buffer = match &self.input {
            Input::File => reader.read(request),
            Input::Text(text) => reader.provide(&request.path, text).and_then(|()| reader.read(request)),
            #[cfg(feature = "compiled")]
            Input::Compiled(bytes) => reader.read_compiled(bytes, request).map(|buffer| vec![buffer]),
        };
        let new: Vec<PathBuf> =
            reader.take_opened().into_iter().filter(|file| !files.contains(file)).collect();
        files.extend(new);
        buffer
    }
}

fn borrowed(member: &read::Member) -> Member<'_> {
    Member::new(&member.name, &member.rust_name, &member.place, &member.lengths, member.facts)
}

fn refuse(buffer: &Buffer<'_>, refusal: Option<Refusal<'_>>) -> Result<(), ShaderError> {
    refusal.map_or(Ok(()), |refusal| {
        Err(ShaderError::Unreadable { cause: written(|out| refusal.write(out, buffer)) })
    })
}

/// Writes once to measure, and again to keep.
fn written(write: impl Fn(&mut Writer<'_>)) -> String {
    let mut measure = Writer::new(&mut []);
    write(&mut measure);
    let mut bytes = vec![0; measure.len];
    write(&mut Writer::new(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}
