//! AVX2 and AVX-512.

#![expect(unsafe_op_in_unsafe_fn, reason = "each body is the intrinsic that `Wide` describes")]

use core::arch::x86_64::{self as arch, __m256i, __m512i};

use super::{Gather, Wide, Widened, wide_step};

pub(in crate::pack) type Avx2 = Widened<__m256i>;
pub(in crate::pack) type Avx512 = Widened<__m512i, Avx2>;

impl Wide for __m256i {
    const LANES: usize = 8;

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn load_masked(source: *const u8, mask: u16) -> Self {
        // The instruction looks at the top bit of each lane.
        let shifts = arch::_mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24);
        arch::_mm256_maskload_epi32(
            source.cast(),
            arch::_mm256_sllv_epi32(arch::_mm256_set1_epi32(mask.into()), shifts),
        )
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn or(self, other: Self) -> Self {
        arch::_mm256_or_si256(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn permute(self, order: &[u32; 16]) -> Self {
        arch::_mm256_permutevar8x32_epi32(self, arch::_mm256_loadu_si256(order.as_ptr().cast()))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn store(self, destination: *mut u8) {
        arch::_mm256_storeu_si256(destination.cast(), self);
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn step(gather: &Gather, source: *const u8, destination: *mut u8) {
        wide_step::<Self>(gather, source, destination);
    }
}

impl Wide for __m512i {
    const LANES: usize = 16;

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn load_masked(source: *const u8, mask: u16) -> Self {
        arch::_mm512_maskz_loadu_epi32(mask, source.cast())
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn or(self, other: Self) -> Self {
        arch::_mm512_or_si512(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn permute(self, order: &[u32; 16]) -> Self {
        arch::_mm512_permutexvar_epi32(arch::_mm512_loadu_si512(order.as_ptr().cast()), self)
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn store(self, destination: *mut u8) {
        arch::_mm512_storeu_si512(destination.cast(), self);
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn step(gather: &Gather, source: *const u8, destination: *mut u8) {
        wide_step::<Self>(gather, source, destination);
    }
}
