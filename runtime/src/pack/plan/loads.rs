//! What a wide load brings. Each `u16` here has one bit for a lane.

use super::readable::Readable;
use super::{MAX_LANES, MAX_STEPS, REGISTER_LANES, Word};

/// The 16-lane loads of a stretch: their offsets, and their lanes.
pub(super) struct Loads {
    /// A step has at most two sources a register.
    list: [(usize, u16); 2 * MAX_STEPS],
    len: usize,
}

impl Loads {
    pub(super) const NONE: Self = Self { list: [(0, 0); _], len: 0 };

    /// The offset of the latest load that spans the word at `word`.
    pub(super) const fn holding(&self, word: usize) -> Option<usize> {
        let mut index = self.len;
        while index > 0 {
            index -= 1;
            if lane_of(word, self.list[index].0, MAX_LANES).is_some() {
                return Some(self.list[index].0);
            }
        }
        None
    }

    /// Adds a load, and returns all the lanes that are taken at its offset.
    pub(super) const fn merge(&mut self, offset: usize, mask: u16) -> u16 {
        let mut index = 0;
        while index < self.len && self.list[index].0 != offset {
            index += 1;
        }
        self.len += (index == self.len) as usize;
        self.list[index] = (offset, self.list[index].1 | mask);
        self.list[index].1
    }
}

/// The words of a vector that still need a load.
pub(super) struct Wanted {
    pub(super) offsets: [usize; MAX_LANES],
    pub(super) outputs: u16,
    lanes: usize,
}

impl Wanted {
    /// The `words` that are loaded as they are, and the lanes of those that are converted.
    pub(super) const fn among(words: &[Word]) -> (Self, u16) {
        let (mut wanted, mut converted) = (Self { offsets: [0; _], outputs: 0, lanes: words.len() }, 0);
        let mut lane = 0;
        while lane < words.len() {
            match words[lane] {
                Word::Zero => {}
                Word::Bits { offset, .. } => {
                    (wanted.offsets[lane], wanted.outputs) = (offset, wanted.outputs | 1 << lane);
                }
                _ => converted |= 1 << lane,
            }
            lane += 1;
        }
        (wanted, converted)
    }

    /// The lane whose word comes first in Rust.
    pub(super) const fn lowest(&self) -> usize {
        let (mut lowest, mut rest) = (self.outputs.trailing_zeros() as usize, self.outputs);
        while rest != 0 {
            let lane = rest.trailing_zeros() as usize;
            if self.offsets[lane] < self.offsets[lowest] {
                lowest = lane;
            }
            rest &= rest - 1;
        }
        lowest
    }

    pub(super) const fn catch(&self, offset: usize) -> Catch {
        let (mut catch, mut rest) = (Catch { offset, outputs: 0, loaded: 0 }, self.outputs);
        while rest != 0 {
            let output = rest.trailing_zeros();
            if let Some(lane) = lane_of(self.offsets[output as usize], offset, self.lanes) {
                catch.outputs |= 1 << output;
                catch.loaded |= 1 << lane;
            }
            rest &= rest - 1;
        }
        catch
    }
}

/// The wanted words that a load at `offset` has: their lanes in the output, and in the load.
#[derive(Clone, Copy)]
pub(super) struct Catch {
    pub(super) offset: usize,
    pub(super) outputs: u16,
    pub(super) loaded: u16,
}

impl Catch {
    /// Starts earlier if that puts the words in lanes that no other load has `taken`: best of all
    /// with the first in its output lane, `first`, which may spare the permute.
    pub(super) const fn beside(self, taken: u16, first: usize, lanes: usize) -> Self {
        let slack = lanes - self.lanes_used();
        let mut shift = if first <= slack && self.loaded << first & taken == 0 { first } else { 0 };
        while self.loaded << shift & taken != 0 {
            if shift == slack {
                return self;
            }
            shift += 1;
        }
        Self { offset: self.offset.wrapping_sub(4 * shift), loaded: self.loaded << shift, ..self }
    }

    /// The lanes of a plain load, if its bytes are all `readable`; else only those that are needed.
    pub(super) const fn mask(self, readable: Readable, lanes: usize) -> u16 {
        let plain = match self.lanes_used() {
            _ if lanes < MAX_LANES => lanes,
            ..=REGISTER_LANES => REGISTER_LANES,
            used => used.next_power_of_two(),
        };
        if readable.holds(self.offset, 4 * plain) { u16::MAX >> (MAX_LANES - plain) } else { self.loaded }
    }

    const fn lanes_used(self) -> usize {
        MAX_LANES - self.loaded.leading_zeros() as usize
    }
}

/// Where a load at `offset` has the word at `word`.
const fn lane_of(word: usize, offset: usize, lanes: usize) -> Option<usize> {
    let distance = word.wrapping_sub(offset);
    if distance < 4 * lanes && distance.is_multiple_of(4) { Some(distance / 4) } else { None }
}
