//! Reads a value back: the plan run backwards, and then what the packed bytes do not hold.

mod enumerations;

use core::mem::MaybeUninit;

use super::backend::Unpacking;
use super::instruction_set::INLINED_BELOW;
use super::{UnpackError, run};
use crate::GpuConstants;
use crate::types::{Shape, Type};

#[inline]
pub(crate) fn unpack<T: GpuConstants>(bytes: &[u8]) -> Result<T, UnpackError> {
    if bytes.len() < T::SIZE {
        return Err(UnpackError::SourceTooShort { needed: T::SIZE, available: bytes.len() });
    }
    // SAFETY: the length was just checked.
    unsafe { read(bytes) }
}

/// The inverse of [`pack_slice`](crate::pack_slice): the values at each multiple of `stride` in `bytes`.
///
/// ```
/// use gpu_constants::{GpuConstants, unpack_slice};
///
/// #[derive(GpuConstants)]
/// #[gpu(layout = "structured")]
/// struct Hit {
///     id: u32,
/// }
///
/// let hits = unpack_slice::<Hit>(&[7, 0, 0, 0, 8, 0, 0, 0], Hit::SIZE)?;
/// assert!(hits.map(|hit| hit.id).eq([7, 8]));
/// # Ok::<(), gpu_constants::UnpackError>(())
/// ```
///
/// # Errors
///
/// If `stride` is less than `SIZE`, `bytes` ends within an element, or an enum or a set of flags has
/// a value that it does not declare.
#[inline]
pub fn unpack_slice<T: GpuConstants>(
    bytes: &[u8],
    stride: usize,
) -> Result<impl ExactSizeIterator<Item = T> + DoubleEndedIterator, UnpackError> {
    if stride < T::SIZE {
        return Err(UnpackError::StrideTooSmall { stride, size: T::SIZE });
    }
    if let partial @ 1.. = bytes.len() % stride
        && partial < T::SIZE
    {
        return Err(UnpackError::SourceTooShort {
            needed: bytes.len() - partial + T::SIZE,
            available: bytes.len(),
        });
    }
    // SAFETY: each element has `SIZE` bytes, as just checked.
    let element = move |index: usize| unsafe { read(bytes.get_unchecked(index * stride..)) };
    let indices = 0..bytes.len().div_ceil(stride);
    if const { Gaps::of(Type::of::<T>().shape).enumerations } {
        indices.clone().try_for_each(|index| element(index).map(drop))?;
    }
    Ok(indices.map(move |index| element(index).unwrap_or_else(|_| unreachable!("each was checked"))))
}

/// Needs `SIZE` bytes.
#[inline]
unsafe fn read<T: GpuConstants>(bytes: &[u8]) -> Result<T, UnpackError> {
    let mut value = MaybeUninit::uninit();
    // SAFETY: the caller's promise; and unless `fill` fails, it gives every field a valid value.
    unsafe {
        if const { T::SIZE < INLINED_BELOW } {
            fill(&mut value, bytes)?;
        } else if const { Gaps::of(Type::of::<T>().shape).enumerations } {
            fill_in_place(&mut value, bytes)?;
        } else {
            // With no way out between the call and the result, the two can be the same memory.
            let _ = fill_in_place(&mut value, bytes);
        }
        Ok(value.assume_init())
    }
}

/// As one call, so that the optimiser can hand it the caller's own memory and spare a copy.
#[inline(never)]
unsafe fn fill_in_place<T: GpuConstants>(
    value: &mut MaybeUninit<T>,
    bytes: &[u8],
) -> Result<(), UnpackError> {
    // SAFETY: the caller's promise.
    unsafe { fill(value, bytes) }
}

/// Needs `SIZE` bytes.
#[inline]
unsafe fn fill<T: GpuConstants>(value: &mut MaybeUninit<T>, bytes: &[u8]) -> Result<(), UnpackError> {
    let (place, gaps) = (value.as_mut_ptr(), const { Gaps::of(Type::of::<T>().shape) });
    // SAFETY: `place` is room for a `T`, and `Unpacking` only reads the packed side.
    unsafe {
        if gaps.spare_lanes {
            place.write_bytes(0, 1);
        }
        run::whole::<Unpacking, T>(place.cast(), bytes.as_ptr().cast_mut());
        if const { Gaps::of(Type::of::<T>().shape).enumerations } {
            enumerations::check::<T>(place.cast())?;
        }
        if gaps.skipped {
            write_skipped(Type::of::<T>().shape, place.cast());
        }
    }
    Ok(())
}

/// What a type has that moving its packed bytes does not see to.
#[derive(Clone, Copy)]
struct Gaps {
    /// Such as the fourth of a `Vec3A`.
    spare_lanes: bool,
    skipped: bool,
    /// Not every value is one of theirs.
    enumerations: bool,
}

impl Gaps {
    const fn of(shape: &Shape) -> Self {
        let mut gaps = Self { spare_lanes: false, skipped: false, enumerations: false };
        match shape.innermost() {
            Shape::Vector(grid) | Shape::Matrix { grid, .. } => {
                gaps.spare_lanes = grid.lanes * grid.lane_stride < grid.line_stride;
            }
            Shape::Struct(layout) => {
                gaps.skipped = !layout.skipped.is_empty();
                let mut members = layout.members();
                while let [member, rest @ ..] = members {
                    let inner = Self::of(member.ty.shape);
                    gaps.spare_lanes |= inner.spare_lanes;
                    gaps.skipped |= inner.skipped;
                    gaps.enumerations |= inner.enumerations;
                    members = rest;
                }
            }
            Shape::Enumeration(_) => gaps.enumerations = true,
            _ => {}
        }
        gaps
    }
}

/// Needs `place` to be room for a value of `shape`.
unsafe fn write_skipped(shape: &Shape, place: *mut u8) {
    // SAFETY: every offset is one that the description gives for a part of the value.
    unsafe {
        match *shape {
            Shape::Array { element, len, source_stride } if Gaps::of(element).skipped => {
                (0..len).for_each(|index| write_skipped(element, place.add(index * source_stride)));
            }
            Shape::Struct(layout) => {
                layout.skipped.iter().for_each(|field| (field.write_default)(place.add(field.offset)));
                for member in layout.members() {
                    write_skipped(member.ty.shape, place.add(member.source_offset));
                }
            }
            _ => {}
        }
    }
}

/// A `#[gpu(skip)]` field.
#[derive(Clone, Copy)]
pub struct Skipped {
    offset: usize,
    write_default: unsafe fn(*mut u8),
}

#[doc(hidden)]
impl Skipped {
    #[must_use]
    pub const fn new<T: Skippable>(offset: usize) -> Self {
        unsafe fn write_default<T: Default>(place: *mut u8) {
            // SAFETY: `write_skipped` passes the field's place, which a packed struct does not align.
            unsafe { place.cast::<T>().write_unaligned(T::default()) }
        }
        Self { offset, write_default: write_default::<T> }
    }
}

#[diagnostic::on_unimplemented(
    message = "a `#[gpu(skip)]` field needs a default, which `{Self}` does not have",
    note = "`unpack` has to give it a value: implement `Default`, or wrap the type in an `Option`"
)]
pub trait Skippable: Default {}

#[diagnostic::do_not_recommend]
impl<T: Default> Skippable for T {}
