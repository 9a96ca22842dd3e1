//! The text of one struct or `cbuffer` block.

use std::format;
use std::string::String;
use std::vec::Vec;

use gpu_constants_hlsl::Role;

use super::HeaderError;
use super::comment::comment;
use super::declaration::{Entry, Pad, entries, spelling, struct_name};
use super::names::Scope;
use crate::layout::{Layout, Member};
use crate::types::{Convention, Kind};

const INDENT: &str = "    ";

struct Line {
    docs: String,
    declaration: String,
    note: String,
}

/// `opening`, then the members in braces. Their names are declared in `scope`, in `role`.
pub(super) fn block(
    opening: &str,
    layout: &Layout,
    scope: &mut Scope,
    role: Role,
) -> Result<String, HeaderError> {
    let owner = struct_name(layout);
    let mut lines = Vec::new();
    for entry in entries(layout) {
        lines.push(match entry {
            Entry::Member(member) => {
                if let (Role::Member, Some(nested)) = (role, member.nested()) {
                    // An earlier member of that name would hide the type.
                    scope.require_free(&struct_name(nested), &format!("struct `{}`", nested.rust_name()))?;
                }
                scope.declare(
                    member.name(),
                    role,
                    format!("`{}.{}`", layout.rust_name(), member.rust_name()),
                )?;
                member_line(member)
            }
            Entry::Pad(pad) => {
                let name = format!("{owner}_pad{}", pad.offset);
                scope.declare(&name, role, format!("the padding of `{}`", layout.rust_name()))?;
                pad_line(pad, &name)
            }
        });
    }
    let width = lines.iter().map(|line| line.declaration.len()).max().unwrap_or(0);
    let lines = lines.iter().map(|Line { docs, declaration, note }| {
        // One very long name should not push every other note off the screen.
        let gap = " ".repeat(width.min(60).saturating_sub(declaration.len()));
        format!("{docs}{INDENT}{declaration}{gap} // {note}\n")
    });
    Ok(format!("{}{opening}\n{{\n{}}};\n", comment(layout.docs(), ""), lines.collect::<String>()))
}

fn member_line(member: &Member) -> Line {
    let name = member.name();
    let (mut element, lengths) = spelling(member.ty());
    let mut note = format!("offset {}", member.offset());
    if let Kind::Array { stride, .. } = member.ty().kind() {
        note = format!("{note}, stride {stride}");
    }
    if let Kind::Matrix(matrix) = member.ty().innermost().kind() {
        element = format!("{} {element}", matrix.order.keyword());
        let indexed = format!("{name}{}", "[i]".repeat(lengths.len()));
        note = match matrix.convention {
            Some(Convention::ColumnVectors) => format!("{note}, mul({indexed}, v)"),
            Some(Convention::RowVectors) => format!("{note}, mul(v, {indexed})"),
            None => format!("{note}, mul(v, {indexed}) or mul({indexed}, v), as built in Rust"),
        };
    }
    let brackets: Vec<String> = lengths.iter().map(|len| format!("[{len}]")).collect();
    Line {
        docs: comment(member.docs(), INDENT),
        declaration: format!("{element} {name}{};", brackets.concat()),
        note,
    }
}

fn pad_line(pad: Pad, name: &str) -> Line {
    let scalar = pad.scalar.hlsl_name();
    let declaration = match (pad.lanes, pad.count) {
        (1, _) => format!("{scalar} {name};"),
        (lanes, 1) => format!("{scalar}{lanes} {name};"),
        (lanes, count) => format!("{scalar}{lanes} {name}[{count}];"),
    };
    Line { docs: String::new(), declaration, note: format!("offset {}, zero", pad.offset) }
}
