//! The types that a layout cannot hold.

use crate::layout::Member;
use crate::text::Piece::{Field, Noun, Str};
use crate::text::Text;
use crate::types::{LayoutKind, Parts, Scalar, Shape, Type};

/// The rest of a sentence about the member.
pub(super) const fn fault(member: &Member) -> Option<Text> {
    let kind = member.ty.options.kind;
    if !matches!(kind, LayoutKind::Portable | LayoutKind::D3d9 | LayoutKind::WebGl) {
        return None;
    }
    if let Some(reason) = reason(member.ty) {
        return Some(Text::format(
            "is {}, which the `{}` layout cannot hold: {}",
            &[Noun(member.ty), Str(kind.name()), Str(reason)],
        ));
    }
    // Under its own layout a struct is checked where it is declared.
    let Some(nested) = member.nested() else { return None };
    let mut members = if nested.is_own { &[] } else { nested.members() };
    while let [inner, rest @ ..] = members {
        if let Some(fault) = fault(inner) {
            return Some(Text::format("holds `{}`, which {}", &[Field(nested, inner), Str(fault.as_str())]));
        }
        members = rest;
    }
    None
}

/// The cause and the way out.
const fn reason(ty: Type) -> Option<&'static str> {
    let Parts::Lines(grid) = ty.innermost().parts() else { return None };
    Some(match (ty.options.kind, grid.scalar.size()) {
        (LayoutKind::D3d9, 4) if !floats_are_exact(ty) => {
            "Direct3D 9's registers are floats, which would round one of its values. Keep them within 24 bits"
        }
        (LayoutKind::D3d9, 4) => return None,
        (LayoutKind::D3d9, _) => "Direct3D 9's registers are 32-bit floats. Use f32, i32, u32 or bool",
        (LayoutKind::Portable, 4) if nested_matrices(ty).is_some() => return nested_matrices(ty),
        (_, 4) if grid.lines == 1 || matches!(grid.scalar, Scalar::F32) => return None,
        (_, 4) => "GLSL has only matrices of floats. Use f32 elements, or an array of vectors",
        _ => "WebGL has only 32-bit scalars. Use f32, i32, u32 or bool",
    })
}

/// Whether a float holds every value of an enum, or every combination of flags.
const fn floats_are_exact(ty: Type) -> bool {
    let Shape::Enumeration(named) = ty.shape.innermost() else { return true };
    let is_signed = matches!(named.scalar, Scalar::I32) && !named.is_flags;
    let mut values = named.values;
    while let [(_, bits), rest @ ..] = values {
        let magnitude = if is_signed { bits.cast_signed().unsigned_abs() } else { *bits };
        if magnitude >> f32::MANTISSA_DIGITS != 0 {
            return false;
        }
        values = rest;
    }
    true
}

/// The cause and the way out, if this is an array of arrays of matrices.
pub(crate) const fn nested_matrices(ty: Type) -> Option<&'static str> {
    match (ty.shape, ty.shape.innermost()) {
        (Shape::Array { element: Shape::Array { .. }, .. }, Shape::Matrix { .. }) => Some(
            "DXC cannot give SPIR-V an array of arrays of matrices. Use one dimension, or put the inner array in a struct",
        ),
        _ => None,
    }
}
