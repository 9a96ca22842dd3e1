//! Random values of one corpus struct, with the type erased.

use std::slice;

use fastrand::Rng;
use gpu_constants::__private::{InstructionSet, pack_slice_on, pack_slice_plainly, pack_slice_with};
use gpu_constants::{GpuConstants, PackError, pack_slice};

use crate::emulated::Lanes16;
use crate::guarded::Guarded;
use crate::sample::{Sample, Sampler};
use crate::valgrind;

/// A way to pack a slice.
#[derive(Clone, Copy, Debug)]
pub enum Way {
    /// The public function, which chooses for itself.
    Default,
    /// The scalar reference.
    Plain,
    /// One instruction set.
    Forced(InstructionSet),
    /// The AVX-512 plan, carried out in plain Rust.
    Emulated,
}

impl Way {
    /// Those that this CPU can run.
    pub fn available() -> impl Iterator<Item = Self> {
        let emulated = cfg!(target_arch = "x86_64").then_some(Self::Emulated);
        InstructionSet::available().map(Self::Forced).chain([Self::Default, Self::Plain]).chain(emulated)
    }
}

/// The public interface, over a few values whose Rust padding is not zero, and that end at a guard page.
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
    let len = count * size_of::<T>();
    let mut memory = Guarded::new(len);
    memory.end(len).fill(0xa5);
    let start = memory.end(len).as_mut_ptr();
    let mut sampler = Sampler { rng: Rng::with_seed(seed), drawn: Vec::new() };
    let mut scalars = Vec::new();
    valgrind::forbid_what_is_left(start, len, || {
        for index in 0..count {
            // SAFETY: this is room for one value, and a page's end is aligned for any.
            unsafe { T::fill(start.cast::<T>().add(index), &mut sampler) };
            scalars.push(std::mem::take(&mut sampler.drawn));
        }
    });
    // SAFETY: `fill` initialised every field that needs it, and the memory is kept beside the slice.
    let values = unsafe { slice::from_raw_parts(start.cast::<T>(), count) };
    (Box::new(Held { values, _memory: memory }), scalars)
}

struct Held<T: 'static> {
    values: &'static [T],
    _memory: Guarded,
}

impl<T: GpuConstants> Values for Held<T> {
    fn pack(&self) -> Vec<u8> {
        self.values[0].pack().to_vec()
    }

    fn pack_into(&self, destination: &mut [u8]) -> Result<(), PackError> {
        self.values[0].pack_into(destination)
    }

    fn pack_slice(&self, way: Way, stride: usize, destination: &mut [u8]) -> Result<(), PackError> {
        match way {
            Way::Default => pack_slice(self.values, stride, destination),
            Way::Plain => pack_slice_plainly(self.values, stride, destination),
            Way::Forced(set) => pack_slice_on(set, self.values, stride, destination),
            // SAFETY: the emulation needs no instructions.
            Way::Emulated if cfg!(target_arch = "x86_64") => unsafe {
                pack_slice_with::<Lanes16, T>(self.values, stride, destination.into())
            },
            Way::Emulated => unreachable!("only x86-64 makes such plans"),
        }
    }

    fn repack(&self, bytes: &[u8]) -> Vec<u8> {
        T::unpack(bytes).expect("the bytes are a whole struct").pack().to_vec()
    }
}
