//! How the derive reaches a field's type.
//!
//! Naming `GpuField` directly would give a trait error at each mention, without the field's name.
//! An inherent item wins over a trait's, so `Probe::<T, R>::SHAPE` is the real shape where there is
//! one and `Shape::Unsupported` elsewhere, which the checks then refuse once.

#![doc(hidden)]

use core::marker::PhantomData;

use super::{GpuScalar, Rules, Under};
use crate::types::{Grid, Shape};

pub struct Probe<T, R>(PhantomData<(R, T)>);

impl<T: Under<R>, R: Rules> Probe<T, R> {
    pub const SHAPE: &'static Shape = T::SHAPE;
}

impl<T: GpuScalar, const N: usize, R> Probe<[T; N], R> {
    /// Under `#[gpu(packed)]`: an array of vectors.
    pub const PACKED: &'static Shape = if N.is_multiple_of(4) {
        &Shape::Array {
            element: &Shape::Vector(Grid::vector(T::SCALAR, 4)),
            len: N / 4,
            source_stride: size_of::<[T; 4]>(),
        }
    } else {
        &Shape::Unsupported
    };
}

pub trait Unsupported {
    const PACKED: &'static Shape = &Shape::Unsupported;
    const SHAPE: &'static Shape = &Shape::Unsupported;
}

impl<T, R> Unsupported for Probe<T, R> {}
