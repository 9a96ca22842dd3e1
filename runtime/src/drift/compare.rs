//! Finds the first difference between a struct and a shader's buffer.
//!
//! This runs in every `cargo check`, where each statement is slow, so the buffer need not have been
//! placed: a member that starts where its twin does, and has its type, is where its twin is.

use gpu_constants_hlsl::{Element, Facts, Form};

use super::{Buffer, Member, Struct, refusal};
use crate::layout::rules::{self, Footprint, REGISTER, Rule};
use crate::layout::{self, Layout};
use crate::types::{Kind, MatrixType, Order, Parts, Scalar, Shape, Type};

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

/// The last of `structs` is the buffer.
pub(crate) const fn first_difference(
    layout: &'static Layout,
    structs: &[Struct<'_>],
    form: Form,
) -> Option<Difference> {
    let (declared, field) = (structs.len() - 1, layout.members().len());
    match in_struct(layout, structs, declared, form) {
        Ok(end) if rules::whole_registers(end) == layout.size() => None,
        Ok(_) => {
            let (aspect, member) = (Aspect::Size, structs[declared].members.len());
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

/// Gives the end of the shader's struct. One frame for each level, since const evaluation has few.
const fn in_struct(
    layout: &'static Layout,
    structs: &[Struct<'_>],
    declared: usize,
    form: Form,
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
                let element = match in_struct(nested, structs, index, form) {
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
            if let Form::SpirV = form
                && let Some(aspect) = in_stated_strides(field.ty, member)
            {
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

/// Leaves the inside of a struct to the caller.
pub(super) const fn in_type(ty: Type, member: &Member<'_>, form: Form) -> Option<Aspect> {
    let (mut lengths, mut other_order) = (member.lengths, false);
    let (mut innermost, mut is_array) = (ty, false);
    while let Shape::Array { .. } = innermost.shape
        && let Parts::Elements { element, .. } = innermost.parts()
    {
        (innermost, is_array) = (element, true);
    }
    let (ours, theirs, same_shape) = match (innermost.kind(), member.facts.element) {
        // The same for any two.
        (Kind::Struct(_), Element::Struct(_)) => (Scalar::Bool, Scalar::Bool, true),
        (Kind::Scalar(ours), Element::Vector(theirs, len)) => (ours, theirs, len == 1),
        (Kind::Vector { scalar, len: lanes }, Element::Vector(theirs, len)) => (scalar, theirs, len == lanes),
        (Kind::Matrix(ours), Element::Matrix(theirs, rows, columns, order)) => {
            let same_shape = ours.rows == rows && ours.columns == columns;
            let can_flip = ours.convention.is_some() && ours.rows == columns && ours.columns == rows;
            other_order = !same_shape || ours.order as u8 != order as u8;
            (ours.scalar, theirs, same_shape || can_flip)
        }
        (Kind::Matrix(ours), Element::Vector(theirs, len)) if is_array_in(form, &ours) => match lengths {
            [outer @ .., rows] => {
                lengths = outer;
                (ours.scalar, theirs, ours.rows == *rows && ours.columns == len)
            }
            [] => return Some(Aspect::Shape),
        },
        _ => return Some(Aspect::Shape),
    };
    if ours as u8 != theirs as u8
        && !matches!(member.facts.or_scalar, Some(other) if other as u8 == ours as u8)
    {
        return Some(Aspect::Scalar);
    } else if !same_shape {
        return Some(Aspect::Shape);
    }
    let same_lengths = match lengths {
        [] => !is_array,
        _ if matches!(form, Form::Direct3D) => is_array && count(ty) == member.count(),
        _ => has_lengths(ty, lengths),
    };
    if !same_lengths {
        Some(Aspect::Length)
    } else if other_order {
        Some(Aspect::Order)
    } else {
        None
    }
}

/// SPIR-V has only matrices of floats. DXC makes any other an array of its rows.
const fn is_array_in(form: Form, matrix: &MatrixType) -> bool {
    matches!((form, matrix.order), (Form::SpirV, Order::RowMajor)) && !matches!(matrix.scalar, Scalar::F32)
}

const fn has_lengths(mut ty: Type, mut lengths: &[usize]) -> bool {
    loop {
        match (ty.parts(), lengths) {
            (Parts::Elements { element, len, .. }, [first, rest @ ..]) if *first == len => {
                (ty, lengths) = (element, rest);
            }
            (Parts::Elements { .. }, _) | (_, [_, ..]) => return false,
            _ => return true,
        }
    }
}

/// The product of an array's lengths.
const fn count(ty: Type) -> usize {
    match ty.parts() {
        Parts::Elements { element, len, .. } => len.saturating_mul(count(element)),
        _ => 1,
    }
}

const fn in_stated_strides(ty: Type, member: &Member<'_>) -> Option<Aspect> {
    let (ty, Facts { element, matrix_stride, array_stride, .. }) = (ty.innermost(), member.facts);
    match (matrix_stride, array_stride, ty.kind(), element) {
        (Some(stride), ..) | (None, Some(stride), Kind::Matrix(_), Element::Vector(..))
            if stride != REGISTER =>
        {
            Some(Aspect::MatrixStride(stride))
        }
        (.., Kind::Matrix(_), Element::Vector(..)) => None,
        (_, Some(stride), ..) if stride != rules::stride(ty) => Some(Aspect::ArrayStride(stride)),
        _ => None,
    }
}
