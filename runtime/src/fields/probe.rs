//! How the derive reaches a field's type.
//!
//! Naming `GpuField` directly would give a trait error at each mention, without the field's name.
//! An inherent item wins over a trait's, so `Probe::<T, R>::SHAPE` is the real shape where there is
//! one and `Shape::Unsupported` elsewhere, which the checks then refuse once.

#![doc(hidden)]

use core::marker::PhantomData;

use super::{Rules, Under};
use crate::types::Shape;

pub struct Probe<T, R>(PhantomData<(R, T)>);

impl<T: Under<R>, R: Rules> Probe<T, R> {
    pub const SHAPE: &'static Shape = T::SHAPE;
}

pub trait Unsupported {
    const SHAPE: &'static Shape = &Shape::Unsupported;
}

impl<T, R> Unsupported for Probe<T, R> {}
