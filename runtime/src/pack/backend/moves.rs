//! Plain moves that read each field as it was written, in both directions.
//!
//! With debug assertions on, each `step` here is one function that follows the plan at run time.
//! Unoptimised, that is several times as fast as vector intrinsics, and builds sooner.

use super::registers::{self, Native};
use super::{Backend, get, put, word};
use crate::layout::rules::REGISTER;
use crate::pack::plan::{Half, Recipe, Register, Step, Word};

/// Packs a struct that may have just been computed. Overlapping loads would keep the optimiser from
/// holding such a value in registers, and would then wait for the stores that they straddle.
pub(in crate::pack) struct Moves;

impl Backend for Moves {
    type Planned = Self;

    const OVERREADS: bool = false;

    #[cfg_attr(not(debug_assertions), inline(always))]
    unsafe fn step(step: &Step, rust: *mut u8, gpu: *mut u8) {
        let Step::Register(Register { at, words, recipe }) = step else {
            // SAFETY: the caller's promise.
            return unsafe { pack_part(step, rust, gpu) };
        };
        // SAFETY: the plan keeps its reads in the value's scalars and its stores in the output.
        unsafe {
            match recipe {
                Recipe::Load { offset } => put(gpu, *at, get::<[u8; REGISTER]>(rust, *offset)),
                _ if !cfg!(debug_assertions) && suits_a_register(recipe, words) => {
                    Native::step(step, rust, gpu);
                }
                Recipe::LoadThree { offset } => {
                    put(gpu, *at, get::<u64>(rust, *offset));
                    put(gpu, *at + 8, u64::from(get::<u32>(rust, *offset + 8)));
                }
                Recipe::Halves(
                    Half::Zip { first: a, second: Some(b), lane },
                    Half::Zip { first: c, second: Some(d), lane: same },
                ) if *lane == *same => {
                    let rust = rust.wrapping_add(4 * *lane);
                    put::<[u32; 4]>(gpu, *at, [get(rust, *a), get(rust, *b), get(rust, *c), get(rust, *d)]);
                }
                Recipe::Halves(low, high) => {
                    pack_half(low, &words[0], &words[1], rust, gpu, *at);
                    pack_half(high, &words[2], &words[3], rust, gpu, *at + 8);
                }
            }
        }
    }

    /// Unoptimised, nothing comes near `memcpy`.
    #[cfg(debug_assertions)]
    unsafe fn copy(rust: *mut u8, gpu: *mut u8, len: usize) {
        // SAFETY: the caller's promise.
        unsafe { gpu.copy_from_nonoverlapping(rust, len) }
    }
}

/// Whether the fields are in vectors anyway, or one load makes the whole register.
#[inline(always)]
fn suits_a_register(recipe: &Recipe, words: &[Word; 4]) -> bool {
    matches!(
        recipe,
        Recipe::LoadThree { .. }
            | Recipe::Halves(Half::Zip { .. }, _)
            | Recipe::Halves(Half::Load { .. }, Half::Zero)
    ) || matches!(words, [_, Word::Zero, Word::Zero, Word::Zero])
}

#[inline(always)]
unsafe fn pack_half(half: &Half, first: &Word, second: &Word, rust: *mut u8, gpu: *mut u8, at: usize) {
    // SAFETY: as in `step`.
    unsafe {
        match (half, second) {
            (Half::Load { offset }, _) => put(gpu, at, get::<u64>(rust, *offset)),
            (_, Word::Zero) => put(gpu, at, u64::from(word(first, rust))),
            _ => {
                put(gpu, at, word(first, rust));
                put(gpu, at + 4, word(second, rust));
            }
        }
    }
}

/// Every back end's way with a `Step::Part`.
#[inline(always)]
pub(super) unsafe fn pack_part(step: &Step, rust: *mut u8, gpu: *mut u8) {
    let Step::Part(Register { at, words, recipe }, len) = step else { return };
    // SAFETY: as in `step`; and no store passes `len`.
    unsafe {
        let mut done = 0;
        if let (8.., Recipe::Halves(low, _)) = (*len, recipe) {
            pack_half(low, &words[0], &words[1], rust, gpu, *at);
            done = 8;
        }
        while done + 4 <= *len {
            put(gpu, *at + done, word(&words[done / 4], rust));
            done += 4;
        }
        if done < *len {
            put(gpu, *at + done, bytemuck::cast::<_, [u16; 2]>(word(&words[done / 4], rust))[0]);
        }
    }
}

/// Runs a plan backwards, and so writes every scalar of the Rust value.
pub(in crate::pack) struct Unpacking;

impl Backend for Unpacking {
    type Planned = Moves;

    #[cfg_attr(not(debug_assertions), inline(always))]
    unsafe fn step(step: &Step, rust: *mut u8, gpu: *mut u8) {
        let (Step::Register(Register { at, words, recipe }) | Step::Part(Register { at, words, recipe }, _)) =
            step
        else {
            return;
        };
        // SAFETY: the plan names only the value's scalars, and bytes of its packed form.
        unsafe {
            match recipe {
                Recipe::Load { offset } => put(rust, *offset, get::<registers::Register>(gpu, *at)),
                Recipe::LoadThree { offset } => {
                    put(rust, *offset, get::<u64>(gpu, *at));
                    put(rust, *offset + 8, get::<u32>(gpu, *at + 8));
                }
                Recipe::Halves(low, high) => {
                    unpack_half(low, &words[0], &words[1], rust, gpu, *at);
                    unpack_half(high, &words[2], &words[3], rust, gpu, *at + 8);
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn copy(rust: *mut u8, gpu: *mut u8, len: usize) {
        // SAFETY: the caller's promise.
        unsafe { rust.copy_from_nonoverlapping(gpu, len) }
    }
}

#[inline(always)]
unsafe fn unpack_half(half: &Half, first: &Word, second: &Word, rust: *mut u8, gpu: *mut u8, at: usize) {
    // SAFETY: as in `step`.
    unsafe {
        if let Half::Load { offset } = half {
            put(rust, *offset, get::<u64>(gpu, at));
        } else {
            unpack_word(first, rust, gpu, at);
            unpack_word(second, rust, gpu, at + 4);
        }
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "as a shader converts")]
#[inline(always)]
unsafe fn unpack_word(word: &Word, rust: *mut u8, gpu: *mut u8, at: usize) {
    // SAFETY: as in `step`; and each scalar gets a valid value of its type.
    unsafe {
        match *word {
            Word::Zero => {}
            Word::Bits { offset, .. } => put(rust, offset, get::<u32>(gpu, at)),
            Word::Bool { offset, is_mask, truth } => {
                // As a float, -0 is false too.
                let is_true = if truth == 1 { get::<u32>(gpu, at) != 0 } else { get::<f32>(gpu, at) != 0.0 };
                if is_mask { put(rust, offset, -i32::from(is_true)) } else { put(rust, offset, is_true) }
            }
            Word::Float { offset, is_signed: true } => put(rust, offset, get::<f32>(gpu, at) as i32),
            Word::Float { offset, is_signed: false } => put(rust, offset, get::<f32>(gpu, at) as u32),
            Word::Shorts { low, high } => {
                if let Some(offset) = low {
                    put(rust, offset, get::<u16>(gpu, at));
                }
                if let Some(offset) = high {
                    put(rust, offset, get::<u16>(gpu, at + 2));
                }
            }
        }
    }
}
