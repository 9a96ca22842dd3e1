//! Rust's own numbers and `bool`.

use super::{GpuField, Rules, Under};
use crate::pack::Registers;
use crate::types::{Scalar, Shape};

mod sealed {
    pub trait Sealed {}
}

/// `f32`, `i32`, `u32`, `bool`, `f64`, `i64`, `u64`, `i16`, `u16`, or with its feature `half::f16`.
pub trait GpuScalar: GpuField + Copy + sealed::Sealed {
    /// Which of them this is.
    const SCALAR: Scalar;
}

macro_rules! scalars {
    ($($ty:ty: $scalar:ident;)*) => {$(
        impl sealed::Sealed for $ty {}

        impl GpuScalar for $ty {
            const SCALAR: Scalar = Scalar::$scalar;
        }

        #[diagnostic::do_not_recommend]
        // SAFETY: the type is the primitive that `Scalar` names, or is transparent over its bits.
        unsafe impl<R: Rules> Under<R> for $ty {
            const SHAPE: &'static Shape = &Shape::Scalar(Self::SCALAR);
            type Room = Registers<16>;
        }
    )*};
}

scalars! {
    f32: F32;
    i32: I32;
    u32: U32;
    bool: Bool;
    f64: F64;
    i64: I64;
    u64: U64;
    i16: I16;
    u16: U16;
}

#[cfg(feature = "half")]
mod half;
