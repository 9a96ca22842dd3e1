//! NEON.

#![expect(unsafe_op_in_unsafe_fn, reason = "each body is one intrinsic of the target's baseline")]

use core::arch::aarch64 as arch;

use super::{Lanes, Native, Register};

impl Lanes for Native {
    type Register = arch::uint32x4_t;

    #[inline(always)]
    unsafe fn from_word(word: u32) -> Register {
        arch::vsetq_lane_u32::<0>(word, arch::vdupq_n_u32(0))
    }

    #[inline(always)]
    unsafe fn from_half(half: u64) -> Register {
        arch::vcombine_u32(arch::vcreate_u32(half), arch::vcreate_u32(0))
    }

    #[inline(always)]
    unsafe fn clear_last(a: Register) -> Register {
        arch::vsetq_lane_u32::<3>(0, a)
    }

    #[inline(always)]
    unsafe fn zip_low(a: Register, b: Register) -> Register {
        arch::vzip1q_u32(a, b)
    }

    #[inline(always)]
    unsafe fn zip_high(a: Register, b: Register) -> Register {
        arch::vzip2q_u32(a, b)
    }

    #[inline(always)]
    unsafe fn high_half(a: Register) -> Register {
        arch::vcombine_u32(arch::vget_high_u32(a), arch::vget_high_u32(a))
    }

    #[inline(always)]
    unsafe fn join_low_halves(a: Register, b: Register) -> Register {
        arch::vcombine_u32(arch::vget_low_u32(a), arch::vget_low_u32(b))
    }
}
