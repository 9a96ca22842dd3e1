//! The fix for each kind of difference.

use gpu_constants_hlsl::{Element, Form, LayoutKind, Twin};

use super::compare::{Aspect, Difference};
use super::refusal::vulkan_flags;
use super::types::in_type;
use super::{Buffer, Member, adopt, matrices};
use crate::layout::rules::{self, Footprint, REGISTER, Rule};
use crate::layout::{self, Layout, extent};
use crate::text::Piece::{Number, Str};
use crate::text::Writer;
use crate::types::{Kind, Shape};

const UNPINNED: &str =
    "No `vk::offset` changes a stride. Use vectors of two or four components, on both sides";

pub(super) const fn advise(out: &mut Writer<'_>, buffer: &Buffer<'_>, difference: &Difference) {
    let (form, flags) = (buffer.reading.form, vulkan_flags(buffer.reading.layout));
    let is_spirv = matches!(form, Form::SpirV);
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
        (Aspect::Name, Some(field), Some(member)) if in_type(field.ty(), member, form).is_none() => {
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
                out.format("{}. If the shader means to have it there: ", &[Str(flags)]);
            }
            offset(out, buffer, difference, field, member);
        }
        (Aspect::ArrayStride(stride), Some(field), Some(member))
            if !is_spirv || stride == member.element.stride() =>
        {
            match field.nested() {
                Some(nested) => end(out, nested, unpadded(nested).stride(), stride, member.element.size),
                None if is_spirv => out.str(flags),
                None => out.str(UNPINNED),
            }
        }
        (Aspect::Size, ..) => {
            let layout = difference.layout;
            if is_spirv && buffer.reading.stride.is_some() {
                out.format("{}. If the shader means to have that stride: ", &[Str(flags)]);
            }
            let size = extent::size(layout.kind(), layout.members_end(), unpadded(layout).size);
            end(out, layout, size, buffer.size, buffer.size);
        }
        _ => out.str(if is_spirv { flags } else { UNPINNED }),
    }
}

/// Where the difference may come from the rule of an API that does not read the shader.
pub(super) const fn advise_settings(out: &mut Writer<'_>, buffer: &Buffer<'_>, difference: &Difference) {
    if !matches!(
        difference.aspect,
        Aspect::Offset | Aspect::ArrayStride(_) | Aspect::MatrixStride(_) | Aspect::Size
    ) {
        return;
    }
    out.str(match (buffer.reading.form, buffer.reading.layout) {
        (Form::Source, LayoutKind::Portable) => {
            "\nThat is the shader's layout in Direct3D. If only Vulkan reads it, say `defines = [\"__spirv__\"]` and `use_dx_layout = false`"
        }
        (Form::SourceForSpirV, LayoutKind::Cbuffer) => {
            "\nThat is the shader's layout with no flag, which `layout = \"portable\"` is for. If it is built with `-fvk-use-dx-layout`, say `use_dx_layout = true`"
        }
        (Form::SourceForSpirV, LayoutKind::RootConstants | LayoutKind::Structured) => {
            "\nThat is the shader's layout with no flag. If it is built with `-fvk-use-dx-layout`, say `use_dx_layout = true`"
        }
        _ => "",
    });
}

const fn if_padding(out: &mut Writer<'_>, member: &Member<'_>) {
    if matches!(member.facts.twin, Twin::NamedSinceUsed) {
        out.format(
            "The shader's code, or an include that is missing, may use the name `{}`, so it is not taken for padding; if it is, add it to `pads`. ",
            &[Str(member.name)],
        );
    }
}

const fn offset(
    out: &mut Writer<'_>,
    buffer: &Buffer<'_>,
    difference: &Difference,
    field: &layout::Member,
    member: &Member<'_>,
) {
    let free = difference.layout.free_before(difference.field);
    let padded_before = match difference.layout.members().split_at(difference.field).0 {
        [.., previous] => previous.nested(),
        [] => None,
    };
    let kind = buffer.reading.layout;
    if let (LayoutKind::D3d9, 0, false) = (kind, field.offset(), difference.is_nested) {
        let register = (buffer.start + member.offset) / REGISTER;
        out.format("Give the struct `#[gpu(register = {})]`", &[Number(register)]);
    } else if rules::place(member.offset, field.ty()).offset != member.offset {
        out.format("No field can start there in the layout `{}`. ", &[Str(kind.name())]);
        move_member(out, buffer, field);
    } else if rules::place(free, field.ty()).offset == member.offset {
        out.str("Remove the field's `pad_before`");
    } else if free < member.offset {
        out.format("Give the field `#[gpu(pad_before = {})]`", &[Number(member.offset - free)]);
    } else if let Some(nested) = padded_before
        && nested.end() > unpadded(nested).size
    {
        out.format("Lower or remove `pad_to` on `{}`", &[Str(nested.rust_name())]);
    } else {
        out.format("The field before it only ends at {}. ", &[Number(difference.base + free)]);
        move_member(out, buffer, field);
    }
}

const fn move_member(out: &mut Writer<'_>, buffer: &Buffer<'_>, field: &layout::Member) {
    out.str("Move the member");
    match (buffer.reading.form, buffer.reading.layout) {
        (Form::SourceForSpirV | Form::SourceWithDxLayout, _) => out.format(
            ", with `[[vk::offset({})]]` in a struct or `packoffset` in a block",
            &[Number(field.offset())],
        ),
        (Form::Source, LayoutKind::Portable) => out.str(", with pad members, or `packoffset` in a block"),
        _ => {}
    }
}

/// Of `layout` without its `pad_to`.
const fn unpadded(layout: &Layout) -> Footprint {
    Footprint::of_struct(Rule::of(layout.kind()), layout.members_end(), layout.footprint().alignment)
}

/// How to make `layout`, which takes `ours` bytes with no `pad_to`, take `theirs`, by ending at `end`.
const fn end(out: &mut Writer<'_>, layout: &Layout, ours: usize, theirs: usize, end: usize) {
    let name = Str(layout.rust_name());
    if ours == theirs {
        out.format("Remove `pad_to` from `{}`", &[name]);
    } else if ours < theirs {
        out.format("Give `{}` `#[gpu(pad_to = {})]`", &[name, Number(end.next_multiple_of(4))]);
    } else {
        out.format(
            "The fields of `{}` take {} bytes. Pad the shader's struct to that",
            &[name, Number(ours)],
        );
    }
}
