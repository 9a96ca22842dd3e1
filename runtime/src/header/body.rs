//! The text of a struct's members.

use std::format;
use std::string::String;

use gpu_constants_hlsl::Role;

use super::HeaderError;
use super::comment::comment;
use super::declaration::struct_name;
use super::names::Scope;
use super::pads::Pad;
use crate::layout::{Fingerprint, Layout, Member};
use crate::types::{Kind, Shape};

#[derive(Default)]
pub(super) struct Line {
    /// The name that it declares, and the words for whose that is.
    declares: Option<(String, String)>,
    nested: Option<&'static Layout>,
    docs: &'static str,
    code: String,
    /// The two parts of its comment: where it is, and how the shader is to use it.
    note: String,
    usage: String,
}

impl Line {
    pub(super) fn member(
        layout: &Layout,
        member: &Member,
        name: &str,
        code: String,
        note: String,
        usage: String,
    ) -> Self {
        let usage = match member.ty().shape.innermost() {
            Shape::Enumeration(named) => {
                format!("{usage}, {} of {}_*", if named.is_flags { "any" } else { "one" }, named.name)
            }
            _ if member.ty().options.packed => format!("{usage}, scalar i is {name}[i / 4][i % 4]"),
            _ => usage,
        };
        let owner = format!("`{}.{}`", layout.rust_name(), member.rust_name());
        Self {
            declares: Some((name.into(), owner)),
            nested: member.nested(),
            docs: member.docs(),
            code,
            note,
            usage,
        }
    }

    /// `code` is given the pad's name.
    pub(super) fn pad(layout: &Layout, pad: Pad, code: impl FnOnce(&str) -> String) -> Self {
        let name = format!("{}_pad{}", struct_name(layout), pad.offset);
        let (code, owner) = (code(&name), format!("the padding of `{}`", layout.rust_name()));
        Self {
            declares: Some((name, owner)),
            code,
            note: format!("offset {}, zero", pad.offset),
            ..Self::default()
        }
    }

    /// One that is written as it is.
    pub(super) fn bare(code: &str) -> Self {
        Self { code: code.into(), ..Self::default() }
    }
}

pub(super) fn offset_note(member: &Member) -> String {
    match member.ty().kind() {
        Kind::Array { stride, .. } => format!("offset {}, stride {stride}", member.offset()),
        _ => format!("offset {}", member.offset()),
    }
}

/// All that the shader sees of the lines. Two layouts of a struct that agree in it can share one declaration.
pub(super) fn fingerprint(lines: &[Line]) -> Fingerprint {
    lines.iter().fold(Fingerprint::START, |hash, line| hash.text(&line.code).text(&line.usage))
}

/// The lines, each after `indent`. Their names are declared in `scope`, in `role`.
pub(super) fn text(
    lines: &[Line],
    indent: &str,
    scope: &mut Scope,
    role: Role,
) -> Result<String, HeaderError> {
    // One very long name should not push every other note off the screen.
    let width = lines
        .iter()
        .filter(|line| line.declares.is_some())
        .map(|line| line.code.len())
        .max()
        .unwrap_or(0)
        .min(60);
    let lines = lines.iter().map(|Line { declares, nested, docs, code, note, usage }| {
        let Some((name, owner)) = declares else { return Ok(format!("{code}\n")) };
        if let (Role::Member, Some(nested)) = (role, nested) {
            // An earlier member of that name would hide the type.
            scope.require_free(&struct_name(nested), &format!("struct `{}`", nested.rust_name()))?;
        }
        scope.declare(name, role, owner.clone())?;
        Ok(format!("{}{indent}{code:width$} // {note}{usage}\n", comment(docs, indent)))
    });
    lines.collect()
}
