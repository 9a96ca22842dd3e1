//! The ways in which a shader binds a struct, and which layouts each one suits.

use std::fmt;

use super::error::Error;
use super::request::Register;
use crate::LayoutKind;

/// Each has its own rule of packing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Constant,
    Structured,
    Push,
    Registers,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Binding<'a> {
    Block,
    /// `ConstantBuffer<T>` or its like, with the variable's name.
    Variable(Class, &'a str),
    /// All the loose globals.
    Globals,
    /// A struct on its own, which some other file may bind.
    None,
}

/// Something that a request could mean.
pub(super) struct Candidate<'a> {
    /// The name of the block or of the struct.
    pub(super) name: &'a str,
    pub(super) namespace: &'a str,
    pub(super) binding: Binding<'a>,
    pub(super) register: Option<Register>,
    /// Equal for candidates with the very same members.
    pub(super) contents: usize,
    /// It stands in the shader's own file, not in an include.
    pub(super) is_local: bool,
}

impl Class {
    pub(super) fn of(layout: LayoutKind) -> Self {
        match layout {
            LayoutKind::Cbuffer | LayoutKind::Portable | LayoutKind::RootConstants => Self::Constant,
            LayoutKind::Structured => Self::Structured,
            LayoutKind::PushConstants => Self::Push,
            LayoutKind::D3d9 | LayoutKind::WebGl => Self::Registers,
        }
    }

    pub(super) fn layout(self) -> LayoutKind {
        match self {
            Self::Constant => LayoutKind::Cbuffer,
            Self::Structured => LayoutKind::Structured,
            Self::Push => LayoutKind::PushConstants,
            Self::Registers => LayoutKind::D3d9,
        }
    }

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Constant => "constant buffer",
            Self::Structured => "structured buffer",
            Self::Push => "push constant",
            Self::Registers => "set of Direct3D 9 constants",
        }
    }

    /// Says that `subject`, which ends in a verb, is of this class, and that a struct of `layout` is not.
    pub(super) fn refusal(self, subject: &str, layout: LayoutKind) -> Error {
        let (noun, right, wrong) = (self.noun(), self.layout().name(), layout.name());
        Error::new(format!(
            "{subject} a {noun}, which is packed by another rule than the layout `{wrong}`. Give the struct `#[gpu(layout = \"{right}\")]`"
        ))
        .suggesting(Some(self.layout()))
    }
}

impl<'a> Candidate<'a> {
    /// Buffer `index` of a compiled shader, which is a variable if it has a struct for its `argument`.
    #[cfg(feature = "compiled")]
    pub(super) fn compiled(
        index: usize,
        class: Class,
        name: &'a str,
        argument: Option<&'a str>,
        register: Option<Register>,
    ) -> Self {
        let is_block = argument.is_none() && class == Class::Constant;
        let binding = if is_block { Binding::Block } else { Binding::Variable(class, name) };
        let name = argument.unwrap_or(name);
        let (namespace, name) = name.rsplit_once("::").unwrap_or(("", name));
        Self { name, namespace, binding, register, contents: index, is_local: !name.starts_with('$') }
    }

    pub(super) fn class(&self) -> Option<Class> {
        match self.binding {
            Binding::Block => Some(Class::Constant),
            Binding::Variable(class, _) => Some(class),
            Binding::Globals => Some(Class::Registers),
            Binding::None => None,
        }
    }

    pub(super) fn variable(&self) -> Option<&'a str> {
        if let Binding::Variable(_, name) = self.binding { Some(name) } else { None }
    }
}

impl fmt::Display for Candidate<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, namespace, .. } = self;
        let scope = if namespace.is_empty() { String::new() } else { format!("{namespace}::") };
        match self.binding {
            Binding::Block => write!(f, "`cbuffer {scope}{name}`"),
            Binding::Variable(Class::Push, variable) => {
                write!(f, "`[[vk::push_constant]] {name} {scope}{variable}`")
            }
            Binding::Variable(Class::Structured, variable) => {
                write!(f, "`StructuredBuffer<{name}> {scope}{variable}`")
            }
            Binding::Variable(_, variable) => write!(f, "`ConstantBuffer<{name}> {scope}{variable}`"),
            Binding::Globals => f.write_str("the block of `c` registers"),
            Binding::None => write!(f, "`struct {scope}{name}`"),
        }
    }
}
