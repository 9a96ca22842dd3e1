//! Holds one field's type against one member's.

use gpu_constants_hlsl::{Element, Facts, Form};

use super::Member;
use super::compare::Aspect;
use crate::layout::rules;
use crate::types::{Kind, MatrixType, Order, Parts, Scalar, Shape, Type};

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
        && ty.declared(ours) as u8 != theirs as u8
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

pub(super) const fn in_stated_strides(ty: Type, member: &Member<'_>) -> Option<Aspect> {
    let (ty, Facts { element, matrix_stride, array_stride, .. }) = (ty.innermost(), member.facts);
    match (matrix_stride, array_stride, ty.kind(), element) {
        (Some(stride), ..) | (None, Some(stride), Kind::Matrix(_), Element::Vector(..))
            if stride != line_stride(ty) =>
        {
            Some(Aspect::MatrixStride(stride))
        }
        (.., Kind::Matrix(_), Element::Vector(..)) => None,
        (_, Some(stride), ..) if stride != rules::stride(ty) => Some(Aspect::ArrayStride(stride)),
        _ => None,
    }
}

/// The distance between the stored rows or columns of a matrix.
pub(super) const fn line_stride(matrix: Type) -> usize {
    match matrix.parts() {
        Parts::Lines(grid) => rules::line_stride(matrix.rule(), &grid),
        _ => 0,
    }
}
