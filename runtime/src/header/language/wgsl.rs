//! WGSL, for what a uniform buffer can hold with no language extension.

use std::format;
use std::string::String;
use std::vec::Vec;

use gpu_constants_hlsl::Role;

use super::{ByColumns, Language, Place, reserved};
use crate::header::HeaderError;
use crate::header::binding::{Binding, Root, Slot};
use crate::header::body::{Line, offset_note};
use crate::header::constant::{Value, common_literal};
use crate::header::declaration::{spelling, struct_name};
use crate::header::pads::{Entry, entries};
use crate::header::render::File;
use crate::layout::{Layout, Member};
use crate::types::{Kind, LayoutKind, Scalar};

#[derive(Debug)]
pub(in crate::header) struct Wgsl;

impl Language for Wgsl {
    fn name(&self) -> &'static str {
        "WGSL"
    }

    fn layouts(&self) -> &'static [LayoutKind] {
        &[LayoutKind::Portable]
    }

    fn check_name(&self, name: &str, role: Role) -> Result<(), String> {
        reserved::check(name, self.name(), reserved::WGSL)?;
        if role == Role::Member { Ok(()) } else { reserved::check(name, self.name(), reserved::WGSL_TYPES) }
    }

    fn constant(&self, name: &str, value: &Value) -> Result<String, String> {
        let ty = vector(value.scalar, value.bytes.len() / value.scalar.size());
        Ok(format!("const {name}: {ty} = {};\n", value.initialiser(&ty, common_literal)?))
    }

    fn lines(&self, layout: &Layout, _: Place) -> Result<Vec<Line>, HeaderError> {
        let lines = entries(layout).into_iter().enumerate().map(|(index, entry)| {
            // With that, WGSL's own rule is std140.
            let attribute = if index == 0 { "@align(16) " } else { "" };
            match entry {
                Entry::Member(member) => member_line(layout, member, attribute),
                Entry::Pad(pad) => Ok(Line::pad(layout, pad, |name| {
                    let lengths = if pad.count > 1 { &[pad.count][..] } else { &[] };
                    format!("{attribute}{name}: {},", array(vector(pad.scalar, pad.lanes), lengths))
                })),
            }
        });
        lines.collect()
    }

    fn root(&self, file: &mut File, Root { layout, binding }: &Root) -> Result<(), HeaderError> {
        match binding {
            Binding::ConstantBuffer(name, Slot { number, space }) => {
                let (ty, size) = (struct_name(layout), layout.size());
                let text = format!(
                    "@group({space}) @binding({number}) var<uniform> {name}: {ty}; // {size} bytes\n"
                );
                file.variable(layout, name, binding.noun(layout), &text)
            }
            Binding::None => file.structure(layout),
            _ => Err(HeaderError::Inexpressible {
                owner: binding.noun(layout),
                reason: "in WGSL a buffer's members cannot be globals. Use `constant_buffer`".into(),
            }),
        }
    }

    fn has_preprocessor(&self) -> bool {
        false
    }
}

fn member_line(layout: &Layout, member: &Member, attribute: &str) -> Result<Line, HeaderError> {
    let (struct_name, lengths) = spelling(member.ty());
    let ByColumns { name, matrix, mut usage } = ByColumns::of(member, lengths.len(), false);
    let refuse = |reason: &str| {
        let owner = format!("`{}.{}`", layout.rust_name(), member.rust_name());
        Err(HeaderError::Inexpressible { owner, reason: reason.into() })
    };
    let (scalar, lanes) = match member.ty().innermost().kind() {
        Kind::Scalar(scalar) => (Some(scalar), 1),
        Kind::Vector { scalar, len } => (Some(scalar), len),
        _ => (None, 0),
    };
    let element = match (matrix, scalar) {
        (Some((_, 2)), _) => {
            return refuse(
                "WGSL stores the two-lane rows or columns of a matrix 8 bytes apart, and std140 16. Use a matrix whose stored vectors have 3 or 4 lanes, or a `Vec4`",
            );
        }
        (_, Some(_)) if lanes <= 2 && !lengths.is_empty() => {
            return refuse(
                "WGSL cannot space an array of scalars or two-lane vectors 16 bytes apart, as std140 does. Use elements of four lanes, or make each a struct",
            );
        }
        (Some((columns, rows)), _) => format!("mat{columns}x{rows}<f32>"),
        (_, Some(Scalar::Bool)) => {
            usage += ", a bool: 0 or 1";
            vector(Scalar::U32, lanes)
        }
        (_, Some(scalar)) => vector(scalar, lanes),
        (None, None) => struct_name,
    };
    Ok(Line::member(
        layout,
        member,
        &name,
        format!("{attribute}{name}: {},", array(element, &lengths)),
        offset_note(member),
        usage,
    ))
}

fn vector(scalar: Scalar, lanes: usize) -> String {
    let name = match scalar {
        Scalar::I32 => "i32",
        Scalar::U32 => "u32",
        Scalar::Bool => "bool",
        _ => "f32",
    };
    if lanes == 1 { name.into() } else { format!("vec{lanes}<{name}>") }
}

fn array(element: String, lengths: &[usize]) -> String {
    lengths.iter().rev().fold(element, |inner, len| format!("array<{inner}, {len}>"))
}
