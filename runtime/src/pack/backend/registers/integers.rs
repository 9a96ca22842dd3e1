//! Plain integers, for targets with no 128-bit instructions.

use super::{Lanes, Native, Register};

impl Lanes for Native {
    type Register = [u32; 4];

    #[inline(always)]
    unsafe fn from_word(word: u32) -> Register {
        [word, 0, 0, 0]
    }

    #[inline(always)]
    unsafe fn from_half(half: u64) -> Register {
        bytemuck::cast([half, 0])
    }

    #[inline(always)]
    unsafe fn clear_last(a: Register) -> Register {
        [a[0], a[1], a[2], 0]
    }

    #[inline(always)]
    unsafe fn zip_low(a: Register, b: Register) -> Register {
        [a[0], b[0], a[1], b[1]]
    }

    #[inline(always)]
    unsafe fn zip_high(a: Register, b: Register) -> Register {
        [a[2], b[2], a[3], b[3]]
    }

    #[inline(always)]
    unsafe fn high_half(a: Register) -> Register {
        [a[2], a[3], a[2], a[3]]
    }

    #[inline(always)]
    unsafe fn join_low_halves(a: Register, b: Register) -> Register {
        [a[0], a[1], b[0], b[1]]
    }
}
