//! How to build a wide vector: masked loads into disjoint lanes, then one permute.
//!
//! The masks keep Rust's padding unread, and leave the zeros that the output's padding needs.

use super::Word;

pub(in crate::pack) const MAX_LANES: usize = 16;

/// Beyond this many loads, narrower stores are faster.
const MAX_LOADS: usize = 4;

#[derive(Clone, Copy)]
pub struct Gather {
    pub(in crate::pack) lanes: usize,
    /// Those with an empty mask are unused.
    pub(in crate::pack) loads: [Load; MAX_LOADS],
    /// For each output lane, the loaded lane that it takes.
    pub(in crate::pack) order: [u32; MAX_LANES],
}

#[derive(Clone, Copy)]
pub(in crate::pack) struct Load {
    /// The byte of lane 0. It may lie before the value, and has then wrapped around.
    pub(in crate::pack) offset: usize,
    /// One bit for each lane to load.
    pub(in crate::pack) mask: u16,
}

impl Gather {
    pub(super) const fn plan(words: &[Word]) -> Option<Self> {
        let lanes = words.len();
        let mut gather = Self { lanes, loads: [Load { offset: 0, mask: 0 }; _], order: [0; _] };
        // One bit for each output lane that still needs a load, and each loaded lane in use.
        let (mut pending, mut taken) = (0_u32, 0_u32);
        let mut sources = [0; MAX_LANES];
        let mut lane = 0;
        while lane < lanes {
            match words[lane] {
                Word::Bits { offset, .. } => (sources[lane], pending) = (offset, pending | 1 << lane),
                Word::Zero => {}
                Word::Bool { .. } | Word::Shorts { .. } => return None,
            }
            lane += 1;
        }
        let zeros = !pending;

        let mut count = 0;
        while pending != 0 {
            if count == MAX_LOADS {
                return None;
            }
            // The lowest source left goes to the first free lane, and takes along all that fit.
            let offset = lowest(&sources, pending).wrapping_sub(4 * taken.trailing_ones() as usize);
            let load = &mut gather.loads[count];
            load.offset = offset;
            let mut rest = pending;
            while rest != 0 {
                let output = rest.trailing_zeros() as usize;
                rest &= rest - 1;
                let distance = sources[output].wrapping_sub(offset);
                if distance < 4 * lanes && distance.is_multiple_of(4) && taken & 1 << (distance / 4) == 0 {
                    let bit = 1_u16 << (distance / 4);
                    gather.order[output] = bit.trailing_zeros();
                    load.mask |= bit;
                    taken |= bit as u32;
                    pending &= !(1 << output);
                }
            }
            count += 1;
        }

        // A zero takes a lane that no load filled: its own if it can, which may spare the permute.
        let mut lane = 0_u32;
        while (lane as usize) < lanes {
            if zeros & 1 << lane != 0 {
                gather.order[lane as usize] =
                    if taken & 1 << lane == 0 { lane } else { taken.trailing_ones() };
            }
            lane += 1;
        }
        Some(gather)
    }
}

const fn lowest(sources: &[usize; MAX_LANES], mut among: u32) -> usize {
    let mut lowest = usize::MAX;
    while among != 0 {
        let source = sources[among.trailing_zeros() as usize];
        if source < lowest {
            lowest = source;
        }
        among &= among - 1;
    }
    lowest
}
