//! How to build a wide vector: a few loads, each permuted and blended into its lanes.
//!
//! The two widths are slow at different things. A load of 16 lanes nearly always straddles two cache
//! lines, so steps share loads. Eight lanes are permuted slowly, so loads share a permute.

use super::Word;
use super::loads::{Catch, Loads, Wanted};

pub const MAX_LANES: usize = 16;

#[derive(Clone, Copy)]
pub struct Gather {
    pub(in crate::pack) lanes: usize,
    /// Each with one bit for every output lane that it fills. The other lanes are zero.
    pub(in crate::pack) sources: [Option<(Source, u16)>; MAX_LANES / 2],
    /// For each output lane, the lane that it takes from its source.
    pub(in crate::pack) order: [u32; MAX_LANES],
}

#[derive(Clone, Copy)]
pub(in crate::pack) enum Source {
    /// The lanes of `mask`, from byte `offset`, which may lie before the value and has then wrapped around.
    Load {
        offset: usize,
        mask: u16,
    },
    Word(Word),
}

impl Gather {
    /// `None` where it would take over two sources a register, and narrower stores are faster.
    pub(super) const fn plan(words: &[Word], earlier: &Loads) -> Option<Self> {
        let lanes = words.len();
        let mut gather = Self { lanes, sources: [None; _], order: [0; _] };
        let (mut wanted, mut converted) = Wanted::among(words);
        let (mut count, mut taken) = (0, 0);
        while wanted.outputs | converted != 0 {
            if count == lanes / 2 {
                return None;
            }
            let first =
                if wanted.outputs == 0 { converted.trailing_zeros() as usize } else { wanted.lowest() };
            let (mut source, mut outputs) = (Source::Word(words[first]), 1 << first);
            if let Word::Bits { offset, readable, .. } = words[first] {
                let shared = if lanes == MAX_LANES { earlier.holding(offset) } else { None };
                let mut catch = wanted.catch(if let Some(start) = shared { start } else { offset });
                if shared.is_some() || catch.outputs != outputs {
                    if lanes < MAX_LANES {
                        catch = catch.beside(taken, first, lanes);
                    }
                    gather.note_order(&wanted, catch);
                    source = Source::Load { offset: catch.offset, mask: catch.mask(readable, lanes) };
                    (outputs, taken) = (catch.outputs, taken | catch.loaded);
                }
            }
            gather.sources[count] = Some((source, outputs));
            wanted.outputs &= !outputs;
            converted &= !outputs;
            count += 1;
        }
        Some(gather)
    }

    /// Adds this step's loads to those of the stretch, and takes on the lanes that others need of
    /// them. After a second round all equal loads have equal masks, and the optimiser makes each once.
    pub(super) const fn share(&mut self, loads: &mut Loads) {
        let mut sources = self.sources.as_mut_slice();
        while let [Some((source, _)), rest @ ..] = sources {
            if let (MAX_LANES, Source::Load { offset, mask }) = (self.lanes, source) {
                *mask = loads.merge(*offset, *mask);
            }
            sources = rest;
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "a lane is below 16")]
    const fn note_order(&mut self, wanted: &Wanted, Catch { offset, mut outputs, .. }: Catch) {
        while outputs != 0 {
            let output = outputs.trailing_zeros() as usize;
            self.order[output] = (wanted.offsets[output].wrapping_sub(offset) / 4) as u32;
            outputs &= outputs - 1;
        }
    }
}
