//! The types that a field can have.

pub mod custom;
#[allow(unused, reason = "each math library needs only some of it")]
mod described;
#[cfg(feature = "directx_math")]
mod directx_math;
#[cfg(any(feature = "glam", feature = "glam-033", feature = "glam-032", feature = "glam-031"))]
mod glam;
mod matrix;
#[cfg(feature = "mint")]
mod mint;
#[cfg(feature = "nalgebra")]
mod nalgebra;
mod primitives;
mod probe;
mod under;

pub use matrix::Matrix;
pub use primitives::GpuScalar;
pub use probe::{Probe, Unsupported};
pub use under::{Described, Rules, Under, layouts};

use self::described::described;
use crate::types::Shape;

/// A type that a field of a [`GpuConstants`](trait@crate::GpuConstants) struct can have: a scalar,
/// an array, a [`Matrix`], a math library's type, or a struct, an enum or a newtype that derives `GpuConstants`.
///
/// Generic code names it as a bound; the derive adds that bound to its own impl.
///
/// # Safety
///
/// The packer reads memory where the type's description says that its scalars are, and `unpack`
/// makes a value by writing them. Do not implement this trait by hand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no HLSL type",
    note = "use f32, i32, u32, bool, a 16- or 64-bit number, `Matrix`, a math library's type with its Cargo feature on, an array of those, or a type that derives `GpuConstants`"
)]
pub unsafe trait GpuField: under::UnderEach {}

#[diagnostic::do_not_recommend]
// SAFETY: `Under` makes that promise.
unsafe impl<T: under::UnderEach> GpuField for T {}

#[diagnostic::do_not_recommend]
// SAFETY: an array is `N` values of `T`, each `size_of::<T>()` bytes after the last.
unsafe impl<R: Rules, T: Under<R>, const N: usize> Under<R> for [T; N] {
    const SHAPE: &'static Shape = &Shape::Array { element: T::SHAPE, len: N, source_stride: size_of::<T>() };
    type Room = [T::Room; N];
}
