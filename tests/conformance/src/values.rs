//! Random values of one corpus struct, with the type erased.

use std::mem::MaybeUninit;

use fastrand::Rng;
use gpu_constants::__private::{InstructionSet, pack_slice_on, pack_slice_with};
use gpu_constants::{GpuConstants, PackError, pack_slice};

use crate::emulated::Lanes16;
use crate::sample::{Sample, Sampler};

/// A way to pack a slice.
#[derive(Clone, Copy, Debug)]
pub enum Way {
    /// The public function, which chooses for itself.
    Default,
    /// One instruction set.
    Forced(InstructionSet),
    /// The AVX-512 plan, carried out in plain Rust.
    Emulated,
}

impl Way {
    /// Those that this CPU can run.
    pub fn available() -> impl Iterator<Item = Self> {
        let forced = InstructionSet::ALL.into_iter().filter(|set| set.is_available()).map(Self::Forced);
        forced.chain([Self::Default, Self::Emulated])
    }
}

/// The public interface, over a few values whose Rust padding is not zero.
pub trait Values {
    /// `pack` of the first value.
    fn pack(&self) -> Vec<u8>;
    /// `pack_into` of the first value.
    #[expect(clippy::missing_errors_doc, reason = "passes on the library's")]
    fn pack_into(&self, destination: &mut [u8]) -> Result<(), PackError>;
    /// `pack_slice` of all the values.
    #[expect(clippy::missing_errors_doc, reason = "passes on the library's")]
    fn pack_slice(&self, way: Way, stride: usize, destination: &mut [u8]) -> Result<(), PackError>;
    /// `unpack`, then `pack`.
    fn repack(&self, bytes: &[u8]) -> Vec<u8>;
}

/// The values, and for each the bytes of its scalars in the order of the case's probes.
pub type Drawn = (Box<dyn Values>, Vec<Vec<Vec<u8>>>);

pub(crate) fn draw<T: GpuConstants + Sample + 'static>(seed: u64, count: usize) -> Drawn {
    let mut memory = Box::<[T]>::new_uninit_slice(count);
    let mut sampler = Sampler { rng: Rng::with_seed(seed), drawn: Vec::new() };
    let mut scalars = Vec::new();
    for place in memory.iter_mut().map(MaybeUninit::as_mut_ptr) {
        // SAFETY: `place` is room for one value.
        unsafe {
            place.write_bytes(0xa5, 1);
            T::fill(place, &mut sampler);
        }
        scalars.push(std::mem::take(&mut sampler.drawn));
    }
    // SAFETY: `fill` initialised every field that needs it.
    (Box::new(unsafe { memory.assume_init() }), scalars)
}

impl<T: GpuConstants> Values for Box<[T]> {
    fn pack(&self) -> Vec<u8> {
        self[0].pack().to_vec()
    }

    fn pack_into(&self, destination: &mut [u8]) -> Result<(), PackError> {
        self[0].pack_into(destination)
    }

    fn pack_slice(&self, way: Way, stride: usize, destination: &mut [u8]) -> Result<(), PackError> {
        match way {
            Way::Default => pack_slice(self, stride, destination),
            Way::Forced(set) => pack_slice_on(set, self, stride, destination),
            // SAFETY: the emulation needs no instructions.
            Way::Emulated => unsafe { pack_slice_with::<Lanes16, T>(self, stride, destination.into()) },
        }
    }

    fn repack(&self, bytes: &[u8]) -> Vec<u8> {
        T::unpack(bytes).expect("the bytes are a whole struct").pack().to_vec()
    }
}
