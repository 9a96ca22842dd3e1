//! Carries out one step of a plan. The kernels are written once, over `Lanes` and `Wide`.
//!
//! Every step is a constant, so each `match` here folds away once it is inlined.

#![expect(clippy::inline_always, reason = "a step is only cheap once its constants have folded")]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx;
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

use core::marker::PhantomData;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) use avx::{Avx2, Avx512};

use super::plan::{Gather, Half, REGISTER_LANES, Recipe, Step, Word};

/// An instruction set, as the packer uses it.
pub trait Backend {
    /// The 32-bit lanes of its widest store.
    const LANES: usize;

    /// # Safety
    ///
    /// The CPU has the instructions, and `step` was planned for at most `LANES` and for the value
    /// at `source`, whose output starts at `destination`.
    unsafe fn step(step: &Step, source: *const u8, destination: *mut u8);
}

/// The 128-bit instructions that every CPU of the target has.
pub struct Native;

/// Four 32-bit lanes. The one module that fits the target implements this for `Native`. The
/// methods are `unsafe` only because intrinsics are; every CPU of the target has them.
trait Lanes {
    type Register: Copy;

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
}

type Register = <Native as Lanes>::Register;

/// Needs the value to be initialised, at any alignment.
#[inline(always)]
unsafe fn load<T>(source: *const u8, offset: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe { source.add(offset).cast::<T>().read_unaligned() }
}

impl Backend for Native {
    const LANES: usize = REGISTER_LANES;

    // Where nothing is optimised, nothing folds, and a copy for each step only slows the build.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    unsafe fn step(step: &Step, source: *const u8, destination: *mut u8) {
        if let Step::Register { at, recipe } = step {
            // SAFETY: the plan keeps its reads in the value's scalars and its store in the output.
            unsafe { destination.add(*at).cast::<Register>().write_unaligned(register(recipe, source)) }
        }
    }
}

#[inline(always)]
unsafe fn register(recipe: &Recipe, source: *const u8) -> Register {
    // SAFETY: the plan vouches for each offset, with the width that its variant names.
    unsafe {
        match recipe {
            Recipe::Load { offset } => load(source, *offset),
            Recipe::LoadThree { offset } => Native::clear_last(load(source, *offset)),
            Recipe::Halves(low, high) => Native::join_low_halves(half(low, source), half(high, source)),
        }
    }
}

/// The two lanes, in the low half of the result.
#[inline(always)]
unsafe fn half(half: &Half, source: *const u8) -> Register {
    // SAFETY: as in `register`.
    unsafe {
        match half {
            Half::Load { offset } => Native::from_half(load(source, *offset)),
            Half::Zip { first, second, lane } => {
                let first = load(source, *first);
                let second = match second {
                    Some(second) => load(source, *second),
                    None => Native::from_word(0),
                };
                let pairs =
                    if *lane < 2 { Native::zip_low(first, second) } else { Native::zip_high(first, second) };
                if lane % 2 == 0 { pairs } else { Native::high_half(pairs) }
            }
            Half::Words(a, b) => {
                Native::zip_low(Native::from_word(word(a, source)), Native::from_word(word(b, source)))
            }
        }
    }
}

#[inline(always)]
unsafe fn word(word: &Word, source: *const u8) -> u32 {
    // SAFETY: as in `register`.
    unsafe {
        match *word {
            Word::Zero => 0,
            Word::Bits { offset, .. } => load(source, offset),
            Word::Bool { offset } => u32::from(load::<u8>(source, offset) & 1),
            Word::Shorts { low, high } => short(low, source) | short(high, source) << 16,
        }
    }
}

#[inline(always)]
unsafe fn short(offset: Option<usize>, source: *const u8) -> u32 {
    let Some(offset) = offset else { return 0 };
    // SAFETY: as in `register`.
    u32::from(unsafe { load::<u16>(source, offset) })
}

/// A vector wider than a register.
///
/// # Safety
///
/// Each method needs the CPU to have its instructions.
#[doc(hidden)]
pub trait Wide: Copy {
    const LANES: usize;

    /// Reads only the lanes whose bit is set, and gives zero in the others.
    unsafe fn load_masked(source: *const u8, mask: u16) -> Self;
    #[must_use]
    unsafe fn or(self, other: Self) -> Self;
    /// Lane `i` of the result is lane `order[i]`.
    #[must_use]
    unsafe fn permute(self, order: &[u32; 16]) -> Self;
    unsafe fn store(self, destination: *mut u8);

    /// Overridden only to compile the kernel with the vector's instructions enabled.
    unsafe fn step(gather: &Gather, source: *const u8, destination: *mut u8) {
        // SAFETY: the caller's promise.
        unsafe { wide_step::<Self>(gather, source, destination) }
    }
}

/// The back end `Narrower`, with the wider vector `V` as well.
pub struct Widened<V, Narrower = Native>(PhantomData<(V, Narrower)>);

impl<V: Wide, Narrower: Backend> Backend for Widened<V, Narrower> {
    const LANES: usize = V::LANES;

    #[inline(always)]
    unsafe fn step(step: &Step, source: *const u8, destination: *mut u8) {
        // SAFETY: the masks keep the reads in the value's scalars, and the store is in the output.
        unsafe {
            match step {
                Step::Wide { at, gather } if gather.lanes == V::LANES => {
                    V::step(gather, source, destination.add(*at));
                }
                _ => Narrower::step(step, source, destination),
            }
        }
    }
}

#[inline(always)]
unsafe fn wide_step<V: Wide>(gather: &Gather, source: *const u8, destination: *mut u8) {
    let [first, second, third, fourth] = &gather.loads;
    // SAFETY: the plan vouches for each lane that a mask selects.
    unsafe {
        let mut lanes = V::load_masked(source.wrapping_add(first.offset), first.mask);
        macro_rules! add {
            ($($load:ident)*) => {$(
                if $load.mask != 0 {
                    lanes = lanes.or(V::load_masked(source.wrapping_add($load.offset), $load.mask));
                }
            )*};
        }
        add!(second third fourth);
        lanes.permute(&gather.order).store(destination);
    }
}
