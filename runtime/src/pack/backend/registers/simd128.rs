//! WebAssembly's simd128.

use core::arch::wasm32 as arch;

use super::{Lanes, Native, Register};

impl Lanes for Native {
    type Register = arch::v128;

    #[inline(always)]
    unsafe fn from_word(word: u32) -> Register {
        arch::u32x4(word, 0, 0, 0)
    }

    #[inline(always)]
    unsafe fn from_half(half: u64) -> Register {
        arch::u64x2(half, 0)
    }

    #[inline(always)]
    unsafe fn clear_last(a: Register) -> Register {
        arch::u32x4_replace_lane::<3>(a, 0)
    }

    #[inline(always)]
    unsafe fn zip_low(a: Register, b: Register) -> Register {
        arch::u32x4_shuffle::<0, 4, 1, 5>(a, b)
    }

    #[inline(always)]
    unsafe fn zip_high(a: Register, b: Register) -> Register {
        arch::u32x4_shuffle::<2, 6, 3, 7>(a, b)
    }

    #[inline(always)]
    unsafe fn high_half(a: Register) -> Register {
        arch::u64x2_shuffle::<1, 1>(a, a)
    }

    #[inline(always)]
    unsafe fn join_low_halves(a: Register, b: Register) -> Register {
        arch::u64x2_shuffle::<0, 2>(a, b)
    }
}
