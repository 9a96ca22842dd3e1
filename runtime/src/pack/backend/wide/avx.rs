//! AVX2 and AVX-512.

#![expect(unsafe_op_in_unsafe_fn, reason = "each body is the intrinsic that `Wide` describes")]

use core::arch::x86_64::{self as arch, __m256i, __m512i};

use super::{MAX_LANES, Wide, Widened};

pub(in crate::pack) type Avx2 = Widened<__m256i>;
pub(in crate::pack) type Avx512 = Widened<__m512i, Avx2>;

/// AVX2 takes a mask as the top bit of each lane.
#[inline]
#[target_feature(enable = "avx2")]
fn top_bits(mask: u16) -> __m256i {
    let shifts = arch::_mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24);
    arch::_mm256_sllv_epi32(arch::_mm256_set1_epi32(mask.into()), shifts)
}

impl Wide for __m256i {
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn splat(word: u32) -> Self {
        arch::_mm256_set1_epi32(word.cast_signed())
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn load_masked(source: *const u8, mask: u16) -> Self {
        arch::_mm256_maskload_epi32(source.cast(), top_bits(mask))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn permute(self, order: &[u32; MAX_LANES]) -> Self {
        arch::_mm256_permutevar8x32_epi32(self, arch::_mm256_loadu_si256(order.as_ptr().cast()))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn blend(self, other: Self, mask: u16) -> Self {
        arch::_mm256_blendv_epi8(self, other, arch::_mm256_srai_epi32::<31>(top_bits(mask)))
    }
}

impl Wide for __m512i {
    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn splat(word: u32) -> Self {
        arch::_mm512_set1_epi32(word.cast_signed())
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn load_masked(source: *const u8, mask: u16) -> Self {
        // A short load needs no mask register, and seldom straddles two cache lines.
        match mask {
            0x0f => arch::_mm512_zextsi128_si512(arch::_mm_loadu_si128(source.cast())),
            0xff => arch::_mm512_zextsi256_si512(arch::_mm256_loadu_si256(source.cast())),
            _ => arch::_mm512_maskz_loadu_epi32(mask, source.cast()),
        }
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn permute(self, order: &[u32; MAX_LANES]) -> Self {
        arch::_mm512_permutexvar_epi32(arch::_mm512_loadu_si512(order.as_ptr().cast()), self)
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn blend(self, other: Self, mask: u16) -> Self {
        arch::_mm512_mask_blend_epi32(mask, self, other)
    }
}
