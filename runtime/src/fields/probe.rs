//! How the derive reaches a field's type.
//!
//! Naming `GpuField` directly would give a trait error at each mention, without the field's name.
//! An inherent item wins over a trait's, so `Probe::<T, R>::SHAPE` is the real shape where there is
//! one and `Shape::Unsupported` elsewhere, which the checks then refuse once.

#![doc(hidden)]

use core::marker::PhantomData;

use super::{Rules, Under};
use crate::types::{Grid, Shape};

pub struct Probe<T, R>(PhantomData<(R, T)>);

impl<T: Under<R>, R: Rules> Probe<T, R> {
    pub const SHAPE: &'static Shape = T::SHAPE;
}

impl<T: Under<R>, const N: usize, R: Rules> Probe<[T; N], R> {
    /// Under `#[gpu(packed)]`: an array of vectors.
    pub const PACKED: &'static Shape = &match *T::SHAPE {
        Shape::Scalar(_) if N.is_multiple_of(4) => {
            Shape::Array { element: Self::FOUR, len: N / 4, source_stride: size_of::<[T; 4]>() }
        }
        _ => Shape::Unsupported,
    };

    const FOUR: &'static Shape = &match *T::SHAPE {
        Shape::Scalar(scalar) => Shape::Vector(Grid::vector(scalar, 4)),
        _ => Shape::Unsupported,
    };
}

pub trait Unsupported {
    const PACKED: &'static Shape = &Shape::Unsupported;
    const SHAPE: &'static Shape = &Shape::Unsupported;
}

impl<T, R> Unsupported for Probe<T, R> {}
