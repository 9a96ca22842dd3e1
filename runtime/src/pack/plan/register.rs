//! How to build one register with the 128-bit operations that every CPU has.

use super::Word;

#[derive(Clone, Copy)]
pub enum Recipe {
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
pub enum Half {
    /// 8 bytes as they are.
    Load {
        offset: usize,
    },
    /// One lane of each of two 16-byte blocks, or of one and a zero. The rows of a transposed
    /// matrix share these loads and shuffles, so the optimiser makes each once.
    Zip {
        first: usize,
        second: Option<usize>,
        lane: u8,
    },
    Words(Word, Word),
}

impl Recipe {
    /// Plans the first four of `words`.
    pub(super) const fn plan(words: &[Word]) -> Self {
        let (a, b, c, d) = (words[0], words[1], words[2], words[3]);
        if let Word::Bits { offset, lane } = a
            && is_at(b, offset + 4)
            && is_at(c, offset + 8)
        {
            if is_at(d, offset + 12) {
                return Self::Load { offset };
            }
            if matches!((lane, d), (Some(0), Word::Zero)) {
                return Self::LoadThree { offset };
            }
        }
        Self::Halves(Half::plan(a, b), Half::plan(c, d))
    }
}

impl Half {
    const fn plan(a: Word, b: Word) -> Self {
        match (a, b) {
            (Word::Bits { offset, .. }, _) if is_at(b, offset + 4) => Self::Load { offset },
            (Word::Bits { offset, lane: Some(lane) }, Word::Zero) => {
                Self::Zip { first: block(offset, lane), second: None, lane }
            }
            (
                Word::Bits { offset, lane: Some(lane) },
                Word::Bits { offset: other, lane: Some(other_lane) },
            ) if lane == other_lane => {
                Self::Zip { first: block(offset, lane), second: Some(block(other, lane)), lane }
            }
            _ => Self::Words(a, b),
        }
    }
}

const fn is_at(word: Word, expected: usize) -> bool {
    matches!(word, Word::Bits { offset, .. } if offset == expected)
}

const fn block(offset: usize, lane: u8) -> usize {
    offset - 4 * lane as usize
}
