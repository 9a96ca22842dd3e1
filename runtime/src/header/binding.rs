//! How a header hands a struct to the shader.

use core::fmt;
use std::format;
use std::string::String;

use crate::{Layout, LayoutKind};

/// A struct that the user named, as opposed to one that is only nested in another.
#[derive(Clone, Debug)]
pub(super) struct Root {
    pub(super) layout: &'static Layout,
    pub(super) binding: Binding,
}

#[derive(Clone, Debug)]
pub(super) enum Binding {
    Cbuffer(Slot),
    ConstantBuffer(String, Slot),
    Structured { name: String, slot: Slot, is_writable: bool },
    PushConstants(String),
    Uniforms,
    None,
}

impl Binding {
    /// The letter of its class of registers, and its slot among them.
    pub(super) fn register(&self) -> Option<(char, Slot)> {
        match *self {
            Self::Cbuffer(slot) | Self::ConstantBuffer(_, slot) => Some(('b', slot)),
            Self::Structured { slot, is_writable, .. } => Some((if is_writable { 'u' } else { 't' }, slot)),
            Self::PushConstants(_) | Self::Uniforms | Self::None => None,
        }
    }

    /// The words for it in an error.
    pub(super) fn noun(&self, layout: &Layout) -> String {
        match self {
            Self::Cbuffer(_) => format!("cbuffer `{}`", layout.rust_name()),
            Self::ConstantBuffer(name, _) => format!("constant buffer `{}`", name.escape_debug()),
            Self::Structured { name, .. } => format!("structured buffer `{}`", name.escape_debug()),
            Self::PushConstants(name) => format!("push constants `{}`", name.escape_debug()),
            Self::Uniforms => format!("the uniforms of `{}`", layout.rust_name()),
            Self::None => format!("struct `{}`", layout.rust_name()),
        }
    }

    /// The layouts that it takes.
    pub(super) fn layouts(&self) -> &'static [LayoutKind] {
        match self {
            Self::Cbuffer(_) | Self::ConstantBuffer(..) => {
                &[LayoutKind::Cbuffer, LayoutKind::Portable, LayoutKind::RootConstants]
            }
            Self::Structured { .. } => &[LayoutKind::Structured],
            Self::PushConstants(_) => &[LayoutKind::PushConstants],
            Self::Uniforms => &[LayoutKind::D3d9, LayoutKind::WebGl],
            Self::None => &LayoutKind::ALL,
        }
    }
}

/// The calls that bind a struct of this layout.
pub(super) fn calls_for(kind: LayoutKind) -> &'static str {
    match kind {
        LayoutKind::Cbuffer | LayoutKind::RootConstants => {
            "`cbuffer` or `constant_buffer` of `Header::new()`"
        }
        LayoutKind::Portable => "`cbuffer` or `constant_buffer`",
        LayoutKind::Structured => "`structured_buffer` or `rw_structured_buffer` of `Header::new()`",
        LayoutKind::PushConstants => "`push_constants` of `Header::new()`",
        LayoutKind::D3d9 => "`uniforms` of `Header::new()`",
        LayoutKind::WebGl => "`uniforms` of `Header::glsl()`",
    }
}

/// A register: a number, or `(number, space)`. A space other than 0 needs Shader Model 5.1. In
/// Vulkan and WebGPU these are the binding and its set or group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub(crate) number: u32,
    pub(crate) space: u32,
}

impl Slot {
    /// The HLSL spelling in a class of registers: `register(t1, space2)`.
    pub(super) fn in_class(self, class: char) -> String {
        match self.space {
            0 => format!("register({class}{})", self.number),
            space => format!("register({class}{}, space{space})", self.number),
        }
    }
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

/// The HLSL spelling for a constant buffer: `register(b1, space2)`.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_class('b'))
    }
}
