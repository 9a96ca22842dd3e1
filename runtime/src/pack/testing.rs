//! `pack_slice` in ways that it would not choose, for this project's tests.

#![expect(clippy::missing_errors_doc, reason = "as `pack_slice`")]

use core::ptr;

use super::{Backend, Destination, InstructionSet, PackError, dispatch, reference, require_slice, run};
use crate::GpuConstants;
use crate::types::Type;

/// One scalar at a time.
pub fn pack_slice_plainly<'a, T: GpuConstants>(
    values: &[T],
    stride: usize,
    destination: impl Into<Destination<'a>>,
) -> Result<(), PackError> {
    let start = require_slice(values, stride, destination.into())?;
    for (index, value) in values.iter().enumerate() {
        // SAFETY: `require_slice` checked the room for every element.
        unsafe {
            reference::pack(Type::of::<T>(), T::SIZE, ptr::from_ref(value).cast(), start.add(index * stride));
        };
    }
    Ok(())
}

/// On `set`, which this CPU must have, whatever the build's profile.
pub fn pack_slice_on<'a, T: GpuConstants>(
    set: InstructionSet,
    values: &[T],
    stride: usize,
    destination: impl Into<Destination<'a>>,
) -> Result<(), PackError> {
    let start = require_slice(values, stride, destination.into())?;
    // SAFETY: `require_slice` checked the room for every element.
    unsafe { dispatch::stream_or(set.kernel(), values, stride, start) };
    Ok(())
}

/// On a back end of the caller's, to test a vector width that the CPU lacks.
///
/// # Safety
///
/// The CPU must have the instructions that `B` uses.
pub unsafe fn pack_slice_with<B: Backend, T: GpuConstants>(
    values: &[T],
    stride: usize,
    destination: Destination<'_>,
) -> Result<(), PackError> {
    let start = require_slice(values, stride, destination)?;
    // SAFETY: the caller vouches for `B`, and `require_slice` checked the room for every element.
    unsafe { run::slice::<B, T>(values, stride, start) };
    Ok(())
}
