//! The words for a difference: what it is, both declarations, and the fix.

use super::advice::{advise, advise_settings};
use super::compare::{Aspect, Difference, twin_of};
use super::types::line_stride;
use super::{Buffer, Member, adopt, refusal};
use crate::layout::{self, Layout, rules};
use crate::text::Piece::{Field, Number, Str};
use crate::text::Writer;
use crate::types::{Kind, LayoutKind};

/// `root` is the outermost struct.
pub(crate) const fn explain(
    out: &mut Writer<'_>,
    root: &Layout,
    buffer: &Buffer<'_>,
    difference: &Difference,
) {
    if root.members().is_empty() {
        out.format("`{}` has no fields yet. To match {}, ", &[Str(root.rust_name()), Str(buffer.title)]);
        return offer_struct(out, buffer);
    }
    match (difference.field(), difference.aspect) {
        (None, _) | (_, Aspect::Missing) => out.format("`{}`", &[Str(difference.layout.rust_name())]),
        (Some(field), _) => out.format("`{}`", &[Field(difference.layout, field)]),
    }
    if difference.is_nested {
        out.format(", in `{}`,", &[Field(root, &root.members()[difference.outermost])]);
    }
    out.format(" does not match {}: ", &[Str(buffer.title)]);
    summary(out, buffer, difference);
    declarations(out, buffer, difference);
    out.str("\n");
    advise(out, buffer, difference);
    advise_settings(out, buffer, difference);
    if is_far_off(root, buffer, difference.outermost) {
        out.str("\nMore differs. To start afresh, ");
        offer_struct(out, buffer);
    }
}

const fn summary(out: &mut Writer<'_>, buffer: &Buffer<'_>, difference: &Difference) {
    let name = Str(match difference.member(buffer) {
        Some(member) => member.name,
        None => "",
    });
    match (difference.aspect, difference.field()) {
        (Aspect::Missing, _) => out.format("it has no field for `{}`", &[name]),
        (Aspect::Extra, _) => out.str("the shader has no such member"),
        (Aspect::Name, _) => out.format("the shader has `{}` in its place", &[name]),
        (Aspect::Sequence(_), _) => out.format("the shader has `{}` before it", &[name]),
        (Aspect::Scalar, _) => out.str("the scalar types differ"),
        (Aspect::Shape, _) => out.str("the shapes differ"),
        (Aspect::Length, _) => out.str("the array lengths differ"),
        (Aspect::Order, _) => out.str("the matrix is stored another way"),
        (Aspect::Offset, _) => out.str("the offsets differ"),
        (Aspect::ArrayStride(stride), Some(field)) => out.format(
            "its elements are {} bytes apart, and the shader's are {}",
            &[Number(rules::stride(field.ty().innermost())), Number(stride)],
        ),
        (Aspect::MatrixStride(stride), Some(field)) => out.format(
            "its stored rows or columns are {} bytes apart, and the shader's are {}",
            &[Number(line_stride(field.ty().innermost())), Number(stride)],
        ),
        (Aspect::Size | Aspect::ArrayStride(_) | Aspect::MatrixStride(_), _) => {
            let (ours, theirs) = (difference.layout.size(), buffer.size);
            let (template, unit) = match buffer.reading.layout {
                LayoutKind::Structured => ("it is {} bytes, and the buffer's stride is {}", 1),
                LayoutKind::RootConstants => ("it is {} DWORDs, and the buffer is {}", 4),
                _ => ("it is {} bytes, and the buffer is {}", 1),
            };
            out.format(template, &[Number(ours / unit), Number(theirs / unit)]);
        }
    }
}

/// Both sides in HLSL's spelling, one above the other. A side that has run out shows its last member.
const fn declarations(out: &mut Writer<'_>, buffer: &Buffer<'_>, difference: &Difference) {
    let (Difference { layout, base, .. }, members) = (*difference, difference.members(buffer));
    match (difference.field(), layout.members().last()) {
        (Some(field), _) => rust_line(out, field, base, ""),
        (None, Some(last)) => rust_line(out, last, base, ", the last field"),
        (None, None) => {}
    }
    match difference.member(buffer) {
        Some(member) => hlsl_line(out, buffer, member, base, ""),
        None => {
            hlsl_line(out, buffer, &members[members.len() - 1], base, ", the last member");
        }
    }
    if let Aspect::Sequence(index) = difference.aspect {
        hlsl_line(out, buffer, &members[index], base, "");
    }
}

const fn rust_line(out: &mut Writer<'_>, field: &layout::Member, base: usize, remark: &str) {
    out.str("\n  Rust: ");
    if let Kind::Matrix(matrix) = field.ty().innermost().kind() {
        out.format("{} ", &[Str(matrix.order.keyword())]);
    }
    out.element(field.ty());
    out.format(" {}", &[Str(field.name())]);
    out.lengths(field.ty());
    out.format(", at offset {}{}", &[Number(base + field.offset()), Str(remark)]);
}

const fn hlsl_line(
    out: &mut Writer<'_>,
    buffer: &Buffer<'_>,
    member: &Member<'_>,
    base: usize,
    remark: &str,
) {
    out.str("\n  HLSL: ");
    buffer.write_declaration(out, member);
    out.format(", at offset {}{}", &[Number(base.saturating_add(member.offset)), Str(remark)]);
    if !member.place.is_empty() {
        out.format(" ({})", &[Str(member.place)]);
    }
}

/// Whether several members lack a field, so that mending them one build at a time would be slow.
/// Each costs a search, so only some are looked at, from the `first` that may.
const fn is_far_off(root: &Layout, buffer: &Buffer<'_>, first: usize) -> bool {
    const LOOKED_AT: usize = 24;
    let (members, mut index, mut lacking) = (&*buffer.root().members, first, 0);
    while index < members.len() && index < first + LOOKED_AT && lacking < 2 {
        if !members[index].is_padding() && twin_of(&members[index], root) == root.members().len() {
            lacking += 1;
        }
        index += 1;
    }
    lacking > 1 && refusal::for_any_struct(buffer).is_none()
}

const fn offer_struct(out: &mut Writer<'_>, buffer: &Buffer<'_>) {
    if let Some(refusal) = refusal::for_any_struct(buffer) {
        out.str("first mend it: ");
        refusal.write(out, buffer);
    } else {
        out.str("paste this:\n\n");
        adopt::structs(out, buffer);
    }
}
