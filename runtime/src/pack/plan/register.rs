//! How to build one register with the 128-bit operations that every CPU has.

use super::{REGISTER, REGISTER_LANES, Word};

/// The register at byte `at` of the output.
#[derive(Clone, Copy)]
pub struct Register {
    pub(in crate::pack) at: usize,
    pub(in crate::pack) words: [Word; REGISTER_LANES],
    pub(in crate::pack) recipe: Recipe,
}

#[derive(Clone, Copy)]
pub(in crate::pack) enum Recipe {
    /// 16 bytes as they are.
    Load {
        offset: usize,
    },
    /// The same with the last lane cleared, as for a `Vec3A`.
    LoadThree {
        offset: usize,
    },
    Halves(Half, Half),
}

/// Two neighbouring lanes.
#[derive(Clone, Copy)]
pub(in crate::pack) enum Half {
    Zero,
    /// 8 bytes as they are.
    Load {
        offset: usize,
    },
    /// One lane of each of two 16-byte blocks, or of one and a zero. The rows of a transposed
    /// matrix share these loads and shuffles, so the optimiser makes each once.
    Zip {
        first: usize,
        second: Option<usize>,
        lane: usize,
    },
    /// Each word on its own.
    Words,
}

impl Register {
    /// Plans the first four of `words`. With `overreads`, a load may reach into another field.
    pub(super) const fn plan(at: usize, words: &[Word], overreads: bool) -> Self {
        let words @ [a, b, c, d] = [words[0], words[1], words[2], words[3]];
        let recipe = match a {
            Word::Bits { offset, lane, readable } if is_at(b, offset + 4) && is_at(c, offset + 8) => {
                let may_read_four = matches!(lane, Some(0)) || overreads && readable.holds(offset, REGISTER);
                match d {
                    _ if is_at(d, offset + 12) => Recipe::Load { offset },
                    Word::Zero if may_read_four => Recipe::LoadThree { offset },
                    _ => Recipe::Halves(Half::Load { offset }, Half::plan(c, d)),
                }
            }
            _ => Recipe::Halves(Half::plan(a, b), Half::plan(c, d)),
        };
        Self { at, words, recipe }
    }
}

impl Half {
    const fn plan(a: Word, b: Word) -> Self {
        match (a, b) {
            (Word::Zero, Word::Zero) => Self::Zero,
            (Word::Bits { offset, .. }, _) if is_at(b, offset + 4) => Self::Load { offset },
            (Word::Bits { offset, lane: Some(lane), .. }, Word::Zero) => {
                Self::Zip { first: block(offset, lane), second: None, lane }
            }
            (
                Word::Bits { offset, lane: Some(lane), .. },
                Word::Bits { offset: other, lane: Some(other_lane), .. },
            ) if lane == other_lane => {
                Self::Zip { first: block(offset, lane), second: Some(block(other, lane)), lane }
            }
            _ => Self::Words,
        }
    }
}

const fn is_at(word: Word, expected: usize) -> bool {
    matches!(word, Word::Bits { offset, .. } if offset == expected)
}

const fn block(offset: usize, lane: usize) -> usize {
    offset - 4 * lane
}
