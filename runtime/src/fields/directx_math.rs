//! The types of `directx_math`. Each is `repr(C)` or one SIMD register, with its scalars in order from offset 0.

use super::described;
use crate::types::{Convention, Grid, Order, Scalar};

macro_rules! vectors {
    ($($scalar:ident: $($ty:ident $lanes:literal),*;)*) => {$($(
        described!([] directx_math::$ty => vector(Grid::vector(Scalar::$scalar, $lanes)));
    )*)*};
}

macro_rules! matrices {
    ($($ty:ident $order:ident $lines:literal x $lanes:literal),*) => {$(
        described!([] directx_math::$ty => matrix(
            Grid::vector(Scalar::F32, $lanes).times($lines), Order::$order, Some(Convention::RowVectors)
        ));
    )*};
}

vectors! {
    F32: XMFLOAT2 2, XMFLOAT3 3, XMFLOAT4 4, XMVECTOR 4;
    I32: XMINT2 2, XMINT3 3, XMINT4 4;
    U32: XMUINT2 2, XMUINT3 3, XMUINT4 4;
}

// `XMStoreFloat3x4` stores the columns of a matrix of four rows.
matrices! {
    XMMATRIX RowMajor 4 x 4, XMFLOAT4X4 RowMajor 4 x 4, XMFLOAT4X3 RowMajor 4 x 3, XMFLOAT3X3 RowMajor 3 x 3,
    XMFLOAT3X4 ColumnMajor 3 x 4
}
