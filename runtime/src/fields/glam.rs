//! glam's types. Each is `repr(C)` or one SIMD register, with its scalars in order from offset 0.

use super::described;
use crate::types::{Convention, Grid, Order, Scalar};

/// Whether glam has SIMD registers for this target.
#[cfg(any(feature = "glam-033", feature = "glam-032", feature = "glam-031"))]
const HAS_SIMD: bool = cfg!(any(
    target_feature = "sse2",
    target_arch = "aarch64",
    all(target_arch = "wasm32", target_feature = "simd128")
));

/// `BVec3A` and `BVec4A`, whose lanes are 32-bit masks.
const fn masks(scalar: Scalar, lanes: usize) -> Grid {
    Grid { scalar, lanes, is_mask: true, ..Grid::vector(Scalar::U32, 4).with_padding() }
}

macro_rules! vectors {
    ($glam:ident, $($line:path, $scalar:ident: $($ty:ident $lanes:literal),*;)*) => {$($(
        described!(@ [] $glam::$ty, ($lanes * Scalar::$scalar.size()).div_ceil(16), described::vector::<Self>($line(Scalar::$scalar, $lanes)));
    )*)*};
}

macro_rules! matrices {
    ($glam:ident, $($line:path, $scalar:ident: $($ty:ident $rows:literal x $columns:literal),*;)*) => {$($(
        described!([] $glam::$ty => matrix(
            $line(Scalar::$scalar, $rows).times($columns), Order::ColumnMajor, Some(Convention::ColumnVectors)
        ));
    )*)*};
}

macro_rules! release {
    ($glam:ident, $fourth_lane_is_initialised:expr) => {
        const _: () = {
            /// `Vec3A`, whose fourth lane means nothing.
            const fn padded(scalar: Scalar, lanes: usize) -> Grid {
                let grid = Grid { lanes, ..Grid::vector(scalar, 4) };
                if $fourth_lane_is_initialised { grid } else { grid.with_padding() }
            }

            vectors! {
                $glam,
                Grid::vector, F32: Vec2 2, Vec3 3, Vec4 4, Quat 4;
                padded, F32: Vec3A 3;
                Grid::vector, I32: IVec2 2, IVec3 3, IVec4 4;
                Grid::vector, U32: UVec2 2, UVec3 3, UVec4 4;
                Grid::vector, Bool: BVec2 2, BVec3 3, BVec4 4;
                masks, Bool: BVec3A 3, BVec4A 4;
                Grid::vector, F64: DVec2 2, DVec3 3, DVec4 4, DQuat 4;
                Grid::vector, I64: I64Vec2 2, I64Vec3 3, I64Vec4 4;
                Grid::vector, U64: U64Vec2 2, U64Vec3 3, U64Vec4 4;
                Grid::vector, I16: I16Vec2 2, I16Vec3 3, I16Vec4 4;
                Grid::vector, U16: U16Vec2 2, U16Vec3 3, U16Vec4 4;
            }

            matrices! {
                $glam,
                Grid::vector, F32: Mat2 2 x 2, Mat3 3 x 3, Mat4 4 x 4, Affine2 2 x 3, Affine3 3 x 4;
                padded, F32: Mat3A 3 x 3, Affine3A 3 x 4;
                // Described only so that the checks can refuse them for the right reason.
                Grid::vector, F64: DMat2 2 x 2, DMat3 3 x 3, DMat4 4 x 4, DAffine2 2 x 3, DAffine3 3 x 4;
            }
        };
    };
    // In older releases it is only in a register. `scalar-math` shows in the alignment of `Mat2`.
    ($glam:ident) => {
        release!($glam, HAS_SIMD && align_of::<$glam::Mat2>() == 16);
    };
}

#[cfg(feature = "glam")]
release!(glam, true);
#[cfg(feature = "glam-033")]
release!(glam_033);
#[cfg(feature = "glam-032")]
release!(glam_032);
#[cfg(feature = "glam-031")]
release!(glam_031);
