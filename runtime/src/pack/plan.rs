//! Works out, in const evaluation, which loads, shuffles and stores pack a type.
//!
//! `split` cuts the output into loops and short straight stretches. For each stretch, `words` finds
//! the source of every 32-bit word, and `gather` or `register` turns those into one step a store.
//! Nothing here touches memory, and no step reads a byte that Rust may leave uninitialised.

mod gather;
mod loads;
mod readable;
mod register;
mod split;
mod words;

pub use gather::MAX_LANES;
pub(super) use gather::{Gather, Source};
pub(super) use register::{Half, Recipe, Register};
pub(super) use split::{LINE, MAX_STRAIGHT, Repeat, Split, Stretch, Tiling};
pub(super) use words::Word;

use self::loads::Loads;
use crate::layout::rules::REGISTER;

/// The most registers in a straight stretch.
pub(super) const MAX_STEPS: usize = 16;

/// The 32-bit lanes of a register.
pub(super) const REGISTER_LANES: usize = REGISTER / 4;

/// One store, at byte `at` of the output.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "a constant cannot box")]
pub enum Step {
    Register(Register),
    /// Only this many bytes of it, at the end of a stretch.
    Part(Register, usize),
    Wide {
        at: usize,
        gather: Gather,
    },
    Done,
}

pub(super) struct Steps {
    pub(super) list: [Step; MAX_STEPS],
    pub(super) len: usize,
}

/// Plans a straight stretch in ascending order, each store as wide as it can be up to `max_lanes`.
pub(super) const fn steps(stretch: Stretch, max_lanes: usize, overreads: bool) -> Steps {
    let sources = words::sources(stretch);
    let mut steps = Steps { list: [Step::Done; MAX_STEPS], len: 0 };
    let (mut loads, mut at) = (Loads::NONE, stretch.start);
    while at < stretch.end {
        let (words, left) = (sources.split_at((at - stretch.start) / 4).1, stretch.end - at);
        let (step, lanes) = if left < REGISTER {
            (Step::Part(Register::plan(at, words, false), left), REGISTER_LANES)
        } else {
            widest_step(words.split_at(left / 4).0, at, max_lanes, overreads, &mut loads)
        };
        steps.list[steps.len] = step;
        steps.len += 1;
        at += 4 * lanes;
    }
    let mut index = 0;
    while index < steps.len {
        if let Step::Wide { gather, .. } = &mut steps.list[index] {
            gather.share(&mut loads);
        }
        index += 1;
    }
    steps
}

const fn widest_step(
    words: &[Word],
    at: usize,
    mut lanes: usize,
    overreads: bool,
    loads: &mut Loads,
) -> (Step, usize) {
    while lanes > REGISTER_LANES {
        if lanes <= words.len()
            && let Some(mut gather) = Gather::plan(words.split_at(lanes).0, loads)
        {
            gather.share(loads);
            return (Step::Wide { at, gather }, lanes);
        }
        lanes /= 2;
    }
    (Step::Register(Register::plan(at, words, overreads)), REGISTER_LANES)
}
