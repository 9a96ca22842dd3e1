//! Types that no compiler can be trusted with, and attributes that do not fit their field.

use super::holdable;
use crate::layout::Member;
use crate::text::Piece::{Noun, Number, Str};
use crate::text::Text;
use crate::types::{Grid, Options, Shape, Type};

/// The rest of a sentence about a field whose type is no `GpuField`.
pub(crate) const NO_HLSL_TYPE: &str = "has a type that HLSL does not. Use f32, i32, u32, bool, a 16- or 64-bit number, an array, or a type that derives `GpuConstants`. A math library needs its Cargo feature: `glam` for 0.34, `glam-031` to `glam-033`, `mint`, `nalgebra` or `directx_math`. From any other, convert to an array, a `Matrix` or mint's type";

/// The rest of a sentence about the member.
pub(super) const fn fault(member: &Member, refusal: &str) -> Option<Text> {
    if !member.pad_before.is_multiple_of(2) {
        return Some(Text::format(
            "has `pad_before = {}`, but no HLSL member fills an odd number of bytes. Use {} or {}",
            &[
                Number(member.pad_before),
                Number(member.pad_before - 1),
                Number(member.pad_before.saturating_add(1)),
            ],
        ));
    }
    match type_fault(member.ty(), refusal) {
        Some(fault) => Some(fault),
        None => match attribute_fault(member.ty()) {
            Some(fault) => Some(fault),
            None => holdable::fault(member),
        },
    }
}

const fn type_fault(ty: Type, refusal: &str) -> Option<Text> {
    let mut shape = ty.shape;
    while let Shape::Array { element, len, .. } = shape {
        if *len == 0 {
            return Some(Text::format(
                "is an array of length 0, but an HLSL array needs at least 1 element. Give it one, or leave the field out",
                &[],
            ));
        }
        shape = element;
    }
    match shape {
        Shape::Unsupported if !refusal.is_empty() => Some(Text::format(refusal, &[])),
        Shape::Unsupported => {
            Some(Text::format("{}. Or leave the field out with `#[gpu(skip)]`", &[Str(NO_HLSL_TYPE)]))
        }
        Shape::Matrix { grid, .. } => match matrix_fault(grid) {
            Some(reason) => Some(Text::format("is {}, {}", &[Noun(ty), Str(reason)])),
            None => None,
        },
        _ => None,
    }
}

/// Why no compiler can be trusted with such a matrix, and the way out.
pub(crate) const fn matrix_fault(grid: &Grid) -> Option<&'static str> {
    Some(match (grid.lines, grid.lanes, grid.scalar.size()) {
        (2..=4, 2..=4, 4) => return None,
        (2..=4, 2..=4, 8) => {
            "a 64-bit matrix, and DXC uses the wrong stride in arrays of those. Use 32-bit elements, or an array of vectors"
        }
        (2..=4, 2..=4, _) => {
            "a 16-bit matrix, and DXC counts 4 bytes for each element of those in places. Use 32-bit elements, or an array of vectors"
        }
        (1..=4, 1..=4, _) => {
            "a matrix of one row or one column, and DXC loads those from another offset than it reports. Use a vector"
        }
        _ => "but a matrix has 2 to 4 rows and 2 to 4 columns. Use an array of vectors",
    })
}

const fn attribute_fault(ty: Type) -> Option<Text> {
    let Options { order, convention, array, .. } = ty.options;
    if array && !matches!(ty.shape, Shape::Array { .. }) {
        return Some(Text::format(
            "has `#[gpu(array)]`, but is {}, not a Rust array. Remove the attribute, or use `[T; N]`",
            &[Noun(ty)],
        ));
    }
    let attribute = match (order, convention) {
        (Some(order), _) => order.keyword(),
        (None, Some(convention)) => convention.attribute(),
        (None, None) => return None,
    };
    let advice = match (ty.shape.innermost(), convention) {
        (Shape::Matrix { convention: None, .. }, Some(convention)) => {
            return Some(Text::format(
                "has `{}`, but its type has no vector convention: it reaches the shader as written. Remove the attribute, and build it to suit the shader's `mul`, as with `Matrix::from_rows` or `Matrix::from_cols`",
                &[Str(convention.attribute())],
            ));
        }
        (Shape::Matrix { .. }, _) => return None,
        (Shape::Struct(_), _) => "Put the attribute on that struct, or on its matrix fields",
        _ if matches!(ty.shape, Shape::Array { .. }) => {
            "An array does not say whether it holds rows or columns: use `Matrix::from_rows` or `Matrix::from_cols`, or remove the attribute"
        }
        _ => "Remove the attribute",
    };
    Some(Text::format("has `{}`, but is {}, not a matrix. {}", &[Str(attribute), Noun(ty), Str(advice)]))
}
