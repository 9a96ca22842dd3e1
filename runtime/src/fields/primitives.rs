//! Rust's own numbers and `bool`.

use super::GpuField;
use crate::pack::Registers;
use crate::types::{Scalar, Shape, Type};

mod sealed {
    pub trait Sealed {}
}

/// `f32`, `i32`, `u32`, `bool`, `f64`, `i64`, `u64`, `i16`, `u16`, or with its feature `half::f16`.
pub trait GpuScalar: GpuField + Copy + sealed::Sealed {
    /// Which of them this is.
    const SCALAR: Scalar;
}

macro_rules! scalars {
    ($($ty:ty: $scalar:ident, $decode:expr;)*) => {$(
        impl sealed::Sealed for $ty {}

        impl GpuScalar for $ty {
            const SCALAR: Scalar = Scalar::$scalar;
        }

        #[diagnostic::do_not_recommend]
        // SAFETY: the type is the primitive that `Scalar` names, or is transparent over its bits.
        unsafe impl GpuField for $ty {
            const SHAPE: &'static Shape = &Shape::Scalar(Self::SCALAR);
            type Storage = Registers<16>;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read_field(_: Type, bytes: &[u8]) -> Self {
                $decode(*bytes.first_chunk().expect("`unpack` checked the length"))
            }
        }
    )*};
}

scalars! {
    f32: F32, f32::from_le_bytes;
    i32: I32, i32::from_le_bytes;
    u32: U32, u32::from_le_bytes;
    bool: Bool, |word| u32::from_le_bytes(word) != 0;
    f64: F64, f64::from_le_bytes;
    i64: I64, i64::from_le_bytes;
    u64: U64, u64::from_le_bytes;
    i16: I16, i16::from_le_bytes;
    u16: U16, u16::from_le_bytes;
}

#[cfg(feature = "half")]
scalars! {
    half::f16: F16, half::f16::from_le_bytes;
}
