//! Writes the HLSL, GLSL or WGSL that declares Rust's structs.

mod binding;
mod body;
pub(crate) mod cargo;
mod comment;
mod constant;
mod declaration;
mod difference;
mod error;
mod file;
mod foreign;
mod language;
mod names;
mod pads;
mod render;

use std::borrow::ToOwned;
use std::path::Path;
use std::string::String;
use std::vec::Vec;

pub use binding::Slot;
pub use constant::ConstantValue;
pub use error::HeaderError;

use self::binding::{Binding, Root};
use self::constant::Constant;
use self::language::{Glsl, Hlsl, Language, Wgsl};
use crate::types::{Enumeration, Shape};
use crate::{GpuConstants, GpuField, Layout, Type};

/// Builds a header for shaders to include, usually in build.rs.
///
/// ```
/// use gpu_constants::{GpuConstants, Header};
///
/// #[derive(GpuConstants)]
/// struct Frame {
///     time: f32,
/// }
///
/// let text = Header::new().constant("MAX_LIGHTS", 64_u32).cbuffer::<Frame>(0).render()?;
/// assert!(text.contains("cbuffer Frame : register(b0)"));
/// # Ok::<(), gpu_constants::HeaderError>(())
/// ```
///
/// In a build script it also tells Cargo what it saw, so that the crate fails to compile if one of
/// its structs has another layout there. Structs from a separate crate need
/// [`assert_headers_match!`](crate::assert_headers_match) for that.
#[derive(Clone, Debug)]
#[must_use = "a header does nothing until `write`, `check` or `render` is called"]
pub struct Header {
    language: &'static dyn Language,
    constants: Vec<Constant>,
    enumerations: Vec<&'static Enumeration>,
    roots: Vec<Root>,
}

impl Default for Header {
    fn default() -> Self {
        Self::new()
    }
}

impl Header {
    /// An empty header in HLSL.
    pub fn new() -> Self {
        Self { language: &Hlsl, constants: Vec::new(), enumerations: Vec::new(), roots: Vec::new() }
    }

    /// An empty header in GLSL, for `portable` and `webgl` structs. Put it after the `#version` line.
    pub fn glsl() -> Self {
        Self { language: &Glsl, ..Self::new() }
    }

    /// An empty header in WGSL, for `portable` structs.
    pub fn wgsl() -> Self {
        Self { language: &Wgsl, ..Self::new() }
    }

    /// Adds a `cbuffer` block, whose members are globals. For Shader Model 4 and up. In GLSL it is
    /// a uniform block. `T` has the `cbuffer`, `portable` or `root_constants` layout.
    pub fn cbuffer<T: GpuConstants>(self, slot: impl Into<Slot>) -> Self {
        self.root(T::LAYOUT, Binding::Cbuffer(slot.into()))
    }

    /// Adds the struct and `ConstantBuffer<T> name`. For Shader Model 5.1 and up. In GLSL it is a
    /// uniform block with an instance name, and in WGSL a `var<uniform>`.
    pub fn constant_buffer<T: GpuConstants>(self, name: &str, slot: impl Into<Slot>) -> Self {
        self.root(T::LAYOUT, Binding::ConstantBuffer(name.to_owned(), slot.into()))
    }

    /// Adds a `structured` struct and `StructuredBuffer<T> name`, in a `t` register.
    pub fn structured_buffer<T: GpuConstants>(self, name: &str, slot: impl Into<Slot>) -> Self {
        self.root(
            T::LAYOUT,
            Binding::Structured { name: name.to_owned(), slot: slot.into(), is_writable: false },
        )
    }

    /// Adds a `structured` struct and `RWStructuredBuffer<T> name`, in a `u` register.
    pub fn rw_structured_buffer<T: GpuConstants>(self, name: &str, slot: impl Into<Slot>) -> Self {
        self.root(
            T::LAYOUT,
            Binding::Structured { name: name.to_owned(), slot: slot.into(), is_writable: true },
        )
    }

    /// Adds a `push_constants` struct and, for `dxc -spirv` only, the variable `name`.
    pub fn push_constants<T: GpuConstants>(self, name: &str) -> Self {
        self.root(T::LAYOUT, Binding::PushConstants(name.to_owned()))
    }

    /// Adds each member as a global of its own: of a `d3d9` struct in HLSL, with its register, or of
    /// a `webgl` struct in GLSL.
    pub fn uniforms<T: GpuConstants>(self) -> Self {
        self.root(T::LAYOUT, Binding::Uniforms)
    }

    /// Adds the struct alone, for a shader to bind itself, or to read with `ByteAddressBuffer.Load<T>`.
    pub fn declare<T: GpuConstants>(self) -> Self {
        self.root(T::LAYOUT, Binding::None)
    }

    /// Adds a constant scalar or vector. A `usize` becomes a `uint`, and in GLSL an `int`.
    pub fn constant(mut self, name: &str, value: impl ConstantValue) -> Self {
        self.constants.push(Constant::new(name, value));
        self
    }

    /// Adds the constants of an enum or a set of flags. One that a struct holds is added without this.
    pub fn enumeration<T: GpuField>(mut self) -> Self {
        self.enumerations.push(
            const {
                match Type::of_field::<T>().shape {
                    Shape::Enumeration(named) => *named,
                    _ => panic!(
                        "`Header::enumeration` takes an enum or a set of flags. For a struct, use `declare`"
                    ),
                }
            },
        );
        self
    }

    fn root(mut self, layout: &'static Layout, binding: Binding) -> Self {
        self.roots.push(Root { layout, binding });
        self
    }

    /// The header's text.
    ///
    /// # Errors
    ///
    /// If a name is invalid or clashes, a slot is used twice, a struct's layout does not fit its
    /// binding, or the language cannot declare a field or a constant.
    pub fn render(&self) -> Result<String, HeaderError> {
        let text = render::render(self)?;
        cargo::report_layouts(&self.roots)?;
        Ok(text)
    }

    /// Writes the header, creating missing folders. The file is replaced in one step, and only if
    /// it would change.
    ///
    /// # Errors
    ///
    /// As [`render`](Self::render), or if the file cannot be written.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), HeaderError> {
        cargo::watch(path.as_ref());
        file::write(path.as_ref(), &self.render()?)
    }

    /// Checks that a file, such as a checked-in copy, is this header. Line endings and a byte order
    /// mark do not count.
    ///
    /// # Errors
    ///
    /// As [`render`](Self::render), or if the file cannot be read, or with the lines that differ.
    pub fn check(&self, path: impl AsRef<Path>) -> Result<(), HeaderError> {
        cargo::watch(path.as_ref());
        file::check(path.as_ref(), &self.render()?)
    }
}
