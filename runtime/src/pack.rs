//! Packing: lengths are checked here, `plan` decides the moves at compile time, `run` strings them
//! together, and `backend` makes them.

#![expect(clippy::inline_always, reason = "a plan is only cheap once it has folded, where it is used")]

mod backend;
mod destination;
mod dispatch;
mod error;
mod instruction_set;
mod packed;
mod plan;
mod reference;
mod run;
mod storage;
pub mod testing;
mod unpack;

pub use backend::{Backend, Wide, Widened};
pub use destination::Destination;
pub use error::{PackError, UnpackError};
pub use instruction_set::InstructionSet;
pub use packed::{Packed, zero_copy_bytes};
pub use storage::{Bytes, Registers, room, room_in_any_layout, shape_room};
pub(crate) use unpack::unpack;
pub use unpack::{Skipped, unpack_slice};

use crate::GpuConstants;

#[inline(always)]
pub(crate) fn pack_into<T: GpuConstants>(value: &T, destination: Destination<'_>) -> Result<(), PackError> {
    let start = destination.require(T::SIZE)?;
    // SAFETY: the destination has `SIZE` writable bytes, and is borrowed exclusively.
    unsafe { dispatch::one(value, start) };
    Ok(())
}

/// Packs element `i` of `values` at byte `i * stride` of `destination`.
///
/// The bytes between elements are left alone, and the last element needs only its
/// [`SIZE`](GpuConstants::SIZE). Direct3D 12 wants a stride that is a multiple of 256; Vulkan and
/// wgpu report theirs as the minimum uniform buffer offset alignment. A structured buffer's is `SIZE`.
///
/// ```
/// use gpu_constants::{GpuConstants, pack_slice};
///
/// #[derive(GpuConstants)]
/// struct Draw {
///     id: u32,
/// }
///
/// let mut buffer = [0_u8; 512];
/// pack_slice(&[Draw { id: 7 }, Draw { id: 8 }], 256, &mut buffer)?;
/// assert_eq!((buffer[0], buffer[256]), (7, 8));
/// # Ok::<(), gpu_constants::PackError>(())
/// ```
///
/// # Errors
///
/// If `stride` is less than `SIZE` or no multiple of 16 (in a layout that has no registers, of 4, or
/// of 2 if `SIZE` is not), or `destination` is too short. Nothing is written then.
#[inline]
pub fn pack_slice<'a, T: GpuConstants>(
    values: &[T],
    stride: usize,
    destination: impl Into<Destination<'a>>,
) -> Result<(), PackError> {
    let start = require_slice(values, stride, destination.into())?;
    // SAFETY: `require_slice` checked the room for every element.
    unsafe { dispatch::many(values, stride, start) };
    Ok(())
}

/// The start of `destination`, if it has room for `values` at `stride`.
#[inline]
fn require_slice<T: GpuConstants>(
    values: &[T],
    stride: usize,
    destination: Destination<'_>,
) -> Result<*mut u8, PackError> {
    require_elements(values.len(), T::SIZE, const { T::LAYOUT.unit() }, stride, destination)
}

/// Not generic, so that it is compiled once.
#[inline]
fn require_elements(
    count: usize,
    size: usize,
    alignment: usize,
    stride: usize,
    destination: Destination<'_>,
) -> Result<*mut u8, PackError> {
    if stride < size {
        return Err(PackError::StrideTooSmall { stride, size });
    }
    if !stride.is_multiple_of(alignment) {
        return Err(PackError::StrideMisaligned { stride, alignment });
    }
    destination.require(
        count.checked_sub(1).map_or(0, |before_last| before_last.saturating_mul(stride).saturating_add(size)),
    )
}

/// Packs a lone field, with no attributes, into all of `destination`.
#[cfg(feature = "std")]
pub(crate) fn pack_field<T: crate::GpuField>(value: &T, destination: &mut [u8]) {
    let ty = crate::Type::of_field::<T>();
    assert!(ty.size() <= destination.len());
    // SAFETY: the value has that type, and the length was just checked.
    unsafe {
        reference::pack(ty, destination.len(), core::ptr::from_ref(value).cast(), destination.as_mut_ptr());
    }
}
