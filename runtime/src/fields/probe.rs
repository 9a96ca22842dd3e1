//! How the derive reaches a field's type.
//!
//! Naming `GpuField` directly would give a trait error at each mention, without the field's name.
//! An inherent item wins over a trait's, so `Probe::<T>::SHAPE` is the real shape where there is
//! one and `Shape::Unsupported` elsewhere, which the checks then refuse once.

#![doc(hidden)]

use core::marker::PhantomData;

use super::GpuField;
use crate::layout::Layout;
use crate::types::Shape;

pub struct Probe<T>(PhantomData<T>);

impl<T: GpuField> Probe<T> {
    pub const SHAPE: &'static Shape = T::SHAPE;

    /// Unpacks member `index` of a struct.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn read((layout, bytes): (&Layout, &[u8]), index: usize) -> T {
        let member = &layout.members()[index];
        T::read_field(member.ty(), &bytes[member.offset()..member.end()])
    }
}

pub trait Unsupported<T> {
    const SHAPE: &'static Shape = &Shape::Unsupported;

    #[must_use]
    fn read(_: (&Layout, &[u8]), _: usize) -> T {
        unreachable!("the checks refuse this field")
    }
}

impl<T> Unsupported<T> for Probe<T> {}

#[diagnostic::on_unimplemented(
    message = "a `#[gpu(skip)]` field needs a default, which `{Self}` does not have",
    note = "`unpack` has to give it a value: implement `Default`, or wrap the type in an `Option`"
)]
pub trait Skippable: Default {}

#[diagnostic::do_not_recommend]
impl<T: Default> Skippable for T {}

#[inline]
#[must_use]
pub fn skipped<T: Skippable>() -> T {
    T::default()
}
