//! A matrix for those who use no math library.

use core::ops::{Index, IndexMut};

use super::{GpuScalar, described};
use crate::types::{Grid, Order};

/// A plain matrix. Row `r`, column `c` here is `m[r][c]` in the shader, in either storage order.
///
/// As a field it needs 2 to 4 rows and columns of `f32`, `i32`, `u32` or `bool`. It has no vector
/// convention: it reaches the shader as written.
///
/// ```
/// use gpu_constants::Matrix;
///
/// let m = Matrix::from_rows([[1, 2, 3], [4, 5, 6]]);
/// assert_eq!(m, Matrix::from_cols([[1, 4], [2, 5], [3, 6]]));
/// assert_eq!(m[0][2], 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Matrix<T, const ROWS: usize, const COLS: usize> {
    rows: [[T; COLS]; ROWS],
}

impl<T: Copy, const ROWS: usize, const COLS: usize> Matrix<T, ROWS, COLS> {
    /// Makes a matrix from its rows.
    #[inline]
    pub const fn from_rows(rows: [[T; COLS]; ROWS]) -> Self {
        Self { rows }
    }

    /// Makes a matrix from its columns.
    #[inline]
    pub const fn from_cols(columns: [[T; ROWS]; COLS]) -> Self {
        Self { rows: transpose(&columns) }
    }

    /// The rows.
    #[inline]
    pub const fn to_rows(&self) -> [[T; COLS]; ROWS] {
        self.rows
    }

    /// The columns.
    #[inline]
    pub const fn to_cols(&self) -> [[T; ROWS]; COLS] {
        transpose(&self.rows)
    }
}

#[inline]
const fn transpose<T: Copy, const LINES: usize, const LANES: usize>(
    lines: &[[T; LANES]; LINES],
) -> [[T; LINES]; LANES] {
    let mut transposed = [[lines[0][0]; LINES]; LANES];
    let mut index = 0;
    while index < LINES * LANES {
        transposed[index % LANES][index / LANES] = lines[index / LANES][index % LANES];
        index += 1;
    }
    transposed
}

/// All zeros.
impl<T: Copy + Default, const ROWS: usize, const COLS: usize> Default for Matrix<T, ROWS, COLS> {
    fn default() -> Self {
        Self::from_rows([[T::default(); COLS]; ROWS])
    }
}

impl<T, const ROWS: usize, const COLS: usize> Index<usize> for Matrix<T, ROWS, COLS> {
    type Output = [T; COLS];

    fn index(&self, row: usize) -> &[T; COLS] {
        &self.rows[row]
    }
}

impl<T, const ROWS: usize, const COLS: usize> IndexMut<usize> for Matrix<T, ROWS, COLS> {
    fn index_mut(&mut self, row: usize) -> &mut [T; COLS] {
        &mut self.rows[row]
    }
}

// The struct is transparent over `ROWS` tight rows of `COLS` primitives.
described!([T: GpuScalar, const ROWS: usize, const COLS: usize] Matrix<T, ROWS, COLS> => matrix(
    Grid::vector(T::SCALAR, COLS).times(ROWS), Order::RowMajor, None
));
