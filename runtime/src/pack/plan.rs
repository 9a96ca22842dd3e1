//! Works out, in const evaluation, which loads, shuffles and stores pack a type.
//!
//! `split` cuts the output into loops and short straight stretches. For each stretch, `words` finds
//! the source of every 32-bit word, and `gather` or `register` turns those into one step a store.
//! Nothing here touches memory, and no step reads a byte that Rust may leave uninitialised.

mod gather;
mod register;
mod split;
mod words;

pub(super) use gather::Gather;
pub(super) use register::{Half, Recipe};
pub(super) use split::{Repeat, Split, Stretch, tile_len};
pub(super) use words::Word;

use crate::layout::rules::REGISTER;

/// The most registers in a straight stretch.
pub(super) const MAX_STEPS: usize = 16;

/// The 32-bit lanes of a register.
pub(super) const REGISTER_LANES: usize = REGISTER / 4;

/// One store, at byte `at` of the output.
#[derive(Clone, Copy)]
pub enum Step {
    Register { at: usize, recipe: Recipe },
    Wide { at: usize, gather: Gather },
    Done,
}

pub(super) struct Steps {
    pub(super) list: [Step; MAX_STEPS],
    pub(super) len: usize,
}

/// Plans a straight stretch in ascending order, each store as wide as it can be up to `max_lanes`.
pub(super) const fn steps(stretch: Stretch, max_lanes: usize) -> Steps {
    let sources = words::sources(stretch);
    let mut rest = sources.split_at(stretch.len() / 4).0;
    let mut steps = Steps { list: [Step::Done; MAX_STEPS], len: 0 };
    while !rest.is_empty() {
        let (step, lanes) = widest_step(rest, stretch.end - 4 * rest.len(), max_lanes);
        steps.list[steps.len] = step;
        steps.len += 1;
        rest = rest.split_at(lanes).1;
    }
    steps
}

const fn widest_step(words: &[Word], at: usize, mut lanes: usize) -> (Step, usize) {
    while lanes > REGISTER_LANES {
        if lanes <= words.len()
            && let Some(gather) = Gather::plan(words.split_at(lanes).0)
        {
            return (Step::Wide { at, gather }, lanes);
        }
        lanes /= 2;
    }
    (Step::Register { at, recipe: Recipe::plan(words) }, REGISTER_LANES)
}
