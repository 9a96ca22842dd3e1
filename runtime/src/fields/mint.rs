//! mint's types. Each is `repr(C)`, with its scalars in order from offset 0.

use super::{GpuScalar, described};
use crate::types::{Grid, Order};

macro_rules! vectors {
    ($($ty:ident $lanes:literal),*) => {$(
        described!([T: GpuScalar] mint::$ty<T> => vector(Grid::vector(T::SCALAR, $lanes)));
    )*};
}

macro_rules! matrices {
    ($order:ident: $($ty:ident $lines:literal x $lanes:literal),*) => {$(
        described!([T: GpuScalar] mint::$ty<T> => matrix(Grid::vector(T::SCALAR, $lanes).times($lines), Order::$order, None));
    )*};
}

vectors!(Vector2 2, Vector3 3, Vector4 4, Point2 2, Point3 3, Quaternion 4);

matrices! {
    RowMajor: RowMatrix2 2 x 2, RowMatrix2x3 2 x 3, RowMatrix2x4 2 x 4, RowMatrix3x2 3 x 2, RowMatrix3 3 x 3,
    RowMatrix3x4 3 x 4, RowMatrix4x2 4 x 2, RowMatrix4x3 4 x 3, RowMatrix4 4 x 4
}

matrices! {
    ColumnMajor: ColumnMatrix2 2 x 2, ColumnMatrix3x2 2 x 3, ColumnMatrix4x2 2 x 4, ColumnMatrix2x3 3 x 2,
    ColumnMatrix3 3 x 3, ColumnMatrix4x3 3 x 4, ColumnMatrix2x4 4 x 2, ColumnMatrix3x4 4 x 3, ColumnMatrix4 4 x 4
}
