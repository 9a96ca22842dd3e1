//! Writes the HLSL that declares Rust's structs.

mod body;
pub(crate) mod cargo;
mod comment;
mod constant;
mod declaration;
mod difference;
mod error;
mod file;
mod names;
mod render;
mod spirv;
mod spirv_guard;

use std::borrow::ToOwned;
use std::path::Path;
use std::string::String;
use std::vec::Vec;

pub use constant::ConstantValue;
pub use error::HeaderError;

use self::constant::Constant;
use crate::{GpuConstants, Layout};

/// Builds an `.hlsli` header, usually in build.rs.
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
#[derive(Clone, Debug, Default)]
#[must_use = "a header does nothing until `write`, `check` or `render` is called"]
pub struct Header {
    constants: Vec<Constant>,
    roots: Vec<Root>,
}

/// A struct that the user named, as opposed to one that is only nested in another.
#[derive(Clone, Debug)]
struct Root {
    layout: &'static Layout,
    binding: Binding,
}

#[derive(Clone, Debug)]
enum Binding {
    Cbuffer(Slot),
    ConstantBuffer(String, Slot),
    None,
}

impl Binding {
    fn slot(&self) -> Option<Slot> {
        match self {
            Self::Cbuffer(slot) | Self::ConstantBuffer(_, slot) => Some(*slot),
            Self::None => None,
        }
    }
}

/// A `b` register: a number, or `(number, space)`. A space other than 0 needs Shader Model 5.1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub(crate) number: u32,
    pub(crate) space: u32,
}

impl From<u32> for Slot {
    fn from(number: u32) -> Self {
        Self { number, space: 0 }
    }
}

impl From<(u32, u32)> for Slot {
    fn from((number, space): (u32, u32)) -> Self {
        Self { number, space }
    }
}

/// The HLSL spelling: `register(b1, space2)`.
impl core::fmt::Display for Slot {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.space {
            0 => write!(f, "register(b{})", self.number),
            space => write!(f, "register(b{}, space{space})", self.number),
        }
    }
}

impl Header {
    /// An empty header.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a `cbuffer` block, whose members are globals. For Shader Model 4 and up.
    pub fn cbuffer<T: GpuConstants>(self, slot: impl Into<Slot>) -> Self {
        self.root(T::LAYOUT, Binding::Cbuffer(slot.into()))
    }

    /// Adds the struct and `ConstantBuffer<T> name`. For Shader Model 5.1 and up.
    pub fn constant_buffer<T: GpuConstants>(self, name: &str, slot: impl Into<Slot>) -> Self {
        self.root(T::LAYOUT, Binding::ConstantBuffer(name.to_owned(), slot.into()))
    }

    /// Adds the struct alone, for a shader to bind as a `ConstantBuffer` itself.
    pub fn declare<T: GpuConstants>(self) -> Self {
        self.root(T::LAYOUT, Binding::None)
    }

    /// Adds a `static const` scalar or vector. A `usize` becomes a `uint`.
    pub fn constant(mut self, name: &str, value: impl ConstantValue) -> Self {
        self.constants.push(Constant::new(name, value));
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
    /// If a name is invalid or clashes, a slot is used twice, or a constant has no HLSL form.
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
