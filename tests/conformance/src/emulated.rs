//! Wide vectors in plain Rust, so that the plans for AVX2 and AVX-512 are tested on any CPU.

use gpu_constants::__private::{Wide, Widened};

type Lanes8 = Widened<Vector<8>>;
pub type Lanes16 = Widened<Vector<16>, Lanes8>;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Vector<const N: usize>([u32; N]);

impl<const N: usize> Wide for Vector<N> {
    unsafe fn splat(word: u32) -> Self {
        Self([word; N])
    }

    unsafe fn load_masked(source: *const u8, mask: u16) -> Self {
        let read = |lane: usize| {
            // SAFETY: the caller vouches for the lanes of the mask.
            u32::from_le_bytes(unsafe { source.wrapping_add(4 * lane).cast::<[u8; 4]>().read() })
        };
        Self(std::array::from_fn(|lane| if mask >> lane & 1 == 1 { read(lane) } else { 0xbad }))
    }

    unsafe fn permute(self, order: &[u32; 16]) -> Self {
        Self(std::array::from_fn(|lane| self.0[order[lane] as usize]))
    }

    unsafe fn blend(self, other: Self, mask: u16) -> Self {
        Self(std::array::from_fn(|lane| if mask >> lane & 1 == 1 { other.0[lane] } else { self.0[lane] }))
    }
}
