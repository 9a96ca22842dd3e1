//! Finds the first difference between a struct and a shader's buffer.
//!
//! This runs in every `cargo check`, where each statement is slow, so a cbuffer need not have been
//! placed: a member that starts where its twin does, and has its type, is where its twin is.

use gpu_constants_hlsl::{Element, Form};

use super::refusal::{self, Refusal};
use super::types::{in_stated_strides, in_type};
use super::{Buffer, Member, Struct};
use crate::layout::rules::{self, Footprint, Rule};
use crate::layout::{self, Layout};

pub(crate) enum Verdict<'a> {
    Refused(Refusal<'a>),
    Differs(Difference),
}

/// Where the two first differ, at any depth.
#[derive(Clone, Copy)]
pub(crate) struct Difference {
    pub(super) aspect: Aspect,
    /// The index of the outermost struct's field that it is in, or the number of fields.
    pub(crate) outermost: usize,
    pub(super) is_nested: bool,
    pub(super) layout: &'static Layout,
    /// The index of the shader's struct.
    declared: usize,
    /// The offset of those two structs in the buffer.
    pub(super) base: usize,
    /// The index of the field and of the member. Either may be past the last.
    pub(super) field: usize,
    pub(super) member: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Aspect {
    /// The member has no field.
    Missing,
    /// The field has no member.
    Extra,
    /// Both.
    Name,
    /// The field's member comes later, at this index.
    Sequence(usize),
    Scalar,
    Shape,
    Length,
    /// Attributes alone could make the matrix agree.
    Order,
    Offset,
    /// With the shader's.
    ArrayStride(usize),
    MatrixStride(usize),
    Size,
}

impl Difference {
    pub(super) const fn field(&self) -> Option<&'static layout::Member> {
        self.layout.members().split_at(self.field).1.first()
    }

    pub(super) const fn members<'a>(&self, buffer: &Buffer<'a>) -> &'a [Member<'a>] {
        buffer.structs[self.declared].members
    }

    pub(super) const fn member<'a>(&self, buffer: &Buffer<'a>) -> Option<&'a Member<'a>> {
        self.members(buffer).split_at(self.member).1.first()
    }
}

/// Whether a struct agrees with a constant buffer's source, which is the last of `structs`.
#[cfg(feature = "matches")]
pub(super) const fn agrees_unplaced(layout: &'static Layout, structs: &[Struct<'_>]) -> bool {
    let end = in_struct(layout, structs, structs.len() - 1, Form::Source, false);
    matches!(end, Ok(end) if rules::whole_registers(end) == layout.size())
}

/// Why a struct does not pass, if it does not.
pub(crate) const fn verdict<'a>(layout: &'static Layout, buffer: &Buffer<'a>) -> Option<Verdict<'a>> {
    if let Some(refusal) = refusal::in_source(buffer) {
        Some(Verdict::Refused(refusal))
    } else if let Some(difference) = first_difference(layout, buffer) {
        Some(Verdict::Differs(difference))
    } else {
        None
    }
}

const fn first_difference(layout: &'static Layout, buffer: &Buffer<'_>) -> Option<Difference> {
    let (declared, field) = (buffer.structs.len() - 1, layout.members().len());
    match in_struct(layout, buffer.structs, declared, buffer.reading.form, true) {
        Ok(_) if buffer.size == layout.size() => None,
        Ok(_) => {
            let (aspect, member) = (Aspect::Size, buffer.root().members.len());
            Some(Difference {
                aspect,
                outermost: field,
                is_nested: false,
                layout,
                declared,
                base: 0,
                field,
                member,
            })
        }
        Err(difference) => Some(difference),
    }
}

/// The index of the field that has the member's name, or the number of fields.
pub(super) const fn twin_of(member: &Member<'_>, layout: &Layout) -> usize {
    let (fields, mut index) = (layout.members(), 0);
    while index < fields.len() && !member.answers_to(fields[index].name()) {
        index += 1;
    }
    index
}

/// Gives the end of the shader's struct as a cbuffer. No rule is applied to one that `is_placed`, since
/// it states all its offsets and strides. One frame for each level, since const evaluation has few.
const fn in_struct(
    layout: &'static Layout,
    structs: &[Struct<'_>],
    declared: usize,
    form: Form,
    is_placed: bool,
) -> Result<usize, Difference> {
    let all = &*structs[declared].members;
    let (mut fields, mut members, mut our_free, mut free) = (layout.members(), all, 0, 0);
    let aspect = loop {
        let [member, after @ ..] = members else {
            if fields.is_empty() {
                return Ok(free);
            }
            break Aspect::Extra;
        };
        let end = if let [field, later @ ..] = fields
            && member.answers_to(field.name)
        {
            if let Some(aspect) = in_type(field.ty, member, form) {
                break aspect;
            }
            let offset = match member.facts.offset {
                Some(stated) => stated,
                None if free == our_free && field.pad_before == 0 => field.offset,
                None => rules::place(free, field.ty).offset,
            };
            if offset != field.offset || matches!(member.facts.vulkan_offset, Some(other) if other != offset)
            {
                break Aspect::Offset;
            }
            let mut end = field.end;
            if let Element::Struct(index) = member.facts.element
                && let Some(nested) = field.nested()
            {
                let element = match in_struct(nested, structs, index, form, is_placed) {
                    Ok(end) => Footprint::of_struct(Rule::Cbuffer, end, 1),
                    Err(inner) => {
                        let (outermost, base) = (layout.members().len() - fields.len(), offset + inner.base);
                        return Err(Difference { outermost, is_nested: true, base, ..inner });
                    }
                };
                if let (None, 2..) = (member.facts.array_stride, member.count())
                    && element.stride() != nested.size()
                {
                    break Aspect::ArrayStride(element.stride());
                }
                end = offset.saturating_add(element.times(member.count()).size);
            }
            if is_placed && let Some(aspect) = in_stated_strides(field.ty, member) {
                break aspect;
            }
            (fields, our_free) = (later, field.end);
            end
        } else if let Some(end) = end_of_padding(member, free) {
            end
        } else {
            break between_strangers(fields, layout, members, all.len());
        };
        if end > free {
            free = end;
        }
        members = after;
    };
    let (field, member) = (layout.members().len() - fields.len(), all.len() - members.len());
    Err(Difference { aspect, outermost: field, is_nested: false, layout, declared, base: 0, field, member })
}

/// Nothing if the member needs a field, or is refused.
const fn end_of_padding(member: &Member<'_>, free: usize) -> Option<usize> {
    let (true, Some(grid)) = (member.is_padding(), member.grid()) else { return None };
    let (footprint, offset) = member.placed(Footprint::of_lines(Rule::Cbuffer, &grid), free);
    if refusal::cause(member, offset).is_some() { None } else { Some(offset.saturating_add(footprint.size)) }
}

/// Why the first of `fields` is not the twin of the first of `members`, which end a list of `count`.
const fn between_strangers(
    fields: &[layout::Member],
    layout: &Layout,
    members: &[Member<'_>],
    count: usize,
) -> Aspect {
    let [field, ..] = fields else { return Aspect::Missing };
    let mut later = members;
    while let [member, after @ ..] = later
        && !member.answers_to(field.name())
    {
        later = after;
    }
    match (later.is_empty(), twin_of(&members[0], layout) < layout.members().len()) {
        (true, true) => Aspect::Extra,
        (true, false) => Aspect::Name,
        (false, true) => Aspect::Sequence(count - later.len()),
        (false, false) => Aspect::Missing,
    }
}
