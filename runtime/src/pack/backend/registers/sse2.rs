//! SSE2.

#![expect(unsafe_op_in_unsafe_fn, reason = "each body is one intrinsic of the target's baseline")]

#[cfg(target_arch = "x86")]
use core::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as arch;

use super::{Lanes, Native, Register};

impl Lanes for Native {
    type Register = arch::__m128i;

    const STREAMS: bool = true;

    #[inline(always)]
    unsafe fn from_word(word: u32) -> Register {
        arch::_mm_cvtsi32_si128(word.cast_signed())
    }

    #[inline(always)]
    unsafe fn from_half(half: u64) -> Register {
        arch::_mm_set_epi64x(0, half.cast_signed())
    }

    #[inline(always)]
    unsafe fn clear_last(a: Register) -> Register {
        arch::_mm_and_si128(a, arch::_mm_setr_epi32(-1, -1, -1, 0))
    }

    #[inline(always)]
    unsafe fn zip_low(a: Register, b: Register) -> Register {
        arch::_mm_unpacklo_epi32(a, b)
    }

    #[inline(always)]
    unsafe fn zip_high(a: Register, b: Register) -> Register {
        arch::_mm_unpackhi_epi32(a, b)
    }

    #[inline(always)]
    unsafe fn high_half(a: Register) -> Register {
        arch::_mm_unpackhi_epi64(a, a)
    }

    #[inline(always)]
    unsafe fn join_low_halves(a: Register, b: Register) -> Register {
        arch::_mm_unpacklo_epi64(a, b)
    }

    #[inline(always)]
    unsafe fn stream(a: Register, to: *mut u8) {
        arch::_mm_stream_si128(to.cast(), a);
    }

    #[inline(always)]
    unsafe fn prefetch(line: *const u8) {
        arch::_mm_prefetch::<{ arch::_MM_HINT_T0 }>(line.cast());
    }

    #[inline(always)]
    unsafe fn fence() {
        arch::_mm_sfence();
    }
}
