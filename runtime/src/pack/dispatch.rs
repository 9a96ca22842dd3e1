//! Chooses how a job is done: inlined, by a kernel, or past the caches.
//!
//! Each function needs room at `gpu` for all that it packs, apart from the values.

use core::slice;

use super::backend::{Moves, Streamed};
use super::instruction_set::{INLINED_BELOW, Kernel, chosen, narrow};
use super::plan::MAX_STRAIGHT;
use super::run;
use crate::GpuConstants;
use crate::layout::rules::REGISTER;

/// From this many bytes on, the output would only push other data out of the caches.
const STREAMED_FROM: usize = 8 << 20;

#[inline(always)]
pub(super) unsafe fn one<T: GpuConstants>(value: &T, gpu: *mut u8) {
    // Through a pointer, the call survives until `value`'s no-alias promise has been put to use.
    let pack: unsafe fn(&T, *mut u8) = const {
        if T::SIZE < INLINED_BELOW || cfg!(debug_assertions) { run::one::<Moves, T> } else { large::<T> }
    };
    // SAFETY: see the top of the file.
    unsafe { pack(value, gpu) }
}

/// One call, so that the optimiser can hand it the memory of `pack`'s result and spare a copy.
#[inline]
unsafe fn large<T: GpuConstants>(value: &T, gpu: *mut u8) {
    // SAFETY: one element needs only its `SIZE`.
    unsafe { chosen()(slice::from_ref(value), T::SIZE, gpu) }
}

#[inline]
pub(super) unsafe fn many<T: GpuConstants>(values: &[T], stride: usize, gpu: *mut u8) {
    // SAFETY: see the top of the file.
    unsafe {
        if cfg!(debug_assertions) {
            run::slice::<Moves, T>(values, stride, gpu);
        } else {
            stream_or(chosen(), values, stride, gpu);
        }
    }
}

#[inline]
pub(super) unsafe fn stream_or<T: GpuConstants>(
    kernel: Kernel<T>,
    values: &[T],
    stride: usize,
    gpu: *mut u8,
) {
    // SAFETY: see the top of the file; and `Streamed` gets its fence.
    unsafe {
        // Two kinds of store in one cache line are slow, so all the registers have to be aligned.
        if const {
            Streamed::EXISTS
                && (T::LAYOUT.unit() == REGISTER
                    || T::SIZE <= MAX_STRAIGHT && T::SIZE.is_multiple_of(REGISTER))
        } && values.len() * T::SIZE >= STREAMED_FROM
            && (gpu.addr() | stride).is_multiple_of(REGISTER)
        {
            each(narrow::<Streamed, T>, values, stride, gpu);
            Streamed::fence();
        } else {
            each(kernel, values, stride, gpu);
        }
    }
}

#[inline]
unsafe fn each<T: GpuConstants>(kernel: Kernel<T>, values: &[T], stride: usize, gpu: *mut u8) {
    // SAFETY: see the top of the file; and a large struct goes alone.
    unsafe {
        if const { T::SIZE < INLINED_BELOW } {
            return kernel(values, stride, gpu);
        }
        for (index, value) in values.iter().enumerate() {
            kernel(slice::from_ref(value), stride, gpu.add(index * stride));
        }
    }
}
