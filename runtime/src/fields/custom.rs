//! The shapes of users' own field types, from the fields that the derive lists. Whatever they
//! declare, a shape that would not be true is a compile error.

#![doc(hidden)]

use core::marker::PhantomData;

use crate::check::NO_HLSL_TYPE;
use crate::text::Piece::{Number, Str};
use crate::text::refuse;
use crate::types::{Convention, Enumeration, Grid, Order, Parts, Scalar, Shape, Type};

/// A field's shape, and its offset in Rust.
type Field = (&'static Shape, usize);

const IN_ORDER: &str = "has its fields in another order in memory, or with uneven gaps. Add `#[repr(C)]`";

/// What a newtype may hold beside its field.
///
/// # Safety
///
/// The type takes no room, and anyone may make one.
#[diagnostic::on_unimplemented(message = "`{Self}` is not `core`'s `PhantomData`")]
pub unsafe trait Marker {
    const PROOF: () = ();
}

// SAFETY: that is what it is for.
unsafe impl<T: ?Sized> Marker for PhantomData<T> {}

/// A tuple struct of one field, given the `sizes` of the two.
#[track_caller]
#[must_use]
pub const fn transparent(name: &str, (shape, offset): Field, sizes: [usize; 2]) -> &'static Shape {
    if let Shape::Unsupported = shape.innermost() {
        refuse("`{}` stands for its field, which {}", &[Str(name), Str(NO_HLSL_TYPE)]);
    } else if sizes[0] != sizes[1] || offset != 0 {
        refuse(
            "`{}` is larger than its field, and so cannot stand for it. Remove its `repr(align)`",
            &[Str(name)],
        );
    }
    shape
}

#[track_caller]
#[must_use]
pub const fn enumeration(
    name: &'static str,
    bits: &Shape,
    size: usize,
    is_flags: bool,
    values: &'static [(&'static str, u32)],
) -> Enumeration {
    let (Shape::Scalar(scalar @ (Scalar::U32 | Scalar::I32)), 4) = (bits, size) else {
        refuse("`{}` is not 32 bits wide. Give it `u32` or `i32`, and no `repr(align)`", &[Str(name)]);
    };
    Enumeration { name, scalar: *scalar, is_flags, values }
}

#[track_caller]
#[must_use]
pub const fn vector(name: &str, fields: &[Field]) -> Shape {
    if let [(Shape::Array { element: Shape::Scalar(scalar), len: lanes @ 2..=4, .. }, 0)] = fields {
        return Shape::Vector(Grid::vector(*scalar, *lanes));
    }
    let (2..=4, [(Shape::Scalar(scalar), _), ..]) = (fields.len(), fields) else {
        refuse(
            "`{}` has `#[gpu(vector)]`, which takes 2 to 4 fields of one scalar type, or one array of them",
            &[Str(name)],
        );
    };
    let (grid, mut lane) = (Grid::vector(*scalar, fields.len()), 0);
    while lane < fields.len() {
        if !matches!(fields[lane].0, Shape::Scalar(other) if *other as u8 == *scalar as u8) {
            refuse(
                "`{}` has `#[gpu(vector)]`, but field {} has another type than the first",
                &[Str(name), Number(lane)],
            );
        } else if fields[lane].1 != grid.source_offset(0, lane) {
            refuse("`{}` {}", &[Str(name), Str(IN_ORDER)]);
        }
        lane += 1;
    }
    Shape::Vector(grid)
}

/// Each field is a row or a column, as `order` says; or the one field is an array of them, or of all
/// the scalars of a square matrix.
#[track_caller]
#[must_use]
pub const fn matrix(name: &str, fields: &[Field], order: Order, convention: Option<Convention>) -> Shape {
    let (first, lines, stride) = match fields {
        [(Shape::Array { element: Shape::Scalar(scalar), len: len @ (4 | 9 | 16), .. }, 0)] => {
            let grid = Grid::vector(*scalar, len.isqrt()).times(len.isqrt());
            return Shape::Matrix { grid, order, convention };
        }
        [(Shape::Array { element, len, source_stride }, _)] => (*element, *len, *source_stride),
        [(first, _), (_, second), ..] => (*first, fields.len(), *second),
        _ => not_lines(name),
    };
    let (grid, mut index) = (line(name, first), 0);
    while index < fields.len() {
        let other = if fields.len() > 1 { line(name, fields[index].0) } else { grid };
        if !other.is_like(&grid) {
            not_lines(name);
        } else if fields[index].1 != index * stride {
            refuse("`{}` {}", &[Str(name), Str(IN_ORDER)]);
        }
        index += 1;
    }
    let grid =
        if stride == grid.line_stride { grid } else { Grid { line_stride: stride, ..grid.with_padding() } };
    Shape::Matrix { grid: grid.times(lines), order, convention }
}

#[track_caller]
const fn line(name: &str, shape: &'static Shape) -> Grid {
    match Type::plain(shape).parts() {
        Parts::Lines(grid @ Grid { lines: 1, lanes: 2.., .. }) => grid,
        _ => not_lines(name),
    }
}

#[track_caller]
const fn not_lines(name: &str) -> ! {
    refuse(
        "`{}` is a matrix, so it needs 2 to 4 fields of one vector type, one array of them, or one array of 4, 9 or 16 scalars",
        &[Str(name)],
    )
}
