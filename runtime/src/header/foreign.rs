//! What a compiler that follows another rule would make of a struct's HLSL. This only decides which
//! pins and guards a header needs; no byte is packed by it.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::pads::{self, Entry};
use crate::layout::rules::{self, Footprint, Rule};
use crate::layout::{Layout, Member};
use crate::types::{LayoutKind, Parts, Type};

/// The rule, of those that may read this layout's HLSL, that packs the tightest. Such a layout
/// states its members' offsets, where the others have pads.
pub(super) fn pinned_against(kind: LayoutKind) -> Option<Rule> {
    match kind {
        LayoutKind::Portable => Some(Rule::Cbuffer),
        // Under `-fvk-use-dx-layout`.
        LayoutKind::PushConstants => Some(Rule::C),
        _ => None,
    }
}

/// The lines of the struct that every HLSL compiler sees.
pub(super) fn hlsl_entries(layout: &Layout) -> Vec<Entry> {
    if pinned_against(layout.kind()).is_none() {
        return pads::entries(layout);
    }
    layout
        .members()
        .iter()
        .map(Entry::Member)
        .chain(pads::at_end(layout).into_iter().map(Entry::Pad))
        .collect()
}

pub(super) fn footprint(ty: Type, rule: Rule) -> Footprint {
    Reading { rule, difference: None }.ty(ty, "")
}

/// The first place where `rule` parts from the layout's own, as a sentence.
pub(super) fn difference(layout: &Layout, rule: Rule) -> Option<String> {
    let mut reading = Reading { rule, difference: None };
    let stride = reading.structure(layout).stride();
    if layout.kind() == LayoutKind::Structured {
        reading.compare_strides(layout.name(), stride, layout.size());
    }
    reading.difference
}

struct Reading {
    rule: Rule,
    difference: Option<String>,
}

impl Reading {
    fn structure(&mut self, layout: &Layout) -> Footprint {
        let (mut free, mut alignment) = (0, 1);
        for entry in hlsl_entries(layout) {
            let (footprint, offset) = match entry {
                Entry::Member(member) => self.member(layout, member, free),
                Entry::Pad(pad) => {
                    let (footprint, size) = (pad.footprint(self.rule), layout.size());
                    let rules::Placement { offset, end, .. } = footprint.place(free);
                    self.note(end > size, || {
                        format!("{}'s padding would end at byte {end}, past its {size}", layout.name())
                    });
                    (footprint, offset)
                }
            };
            (free, alignment) = (offset + footprint.size, alignment.max(footprint.alignment));
        }
        Footprint::of_struct(self.rule, free, alignment)
    }

    fn member(&mut self, layout: &Layout, member: &Member, free: usize) -> (Footprint, usize) {
        let path = format!("{}.{}", layout.name(), member.name());
        let footprint = self.ty(member.ty(), &path);
        let offset = if pinned_against(layout.kind()).is_some() {
            member.offset()
        } else {
            footprint.place(free).offset
        };
        self.note(offset != member.offset(), || {
            format!("{path} would be at offset {offset}, not {}", member.offset())
        });
        (footprint, offset)
    }

    fn ty(&mut self, ty: Type, path: &str) -> Footprint {
        match ty.parts() {
            Parts::Lines(grid) => {
                if grid.lines > 1 {
                    self.compare_strides(
                        path,
                        rules::line_stride(self.rule, &grid),
                        rules::line_stride(ty.rule(), &grid),
                    );
                }
                Footprint::of_lines(self.rule, &grid)
            }
            Parts::Elements { element, len, .. } => {
                let footprint = self.ty(element, path);
                if len > 1 {
                    self.compare_strides(path, footprint.stride(), rules::stride(element));
                }
                footprint.times(len)
            }
            Parts::Members(layout) => self.structure(layout),
        }
    }

    fn compare_strides(&mut self, path: &str, theirs: usize, ours: usize) {
        self.note(theirs != ours, || format!("{path} would have a stride of {theirs}, not {ours}"));
    }

    fn note(&mut self, differs: bool, sentence: impl FnOnce() -> String) {
        if differs {
            self.difference.get_or_insert_with(sentence);
        }
    }
}
