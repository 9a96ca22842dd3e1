//! Advice on matrices. One declaration in HLSL has two spellings in Rust, of which one transposes
//! the other's bytes, so advice always gives both, with the `mul` form of each.

use gpu_constants_hlsl::Element;

use super::Member;
use crate::text::Piece::{Hlsl, Number, Str};
use crate::text::Writer;
use crate::types::{Convention, Kind, Options, Order, Shape, Type};

pub(super) const COPIED: &str = "keeps the bytes as they are (a copy)";
pub(super) const TRANSPOSED: &str = "transposes the bytes on upload";

pub(super) const fn mul(convention: Convention) -> &'static str {
    match convention {
        Convention::RowVectors => "`mul(v, M)`",
        Convention::ColumnVectors => "`mul(M, v)`",
    }
}

/// For a field whose Rust type suits `member`, but whose attributes do not.
pub(super) const fn advise_attributes(out: &mut Writer<'_>, ty: Type, member: &Member<'_>) {
    let (ty, Element::Matrix(_, rows, _, order)) = (ty.innermost(), member.facts.element) else { return };
    if member.facts.order_by_flag {
        out.format(
            "The shader names no order, so it is taken for {}. If it is compiled with `{}`, set `matrix_order` to say so.\n",
            &[Str(order.keyword()), Str(if matches!(order, Order::RowMajor) { "-Zpc" } else { "-Zpr" })],
        );
    }
    out.str("Choose by how the shader multiplies:");
    let Shape::Matrix { convention: Some(own), .. } = *ty.shape else {
        return out.format(
            "\n  `#[{}]` keeps `m[r][c]`, and so `mul(M, v)` or `mul(v, M)` as the value was built for, but transposes the bytes that are uploaded now\n  `#[{}]` on the transposed value (`from_rows` for `from_cols`, or the reverse) swaps `mul(M, v)` and `mul(v, M)`, and keeps the bytes as they are",
            &[Str(order.keyword()), Str(order.keyword())],
        );
    };
    let mut conventions: &[Convention] = &[Convention::ColumnVectors, Convention::RowVectors];
    while let [convention, rest @ ..] = conventions {
        let options = Options { order: Some(order), convention: Some(*convention), ..ty.options };
        let spelled = Type { options, ..ty };
        out.format("\n  `#[{}]", &[Str(order.keyword())]);
        // The struct may give the other convention to a field that names none.
        if *convention as u8 != own as u8 || ty.options.convention.is_some() {
            out.format(" #[gpu({})]", &[Str(convention.attribute())]);
        }
        out.format(
            "` for {}: {}",
            &[Str(mul(*convention)), Str(if spelled.is_transposed() { TRANSPOSED } else { COPIED })],
        );
        if ty.is_transposed() && spelled.is_transposed() {
            out.str(", as the field does now");
        }
        if !matches!(spelled.kind(), Kind::Matrix(matrix) if matrix.rows == rows) {
            out.format(", but needs a {} in the shader", &[Hlsl(spelled)]);
        }
        conventions = rest;
    }
}

/// For a field that is an array of vectors where the shader has a matrix.
pub(super) const fn advise_for_array(out: &mut Writer<'_>, member: &Member<'_>) {
    let Element::Matrix(scalar, rows, columns, order) = member.facts.element else { return };
    out.format(
        "\nTo keep the array's bytes and the shader's `mul` as they are, use `#[{}]` on a `Matrix<{}, {}, {}>` made by `{}`",
        &[Str(order.keyword()), Str(super::adopt::scalar_name(scalar)), Number(rows), Number(columns), Str(copying_constructor(order))],
    );
}

/// The constructor of `Matrix` whose argument reaches the shader byte for byte.
pub(super) const fn copying_constructor(order: Order) -> &'static str {
    match order {
        Order::RowMajor => "Matrix::from_rows",
        Order::ColumnMajor => "Matrix::from_cols",
    }
}
