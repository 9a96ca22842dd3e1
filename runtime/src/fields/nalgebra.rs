//! nalgebra's types. Each is `repr(C)` over one array of columns.

use nalgebra::{Point, Quaternion, SMatrix};

use super::{GpuScalar, described};
use crate::types::{Convention, Grid, Order, Shape};

/// One row or one column is a vector. The checks refuse any matrix but those of 2 to 4 each way.
const fn shape<T, S: GpuScalar>(rows: usize, columns: usize) -> Shape {
    match (rows, columns) {
        (lanes @ 2..=4, 1) | (1, lanes @ 2..=4) => described::vector::<T>(Grid::vector(S::SCALAR, lanes)),
        _ => described::matrix::<T>(
            Grid::vector(S::SCALAR, rows).times(columns),
            Order::ColumnMajor,
            Some(Convention::ColumnVectors),
        ),
    }
}

described!([T: GpuScalar, const ROWS: usize, const COLS: usize] SMatrix<T, ROWS, COLS> = shape::<Self, T>(ROWS, COLS));
described!([T: GpuScalar + nalgebra::Scalar, const LANES: usize] Point<T, LANES> = shape::<Self, T>(LANES, 1));
described!([T: GpuScalar] Quaternion<T> = shape::<Self, T>(4, 1));
