//! Finds the first difference between a struct and a shader's buffer.

use gpu_constants_hlsl::{Element, Form};

use super::{Buffer, Member, Struct};
use crate::layout::rules::{self, REGISTER};
use crate::layout::{self, Layout};
use crate::types::{Kind, MatrixType, Order, Scalar, Type};

/// Where the two first differ, at any depth.
#[derive(Clone, Copy)]
pub(crate) struct Difference<'a> {
    pub(super) aspect: Aspect,
    /// The index of the outermost struct's field that it is in, or the number of fields.
    pub(crate) outermost: usize,
    pub(super) is_nested: bool,
    pub(super) layout: &'static Layout,
    pub(super) declared: &'a Struct<'a>,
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

impl<'a> Difference<'a> {
    pub(super) const fn field(&self) -> Option<&'static layout::Member> {
        self.layout.members().split_at(self.field).1.first()
    }

    pub(super) const fn member(&self) -> Option<&'a Member<'a>> {
        self.declared.members.split_at(self.member).1.first()
    }
}

pub(crate) const fn first_difference<'a>(
    layout: &'static Layout,
    buffer: &Buffer<'a>,
) -> Option<Difference<'a>> {
    let (declared, fields) = (buffer.root(), layout.members().len());
    match in_struct(buffer, layout, declared, 0) {
        None if layout.size() != buffer.size() => Some(Difference {
            aspect: Aspect::Size,
            outermost: fields,
            is_nested: false,
            layout,
            declared,
            base: 0,
            field: fields,
            member: declared.members.len(),
        }),
        found => found,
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

/// One frame for each level, since const evaluation has few.
const fn in_struct<'a>(
    buffer: &Buffer<'a>,
    layout: &'static Layout,
    declared: &'a Struct<'a>,
    base: usize,
) -> Option<Difference<'a>> {
    let (mut fields, mut members): (_, &[Member<'_>]) = (layout.members(), declared.members);
    let aspect = loop {
        match (fields, members) {
            ([], []) => return None,
            ([field, later @ ..], [member, after @ ..]) if member.answers_to(field.name()) => {
                if let Some(aspect) = in_member(field, member, buffer.form) {
                    break aspect;
                }
                if let (Some(nested), Element::Struct(index)) = (field.nested(), member.facts.element)
                    && let Some(inner) =
                        in_struct(buffer, nested, &buffer.structs[index], base + field.offset())
                {
                    return Some(Difference {
                        outermost: layout.members().len() - fields.len(),
                        is_nested: true,
                        ..inner
                    });
                }
                if let Some(aspect) = in_strides(field.ty(), member) {
                    break aspect;
                }
                (fields, members) = (later, after);
            }
            (_, [member, after @ ..]) if member.is_padding() => members = after,
            ([], _) => break Aspect::Missing,
            (_, []) => break Aspect::Extra,
            ([field, ..], _) => break between_strangers(field, layout, members, declared),
        }
    };
    let (field, member) = (layout.members().len() - fields.len(), declared.members.len() - members.len());
    Some(Difference { aspect, outermost: field, is_nested: false, layout, declared, base, field, member })
}

/// Why `field` faces the first of `members`, whose name is another.
const fn between_strangers(
    field: &layout::Member,
    layout: &Layout,
    members: &[Member<'_>],
    declared: &Struct<'_>,
) -> Aspect {
    let mut later = members;
    while let [member, after @ ..] = later
        && !member.answers_to(field.name())
    {
        later = after;
    }
    match (later.is_empty(), twin_of(&members[0], layout) < layout.members().len()) {
        (true, true) => Aspect::Extra,
        (true, false) => Aspect::Name,
        (false, true) => Aspect::Sequence(declared.members.len() - later.len()),
        (false, false) => Aspect::Missing,
    }
}

const fn in_member(field: &layout::Member, member: &Member<'_>, form: Form) -> Option<Aspect> {
    match in_type(field.ty(), member, form) {
        None if field.offset() != member.offset => Some(Aspect::Offset),
        found => found,
    }
}

/// Leaves the inside of a struct to the caller.
pub(super) const fn in_type(ty: Type, member: &Member<'_>, form: Form) -> Option<Aspect> {
    let (mut lengths, mut other_order) = (member.lengths, false);
    let (ours, theirs, same_shape) = match (ty.innermost().kind(), member.facts.element) {
        (Kind::Struct(_), Element::Struct(_)) => return in_lengths(ty, member, lengths, form),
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
    match in_lengths(ty, member, lengths, form) {
        None if other_order => Some(Aspect::Order),
        found => found,
    }
}

/// SPIR-V has only matrices of floats. DXC makes any other an array of its rows.
const fn is_array_in(form: Form, matrix: &MatrixType) -> bool {
    matches!((form, matrix.order), (Form::SpirV, Order::RowMajor)) && !matches!(matrix.scalar, Scalar::F32)
}

const fn in_lengths(mut ty: Type, member: &Member<'_>, mut lengths: &[usize], form: Form) -> Option<Aspect> {
    let (mut count, mut same) = (1_usize, matches!(ty.kind(), Kind::Array { .. }) != lengths.is_empty());
    let only_product = matches!(form, Form::Direct3D);
    while let Kind::Array { element, len, .. } = ty.kind() {
        (ty, count) = (element, count.saturating_mul(len));
        match lengths {
            [first, rest @ ..] if *first == len => lengths = rest,
            _ => same &= only_product,
        }
    }
    same &= if only_product { count == member.count() } else { lengths.is_empty() };
    if same { None } else { Some(Aspect::Length) }
}

const fn in_strides(ty: Type, member: &Member<'_>) -> Option<Aspect> {
    match (member.facts.matrix_stride, member.stride(), ty.innermost().kind(), member.facts.element) {
        (Some(stride), ..) | (None, Some(stride), Kind::Matrix(_), Element::Vector(..))
            if stride != REGISTER =>
        {
            Some(Aspect::MatrixStride(stride))
        }
        (.., Kind::Matrix(_), Element::Vector(..)) => None,
        (_, Some(stride), ..) if stride != rules::stride(ty.innermost()) => Some(Aspect::ArrayStride(stride)),
        _ => None,
    }
}
