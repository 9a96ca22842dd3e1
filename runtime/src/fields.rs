//! The types that a field can have.

#![allow(clippy::inline_always, reason = "unpacking is only fast once each `Type` has folded")]

#[cfg(feature = "glam")]
mod glam;
mod matrix;
mod primitives;
mod probe;

pub use matrix::Matrix;
pub use primitives::GpuScalar;
pub use probe::{Probe, Unsupported, skipped};

use crate::GpuConstants;
use crate::layout::rules;
use crate::types::{Grid, Parts, Shape, Type};

/// Enough for any matrix in either order.
const MATRIX_ROOM: usize = 4 * rules::REGISTER;

/// A type that a field of a [`GpuConstants`](trait@GpuConstants) struct can have: a scalar, an
/// array, a [`Matrix`], a glam type or another such struct.
///
/// Generic code names it as a bound; the derive adds that bound to its own impl.
///
/// # Safety
///
/// The packer reads memory where the type's description says that its scalars are. Do not
/// implement this trait by hand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no HLSL type",
    note = "use f32, i32, u32, bool, a 16- or 64-bit number, `Matrix`, a glam 0.34 type, an array of those, or a struct that derives `GpuConstants`"
)]
pub unsafe trait GpuField: Sized {
    #[doc(hidden)]
    const SHAPE: &'static Shape;

    /// At least the whole registers that the type can take under any attributes.
    #[doc(hidden)]
    type Storage: Copy;

    /// Unpacks a value of type `ty` from `bytes`, which are exactly its size.
    #[doc(hidden)]
    fn read_field(ty: Type, bytes: &[u8]) -> Self;
}

#[diagnostic::do_not_recommend]
// SAFETY: `GpuConstants` makes the same promise of the same description.
unsafe impl<T: GpuConstants> GpuField for T {
    const SHAPE: &'static Shape = &Shape::Struct(T::LAYOUT);
    type Storage = <T as GpuConstants>::Storage;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_field(_: Type, bytes: &[u8]) -> Self {
        T::read(bytes)
    }
}

#[diagnostic::do_not_recommend]
// SAFETY: an array is `N` values of `T`, each `size_of::<T>()` bytes after the last.
unsafe impl<T: GpuField, const N: usize> GpuField for [T; N] {
    const SHAPE: &'static Shape = &Shape::Array { element: T::SHAPE, len: N, source_stride: size_of::<T>() };
    type Storage = [T::Storage; N];

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_field(ty: Type, bytes: &[u8]) -> Self {
        let element = ty.with_shape(T::SHAPE);
        // From the length, not the type: the optimiser cannot fold the recursion in `Footprint::of`.
        let (stride, size) = match ty.parts() {
            Parts::Lines(vector) => (vector.scalar.size(), vector.scalar.size()),
            _ => rules::split_array(bytes.len(), N),
        };
        core::array::from_fn(
            #[inline(always)]
            |index| T::read_field(element, &bytes[index * stride..][..size]),
        )
    }
}

/// Unpacks a vector or a matrix as the lines that its Rust type stores.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_lines<T: GpuScalar, const LINES: usize, const LANES: usize>(
    ty: Type,
    bytes: &[u8],
) -> [[T; LANES]; LINES] {
    let grid = Grid::vector(T::SCALAR, LANES);
    let transposed = ty.is_transposed();
    let mut lines = [[T::read_field(ty, bytes); LANES]; LINES];
    for (line, scalars) in lines.iter_mut().enumerate() {
        for (lane, scalar) in scalars.iter_mut().enumerate() {
            let (line, lane) = if transposed { (lane, line) } else { (line, lane) };
            *scalar = T::read_field(ty, &bytes[rules::offset_in_grid(&grid, line, lane)..]);
        }
    }
    lines
}
