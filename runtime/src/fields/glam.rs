//! glam's types. Each is `repr(C)` or one SIMD register, with its scalars in order from offset 0.

use super::{MATRIX_ROOM, Rules, Under};
use crate::pack::Registers;
use crate::types::{Convention, Grid, Order, Scalar, Shape};

const fn tight(scalar: Scalar, lanes: usize) -> Grid {
    Grid::vector(scalar, lanes)
}

/// `Vec3A`, whose fourth lane is initialised but means nothing.
const fn padded(scalar: Scalar, lanes: usize) -> Grid {
    Grid { lanes, ..tight(scalar, 4) }
}

/// `BVec3A` and `BVec4A`, whose lanes are 32-bit masks.
const fn masks(scalar: Scalar, lanes: usize) -> Grid {
    Grid { scalar, in_blocks: false, is_mask: true, ..padded(Scalar::U32, lanes) }
}

const fn vector<T>(grid: Grid) -> Shape {
    assert!(grid.line_stride <= size_of::<T>());
    Shape::Vector(grid)
}

const fn matrix<T>(column: Grid, columns: usize) -> Shape {
    assert!(column.line_stride * columns <= size_of::<T>());
    Shape::Matrix {
        grid: column.times(columns),
        order: Order::ColumnMajor,
        convention: Some(Convention::ColumnVectors),
    }
}

macro_rules! field {
    ($ty:ident, $room:expr, $shape:expr) => {
        #[diagnostic::do_not_recommend]
        // SAFETY: see the top of the file; `vector` and `matrix` hold the grid to the type's size.
        unsafe impl<R: Rules> Under<R> for glam::$ty {
            const SHAPE: &'static Shape = &$shape;
            type Room = Registers<{ $room }>;
        }
    };
}

macro_rules! vectors {
    ($($line:ident $scalar:ident: $($ty:ident $lanes:literal),*;)*) => {$($(
        field!($ty, $lanes * Scalar::$scalar.size(), vector::<Self>($line(Scalar::$scalar, $lanes)));
    )*)*};
}

macro_rules! matrices {
    ($($line:ident $scalar:ident: $($ty:ident $rows:literal x $columns:literal),*;)*) => {$($(
        field!($ty, MATRIX_ROOM, matrix::<Self>($line(Scalar::$scalar, $rows), $columns));
    )*)*};
}

vectors! {
    tight F32: Vec2 2, Vec3 3, Vec4 4, Quat 4;
    padded F32: Vec3A 3;
    tight I32: IVec2 2, IVec3 3, IVec4 4;
    tight U32: UVec2 2, UVec3 3, UVec4 4;
    tight Bool: BVec2 2, BVec3 3, BVec4 4;
    masks Bool: BVec3A 3, BVec4A 4;
    tight F64: DVec2 2, DVec3 3, DVec4 4, DQuat 4;
    tight I64: I64Vec2 2, I64Vec3 3, I64Vec4 4;
    tight U64: U64Vec2 2, U64Vec3 3, U64Vec4 4;
    tight I16: I16Vec2 2, I16Vec3 3, I16Vec4 4;
    tight U16: U16Vec2 2, U16Vec3 3, U16Vec4 4;
}

matrices! {
    tight F32: Mat2 2 x 2, Mat3 3 x 3, Mat4 4 x 4, Affine2 2 x 3, Affine3 3 x 4;
    padded F32: Mat3A 3 x 3, Affine3A 3 x 4;
    // Described only so that the checks can refuse them for the right reason.
    tight F64: DMat2 2 x 2, DMat3 3 x 3, DMat4 4 x 4, DAffine2 2 x 3, DAffine3 3 x 4;
}
