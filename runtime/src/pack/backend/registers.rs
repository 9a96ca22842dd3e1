//! Builds a register with the 128-bit instructions that every CPU of the target has.

#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"),
)))]
mod integers;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod sse2;

use super::moves::pack_part;
use super::{Backend, get, put, word};
use crate::pack::plan::{Half, LINE, Recipe, Step, Word};

/// SSE2, NEON or simd128, whichever the target has; else plain integers.
pub struct Native;

/// Four 32-bit lanes. The one module that fits the target implements this for `Native`. The
/// methods are `unsafe` only because intrinsics are; every CPU of the target has them.
pub(super) trait Lanes {
    type Register: Copy;

    /// Whether `stream` is more than a store.
    const STREAMS: bool = false;

    /// `[word, 0, 0, 0]`
    unsafe fn from_word(word: u32) -> Register;
    /// `[low word, high word, 0, 0]`
    unsafe fn from_half(half: u64) -> Register;
    /// `[a0, a1, a2, 0]`
    unsafe fn clear_last(a: Register) -> Register;
    /// `[a0, b0, a1, b1]`
    unsafe fn zip_low(a: Register, b: Register) -> Register;
    /// `[a2, b2, a3, b3]`
    unsafe fn zip_high(a: Register, b: Register) -> Register;
    /// `[a2, a3, a2, a3]`
    unsafe fn high_half(a: Register) -> Register;
    /// `[a0, a1, b0, b1]`
    unsafe fn join_low_halves(a: Register, b: Register) -> Register;

    /// Stores past the caches, where the target can. Needs `to` to be aligned to 16.
    #[inline(always)]
    unsafe fn stream(a: Register, to: *mut u8) {
        // SAFETY: the caller's promise.
        unsafe { put(to, 0, a) }
    }

    /// Asks for a cache line, which need not exist.
    #[inline(always)]
    unsafe fn prefetch(_: *const u8) {}

    /// Orders what `stream` stored before all later stores.
    #[inline(always)]
    unsafe fn fence() {}
}

pub(super) type Register = <Native as Lanes>::Register;

impl Backend for Native {
    type Planned = Self;

    // Where nothing is optimised, nothing folds, and a copy for each step only slows the build.
    #[cfg_attr(not(debug_assertions), inline(always))]
    unsafe fn step(step: &Step, rust: *mut u8, gpu: *mut u8) {
        // SAFETY: the plan keeps its reads in the value's scalars and its store in the output.
        unsafe {
            match step {
                Step::Register(step) => put(gpu, step.at, register(&step.recipe, &step.words, rust)),
                _ => pack_part(step, rust, gpu),
            }
        }
    }
}

/// `Native` with non-temporal stores wherever a register is aligned. It also needs `fence` to be
/// called before anything else touches the output.
pub(in crate::pack) struct Streamed;

impl Streamed {
    pub(in crate::pack) const EXISTS: bool = Native::STREAMS;

    /// Stores that wait for memory fill the CPU's queue, so it would not reach the next loads in time.
    #[inline(always)]
    unsafe fn store(register: Register, rust: *mut u8, gpu: *mut u8, at: usize) {
        const PREFETCH_DISTANCE: usize = 32 * LINE;
        // SAFETY: the caller vouches for the room, and a prefetch reads nothing.
        unsafe {
            if at.is_multiple_of(LINE) {
                Native::prefetch(rust.wrapping_add(at + PREFETCH_DISTANCE));
            }
            let to = gpu.wrapping_add(at);
            if to.addr().is_multiple_of(align_of::<Register>()) {
                Native::stream(register, to);
            } else {
                put(to, 0, register);
            }
        }
    }

    pub(in crate::pack) fn fence() {
        // SAFETY: every CPU of the target has the instruction.
        unsafe { Native::fence() }
    }
}

impl Backend for Streamed {
    type Planned = Native;

    #[cfg_attr(not(debug_assertions), inline(always))]
    unsafe fn step(step: &Step, rust: *mut u8, gpu: *mut u8) {
        // SAFETY: as for `Native`.
        unsafe {
            match step {
                Step::Register(step) => {
                    Self::store(register(&step.recipe, &step.words, rust), rust, gpu, step.at);
                }
                _ => pack_part(step, rust, gpu),
            }
        }
    }

    #[inline(always)]
    unsafe fn copy(rust: *mut u8, gpu: *mut u8, len: usize) {
        let whole = len - len % size_of::<Register>();
        // SAFETY: the caller's promise.
        unsafe {
            for at in (0..whole).step_by(size_of::<Register>()) {
                Self::store(get(rust, at), rust, gpu, at);
            }
            Native::copy(rust.add(whole), gpu.add(whole), len - whole);
        }
    }
}

#[inline(always)]
unsafe fn register(recipe: &Recipe, [a, b, c, d]: &[Word; 4], rust: *mut u8) -> Register {
    // SAFETY: the plan vouches for each offset, with the width that its variant names.
    unsafe {
        match recipe {
            Recipe::Load { offset } => get(rust, *offset),
            Recipe::LoadThree { offset } => Native::clear_last(get(rust, *offset)),
            Recipe::Halves(low, high) => {
                Native::join_low_halves(half(low, a, b, rust), half(high, c, d, rust))
            }
        }
    }
}

/// The two lanes, in the low half of the result.
#[inline(always)]
unsafe fn half(half: &Half, a: &Word, b: &Word, rust: *mut u8) -> Register {
    // SAFETY: as in `register`.
    unsafe {
        match half {
            Half::Zero => Native::from_word(0),
            Half::Load { offset } => Native::from_half(get(rust, *offset)),
            Half::Zip { first, second, lane } => {
                let first = get(rust, *first);
                let second = match second {
                    Some(second) => get(rust, *second),
                    None => Native::from_word(0),
                };
                let pairs =
                    if *lane < 2 { Native::zip_low(first, second) } else { Native::zip_high(first, second) };
                if lane % 2 == 0 { pairs } else { Native::high_half(pairs) }
            }
            Half::Words => {
                Native::zip_low(Native::from_word(word(a, rust)), Native::from_word(word(b, rust)))
            }
        }
    }
}
