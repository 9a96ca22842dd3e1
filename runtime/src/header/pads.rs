//! The members that only take up room, so that a compiler puts the others where they belong.

use std::format;
use std::string::String;
use std::vec::Vec;

use crate::layout::rules::{self, Footprint, REGISTER, Rule};
use crate::layout::{Layout, Member};
use crate::types::Scalar;

/// One line of a struct's body.
pub(super) enum Entry {
    Member(&'static Member),
    Pad(Pad),
}

#[derive(Clone, Copy)]
pub(super) struct Pad {
    pub(super) offset: usize,
    pub(super) scalar: Scalar,
    pub(super) lanes: usize,
    /// More than 1 makes it an array.
    pub(super) count: usize,
}

impl Pad {
    /// The largest pad between `free` and `target`.
    fn between(layout: &Layout, rule: Rule, free: usize, target: usize) -> Self {
        let (register, word) = (rules::whole_registers(free), free.next_multiple_of(4));
        let scalars = |offset, scalar: Scalar, count| Self { offset, scalar, lanes: 1, count };
        match rule {
            // Scalars, which raise no struct's alignment.
            Rule::C | Rule::Relaxed430 => {
                let is_words = (free | target | layout.footprint().alignment).is_multiple_of(4);
                let scalar = if is_words { Scalar::U32 } else { Scalar::U16 };
                scalars(free, scalar, (target - free) / scalar.size())
            }
            // Whole registers come first and skip the rest of the current one, since SPIR-V would
            // not put a pad in an array's tail as Direct3D does.
            _ if register + REGISTER <= target => {
                let scalar = if let Rule::Registers = rule { Scalar::F32 } else { Scalar::U32 };
                Self { offset: register, scalar, lanes: 4, count: (target - register) / REGISTER }
            }
            Rule::Cbuffer if word + 4 <= target => {
                let end = target.min(rules::whole_registers(word + 1));
                Self { offset: word, scalar: Scalar::U32, lanes: (end - word) / 4, count: 1 }
            }
            Rule::Cbuffer => scalars(free, Scalar::U16, 1),
            _ => scalars(free, Scalar::U32, 1),
        }
    }

    /// `[3]`, or nothing if it is no array.
    pub(super) fn brackets(self) -> String {
        if self.count > 1 { format!("[{}]", self.count) } else { String::new() }
    }

    pub(super) fn footprint(self, rule: Rule) -> Footprint {
        let element = Footprint::of_vector(rule, self.scalar.size(), self.lanes);
        if self.count > 1 { element.times(self.count) } else { element }
    }
}

/// Adds pads from `free` on, for as long as `lacks` says that what comes next would start too soon.
fn fill(
    layout: &Layout,
    rule: Rule,
    mut free: usize,
    target: usize,
    lacks: impl Fn(usize) -> bool,
) -> Vec<Pad> {
    let mut pads = Vec::new();
    while lacks(free) {
        let pad = Pad::between(layout, rule, free, target);
        free = pad.offset + pad.footprint(rule).size;
        pads.push(pad);
    }
    pads
}

/// The pads that make `rule` put a `member` at `offset`.
pub(super) fn before(layout: &Layout, rule: Rule, free: usize, member: Footprint, offset: usize) -> Vec<Pad> {
    // FXC does not align a struct to the doubles in it, so in C's rule no gap is left to the compiler.
    fill(
        layout,
        rule,
        free,
        offset,
        |free| if let Rule::C = rule { free } else { member.place(free).offset } < offset,
    )
}

/// The pads after the last member.
pub(super) fn at_end(layout: &Layout) -> Vec<Pad> {
    let rule = Rule::of(layout.kind());
    let end = if let Rule::Relaxed430 = rule { layout.contents_end() } else { layout.end() };
    let pads_own_tail = matches!(rule, Rule::Std140 | Rule::Registers);
    fill(
        layout,
        rule,
        layout.members_end(),
        end,
        |free| if pads_own_tail { rules::whole_registers(free) } else { free } < end,
    )
}

/// The members, with the pads that the layout's own rule needs.
pub(super) fn entries(layout: &Layout) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, member) in layout.members().iter().enumerate() {
        let pads = before(
            layout,
            member.ty().rule(),
            layout.free_before(index),
            Footprint::of(member.ty()),
            member.offset(),
        );
        entries.extend(pads.into_iter().map(Entry::Pad).chain([Entry::Member(member)]));
    }
    entries.extend(at_end(layout).into_iter().map(Entry::Pad));
    entries
}
