//! Compares contenders' outputs, then times them.

use std::hint::black_box;
use std::mem::MaybeUninit;

use gpu_constants::__private::InstructionSet;
use gpu_constants_bench::timing::nanoseconds;

const PAGE: usize = 4096;

/// Packs some data, behind an indirect call so that nothing is hoisted out of the timing.
pub type Packer = Box<dyn Fn(&mut [u8])>;

/// The ways that one library has of doing a job. The fastest counts.
pub type Forms = Vec<Packer>;

/// Every source starts a page, so that all contenders meet the caches alike.
pub fn packer<T: 'static>(value: T, pack: impl Fn(&T, &mut [u8]) + 'static) -> Packer {
    #[repr(align(4096))]
    struct OnPage<T>(T);
    let value = Box::new(OnPage(value));
    Box::new(move |destination| pack(&value.0, destination))
}

/// As `packer`, for `count` values that `make` gives.
pub fn slice_packer<T: 'static>(
    count: usize,
    make: impl Fn(usize) -> T,
    pack: impl Fn(&[T], &mut [u8]) + 'static,
) -> Packer {
    let mut memory = Box::<[u8]>::new_uninit_slice(count * size_of::<T>() + PAGE);
    let start = memory.as_ptr().align_offset(PAGE);
    // SAFETY: any bytes are a `MaybeUninit`.
    let (_, places, _) = unsafe { memory[start..].align_to_mut::<MaybeUninit<T>>() };
    places[..count].iter_mut().enumerate().for_each(|(index, place)| _ = place.write(make(index)));
    Box::new(move |destination| {
        // SAFETY: that many values were written there, and `memory` lives in this closure.
        pack(unsafe { std::slice::from_raw_parts(memory.as_ptr().add(start).cast(), count) }, destination);
    })
}

/// Where the contenders write. As in mapped memory, its pages are present.
pub struct Track {
    memory: Vec<u8>,
    start: usize,
    len: usize,
    rounds: usize,
}

impl Track {
    /// `len` bytes that start `misalignment` bytes into a cache line.
    pub fn new(len: usize, misalignment: usize, rounds: usize) -> Self {
        let memory = vec![1_u8; len + 2 * PAGE];
        // Half a page from the sources, so that loads are not taken for aliases of stores.
        let start = memory.as_ptr().align_offset(PAGE) + PAGE / 2 + misalignment;
        Self { memory, start, len, rounds }
    }

    fn bytes(&mut self) -> &mut [u8] {
        &mut self.memory[self.start..][..self.len]
    }

    /// What `packer` writes over zeros.
    pub fn output(&mut self, packer: &Packer) -> Vec<u8> {
        self.bytes().fill(0);
        packer(self.bytes());
        self.bytes().to_vec()
    }

    /// Times `ours` on each of `sets`, then the fastest form of each of `others`, once all have
    /// written `expected`. What cannot run gets infinity.
    pub fn race(
        &mut self,
        label: &str,
        expected: &[u8],
        ours: &Packer,
        sets: &[InstructionSet],
        others: &[Forms],
    ) -> Vec<f64> {
        let best = InstructionSet::best();
        let can_run = |set: &InstructionSet| InstructionSet::available().any(|each| each == *set);
        let columns = sets.iter().map(|set| if can_run(set) { vec![(*set, ours)] } else { Vec::new() });
        let columns: Vec<Vec<_>> = columns
            .chain(others.iter().map(|forms| forms.iter().map(|form| (best, form)).collect()))
            .collect();
        let entrants = columns.concat();
        for (index, (set, packer)) in entrants.iter().enumerate() {
            set.choose();
            assert!(self.output(packer) == expected, "{label}: entrant {index} writes other bytes");
        }
        let (rounds, destination) = (self.rounds, self.bytes());
        let mut times = nanoseconds(entrants.len(), rounds, |index, calls| {
            let (set, packer) = entrants[index];
            set.choose();
            let packer = black_box(&**packer);
            for _ in 0..calls {
                packer(destination);
            }
        })
        .into_iter();
        columns.iter().map(|forms| times.by_ref().take(forms.len()).fold(f64::INFINITY, f64::min)).collect()
    }
}
