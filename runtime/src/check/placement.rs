//! `offset`, `size`, `pad_to` and the size limit.

use super::{has_layout, is_settled};
use crate::layout::rules::{self, MAX_SIZE, REGISTER, Rule};
use crate::layout::{Layout, Member};
use crate::text::Piece::{Noun, Number, Str};
use crate::text::Text;
use crate::types::Kind;

const OVER_LIMIT: &str = "but a constant buffer holds at most 65536 bytes (4096 registers)";

pub(super) const fn is_where_expected(member: &Member) -> bool {
    match member.expected_offset {
        Some(expected) => expected == member.offset(),
        None => true,
    }
}

/// The rest of a sentence about the member.
pub(super) const fn member_fault(layout: &Layout, index: usize) -> Option<Text> {
    let member = &layout.members()[index];
    let crosses_limit = member.end() > MAX_SIZE && layout.free_before(index) <= MAX_SIZE;
    if (is_where_expected(member) && !crosses_limit) || !is_settled(layout, index) || !has_layout(member) {
        return None;
    }
    Some(match member.expected_offset {
        Some(expected) if !crosses_limit => Text::format(
            "is at offset {}, but `#[gpu(offset = {})]` expects {}: {}",
            &[
                Number(member.offset()),
                Number(expected),
                Number(expected),
                Str(why_not_at(layout, index, expected).as_str()),
            ],
        ),
        _ => Text::format(
            "ends at byte {}, {}. Shorten or split the struct; each array element takes whole 16-byte registers, so four scalars to an element waste the least",
            &[Number(member.end()), Str(OVER_LIMIT)],
        ),
    })
}

/// The rule that keeps a member from `expected`, and the fix.
const fn why_not_at(layout: &Layout, index: usize, expected: usize) -> Text {
    let member = &layout.members()[index];
    let (ty, free) = (Noun(member.ty()), layout.free_before(index));
    let previous = Str(layout.members()[index.saturating_sub(1)].rust_name());
    let reorder = Text::format("Reorder the fields", &[]);
    let (rule, fix) = match rules::place(expected, member.ty()).rule {
        _ if expected < free => {
            (Text::format("`{}`, before it, ends at {}", &[previous, Number(free)]), reorder)
        }
        Rule::NoCrossing => {
            (Text::format("{} at {} would cross a 16-byte register", &[ty, Number(expected)]), reorder)
        }
        Rule::Aligned(bytes) => (Text::format("{} aligns to {} bytes", &[ty, Number(bytes)]), reorder),
        Rule::StartsRegister => {
            let noun = match member.ty().kind() {
                Kind::Array { .. } => "an array",
                Kind::Struct(_) => "a struct",
                _ => "a matrix",
            };
            (Text::format("{} always starts a 16-byte register", &[Str(noun)]), reorder)
        }
        Rule::Packed => {
            let rule = if member.pad_before > 0 {
                Text::format(
                    "`pad_before = {}` counts from byte {}",
                    &[Number(member.pad_before), Number(free)],
                )
            } else if index == 0 {
                Text::format("the first member starts the struct", &[])
            } else {
                Text::format(
                    "`{}`, before it, ends at {}, and nothing pads its own tail",
                    &[previous, Number(free)],
                )
            };
            (rule, Text::format("Move it with `#[gpu(pad_before = {})]`", &[Number(expected - free)]))
        }
    };
    Text::format(
        "{}. {}, or write `offset = {}` if the shader has it there",
        &[Str(rule.as_str()), Str(fix.as_str()), Number(member.offset())],
    )
}

/// The rest of a sentence about the struct.
pub(super) const fn struct_fault(layout: &Layout) -> Option<Text> {
    let fault = match (pad_to_fault(layout), layout.expected_size) {
        (Some(fault), _) => fault,
        (None, Some(expected)) if expected != layout.size() => size_fault(layout, expected),
        _ => return None,
    };
    if is_settled(layout, layout.members().len()) { Some(fault) } else { None }
}

const fn pad_to_fault(layout: &Layout) -> Option<Text> {
    let Some(end) = layout.pad_to else { return None };
    let reason = if end > MAX_SIZE {
        Text::format("{}. Pad it to less", &[Str(OVER_LIMIT)])
    } else if end < layout.members_end() {
        Text::format(
            "but its members already end at byte {}, and padding cannot shrink it. Remove a field, or pad it to {} or more",
            &[Number(layout.members_end()), Number(layout.members_end().next_multiple_of(4))],
        )
    } else if end % 4 != 0 {
        Text::format("but padding comes in 4-byte members. Pad it to {}", &[Number(end.next_multiple_of(4))])
    } else {
        return None;
    };
    Some(Text::format("has `pad_to = {}`, {}", &[Number(end), Str(reason.as_str())]))
}

const fn size_fault(layout: &Layout, expected: usize) -> Text {
    let last = Str(layout.members()[layout.members().len() - 1].rust_name());
    let cause = match layout.pad_to {
        Some(end) => Text::format("`pad_to` ends it at {}", &[Number(end)]),
        None => Text::format("its last member, `{}`, ends at {}", &[last, Number(layout.members_end())]),
    };
    let fix = if expected.is_multiple_of(REGISTER) && expected >= layout.members_end() && expected <= MAX_SIZE
    {
        Text::format("Extend it with `#[gpu(pad_to = {})]`", &[Number(expected)])
    } else {
        Text::format("Change the fields", &[])
    };
    Text::format(
        "is {} bytes, but `#[gpu(size = {})]` expects {}: {}, and a buffer is whole 16-byte registers. {}, or write `size = {}` if the shader agrees",
        &[
            Number(layout.size()),
            Number(expected),
            Number(expected),
            Str(cause.as_str()),
            Str(fix.as_str()),
            Number(layout.size()),
        ],
    )
}
