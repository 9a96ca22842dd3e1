//! Carries out the steps of a plan.
//!
//! Every step is a constant, so each `match` in these modules folds away once it is inlined. They
//! reach memory through `get` and `put`, which also cost little where nothing is optimised.

mod moves;
mod registers;
mod wide;

pub(super) use moves::{Moves, Unpacking};
pub(super) use registers::{Native, Streamed};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) use wide::{Avx2, Avx512};
pub use wide::{Wide, Widened};

use super::plan::{REGISTER_LANES, Step, Word};

/// A way to move bytes between a Rust value and its packed form.
///
/// # Safety
///
/// Each method needs the CPU to have the back end's instructions, and the two sides not to overlap.
/// The side that is read is initialised wherever the plan says, and the other is writable.
#[doc(hidden)]
pub trait Backend {
    /// The back end whose plans this one runs. Planning takes most of the compile time.
    type Planned: Backend;

    /// The 32-bit lanes of its widest store.
    const LANES: usize = REGISTER_LANES;

    /// Whether a load may take in more than the step needs.
    const OVERREADS: bool = true;

    /// `step` was planned for this back end, and for the value at `rust`.
    unsafe fn step(step: &Step, rust: *mut u8, gpu: *mut u8);

    /// Moves `len` bytes that are the same on both sides.
    #[inline(always)]
    unsafe fn copy(rust: *mut u8, gpu: *mut u8, len: usize) {
        // SAFETY: the caller's promise.
        unsafe { copy_forwards::<registers::Register>(rust, gpu, len) }
    }
}

/// Copies an even number of bytes. `memcpy` is slow to start, and may write in any order.
#[inline(always)]
unsafe fn copy_forwards<V: Copy>(rust: *mut u8, gpu: *mut u8, len: usize) {
    let mut at = 0;
    macro_rules! next {
        ($($ty:ty),*) => {{$(
            // SAFETY: these bytes are among the `len` that the caller vouches for.
            unsafe { put(gpu, at, get::<$ty>(rust, at)) };
            at += size_of::<$ty>();
        )*}};
    }
    // Written out, since the optimiser would turn a plainer loop back into `memcpy`.
    for _ in 0..len / size_of::<[V; 4]>() {
        next!(V, V, V, V);
    }
    macro_rules! rest {
        ($($ty:ty),*) => {$(
            if len - at >= size_of::<$ty>() {
                next!($ty);
            }
        )*};
    }
    rest!(V, V, V, u128, u128, u128, u64, u32, u16);
    debug_assert_eq!(at, len);
}

#[repr(C, packed)]
struct Unaligned<T>(T);

/// Needs an initialised `T` there, at any alignment.
#[inline(always)]
unsafe fn get<T: Copy>(base: *mut u8, offset: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe { (*base.wrapping_add(offset).cast::<Unaligned<T>>()).0 }
}

/// Needs room for a `T` there, at any alignment.
#[inline(always)]
unsafe fn put<T: Copy>(base: *mut u8, offset: usize, value: T) {
    // SAFETY: the caller's promise.
    unsafe { (*base.wrapping_add(offset).cast::<Unaligned<T>>()).0 = value }
}

/// The value of one output word. Needs `word` to have been planned for the value at `rust`.
#[expect(clippy::cast_precision_loss, reason = "Direct3D 9 has only floats")]
#[inline(always)]
unsafe fn word(word: &Word, rust: *mut u8) -> u32 {
    // SAFETY: the plan vouches for each offset, with the width that its variant names.
    unsafe {
        match *word {
            Word::Zero => 0,
            Word::Bits { offset, .. } => get(rust, offset),
            Word::Bool { offset, is_mask: false, truth } => u32::from(get::<u8>(rust, offset)) * truth,
            Word::Bool { offset, is_mask: true, truth } => get::<u32>(rust, offset) & truth,
            Word::Float { offset, is_signed: true } => (get::<i32>(rust, offset) as f32).to_bits(),
            Word::Float { offset, is_signed: false } => (get::<u32>(rust, offset) as f32).to_bits(),
            Word::Shorts { low, high } => short(low, rust) | short(high, rust) << 16,
        }
    }
}

#[inline(always)]
unsafe fn short(offset: Option<usize>, rust: *mut u8) -> u32 {
    let Some(offset) = offset else { return 0 };
    // SAFETY: as in `word`.
    u32::from(unsafe { get::<u16>(rust, offset) })
}
