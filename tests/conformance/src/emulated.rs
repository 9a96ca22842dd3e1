//! Wide vectors in plain Rust, so that the plans for AVX2 and AVX-512 are tested on any CPU.

use gpu_constants::__private::{Wide, Widened};

type Lanes8 = Widened<Vector<8>>;
pub type Lanes16 = Widened<Vector<16>, Lanes8>;

#[derive(Clone, Copy)]
pub struct Vector<const N: usize>([u32; N]);

impl<const N: usize> Wide for Vector<N> {
    const LANES: usize = N;

    unsafe fn load_masked(source: *const u8, mask: u16) -> Self {
        let read = |lane: usize| {
            // SAFETY: the caller vouches for the lanes of the mask.
            u32::from_le_bytes(unsafe { source.wrapping_add(4 * lane).cast::<[u8; 4]>().read() })
        };
        Self(std::array::from_fn(|lane| if mask >> lane & 1 == 1 { read(lane) } else { 0 }))
    }

    unsafe fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] | other.0[lane]))
    }

    unsafe fn permute(self, order: &[u32; 16]) -> Self {
        Self(std::array::from_fn(|lane| self.0[order[lane] as usize]))
    }

    unsafe fn store(self, destination: *mut u8) {
        // SAFETY: the caller vouches for the room.
        unsafe { destination.cast::<[u32; N]>().write_unaligned(self.0) }
    }
}
