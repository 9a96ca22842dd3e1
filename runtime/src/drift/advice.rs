//! The fix for each kind of difference.

use gpu_constants_hlsl::{Element, Form, Twin};

use super::compare::{Aspect, Difference, in_type};
use super::refusal::VULKAN_RULE;
use super::{Buffer, Member, adopt, matrices};
use crate::layout::{self, Layout, rules};
use crate::text::Piece::{Number, Str};
use crate::text::Writer;
use crate::types::{Kind, Shape};

pub(super) const fn advise(out: &mut Writer<'_>, buffer: &Buffer<'_>, difference: &Difference) {
    let is_spirv = matches!(buffer.form, Form::SpirV);
    match (difference.aspect, difference.field(), difference.member(buffer)) {
        (Aspect::Extra, ..) => out
            .str("Remove the field, mark it `#[gpu(skip)]`, or add it to the shader. Padding needs no field"),
        (Aspect::Missing, field, Some(member)) => {
            if_padding(out, member);
            match field {
                Some(next) => out.format("Add it before `{}`", &[Str(next.rust_name())]),
                None => out.str("Add it at the end"),
            }
            out.str(", or remove it from the shader:");
            adopt::field(out, buffer, member);
        }
        (Aspect::Name, Some(field), Some(member)) if in_type(field.ty(), member, buffer.form).is_none() => {
            if_padding(out, member);
            out.format(
                "If they are the same member, rename one, or give the field `#[gpu(name = \"{}\")]`",
                &[Str(member.name)],
            );
        }
        (Aspect::Sequence(_), Some(field), Some(member)) => out.format(
            "Put `{}` before `{}` in Rust, or reorder the shader",
            &[Str(member.name), Str(field.rust_name())],
        ),
        (Aspect::Order, Some(field), Some(member)) => matrices::advise_attributes(out, field.ty(), member),
        (Aspect::Name | Aspect::Scalar | Aspect::Shape | Aspect::Length, Some(field), Some(member)) => {
            if_padding(out, member);
            out.str("Change the shader, or declare the field so:");
            adopt::field(out, buffer, member);
            if let (Element::Matrix(..), Shape::Array { .. }, Kind::Vector { .. }) =
                (member.facts.element, field.ty().shape, field.ty().innermost().kind())
            {
                matrices::advise_for_array(out, member);
            }
        }
        (Aspect::Offset, Some(field), Some(member)) => {
            if is_spirv {
                out.format("{}. If the shader means to have it there: ", &[Str(VULKAN_RULE)]);
            }
            offset(out, difference, field, member);
        }
        (Aspect::ArrayStride(stride), Some(field), Some(member)) => match field.nested() {
            Some(nested) if stride == member.element.stride() => end(out, nested, member.element.size),
            _ => out.str(VULKAN_RULE),
        },
        (Aspect::Size, ..) => end(out, difference.layout, buffer.size()),
        _ => out.str(VULKAN_RULE),
    }
}

const fn if_padding(out: &mut Writer<'_>, member: &Member<'_>) {
    if matches!(member.facts.twin, Twin::NamedSinceUsed) {
        out.format(
            "The shader's code, or an include that is missing, may use the name `{}`, so it is not taken for padding; if it is, add it to `pads`. ",
            &[Str(member.name)],
        );
    }
}

const fn offset(out: &mut Writer<'_>, difference: &Difference, field: &layout::Member, member: &Member<'_>) {
    let free = difference.layout.free_before(difference.field);
    let padded_before = match difference.layout.members().split_at(difference.field).0 {
        [.., previous] => previous.nested(),
        [] => None,
    };
    if rules::place(member.offset, field.ty()).offset != member.offset {
        out.str("No field can start there by the rule of a constant buffer. Move the member");
    } else if rules::place(free, field.ty()).offset == member.offset {
        out.str("Remove the field's `pad_before`");
    } else if free < member.offset {
        out.format("Give the field `#[gpu(pad_before = {})]`", &[Number(member.offset - free)]);
    } else if let Some(nested) = padded_before
        && nested.end() > nested.members_end()
    {
        out.format("Lower or remove `pad_to` on `{}`", &[Str(nested.rust_name())]);
    } else {
        out.format("The field before it only ends at {}. Move the member", &[Number(difference.base + free)]);
    }
}

/// How to make `layout` take as many registers as the shader's struct, which ends at `end`.
const fn end(out: &mut Writer<'_>, layout: &Layout, end: usize) {
    let name = Str(layout.rust_name());
    if rules::whole_registers(layout.members_end()) >= rules::whole_registers(end) {
        out.format("Remove `pad_to` from `{}`", &[name]);
    } else {
        out.format("Give `{}` `#[gpu(pad_to = {})]`", &[name, Number(end.next_multiple_of(4))]);
    }
}
