//! How the derive reaches a field's type.
//!
//! Naming `GpuField` directly would give a trait error at each mention, without the field's name.
//! An inherent item wins over a trait's, so `Probe::<T>::SHAPE` is the real shape where there is
//! one and `Shape::Unsupported` elsewhere, which the checks then refuse once.

#![doc(hidden)]

use core::marker::PhantomData;

use super::GpuField;
use crate::types::Shape;

pub struct Probe<T>(PhantomData<T>);

impl<T: GpuField> Probe<T> {
    pub const SHAPE: &'static Shape = T::SHAPE;
}

pub trait Unsupported<T> {
    const SHAPE: &'static Shape = &Shape::Unsupported;
}

impl<T> Unsupported<T> for Probe<T> {}
