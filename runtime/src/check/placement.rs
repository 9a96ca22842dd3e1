//! `offset`, `size`, `pad_to` and the size limit.

use super::{has_layout, is_settled};
use crate::layout::rules::{self, REGISTER, Reason, Rule};
use crate::layout::{Layout, Member};
use crate::text::Piece::{Noun, Number, Str};
use crate::text::Text;
use crate::types::{Grid, Kind, LayoutKind, Parts, Type};

/// The limit, and the way out for a member that passes it.
const fn over_limit(layout: &Layout) -> (Text, &'static str) {
    let limit = Number(layout.limit());
    let (template, way_out) = match layout.kind() {
        LayoutKind::Cbuffer | LayoutKind::Portable => (
            "a constant buffer holds at most {} bytes (4096 registers)",
            "Shorten or split the struct; each array element takes whole 16-byte registers, so four scalars to an element waste the least",
        ),
        LayoutKind::Structured => (
            "an element of a structured buffer holds at most {} bytes",
            "Shorten the struct, or give its array a buffer of its own",
        ),
        LayoutKind::RootConstants => {
            ("a root signature holds at most {} bytes (64 DWORDs)", "Move some fields to a constant buffer")
        }
        LayoutKind::PushConstants if layout.max_size.is_some() => {
            ("`max_size` allows {} bytes", "Move some fields to a uniform buffer")
        }
        LayoutKind::PushConstants => (
            "Vulkan guarantees only {} bytes of push constants",
            "Move some fields to a uniform buffer, or write `#[gpu(max_size = 256)]` if your devices' `maxPushConstantsSize` allows it",
        ),
        LayoutKind::D3d9 => (
            "Direct3D 9 has 256 registers, which leaves {} bytes from the struct's first",
            "Shorten the struct, or lower its `register`; every scalar and vector takes a whole register",
        ),
        LayoutKind::WebGl => ("the `webgl` layout holds at most {} bytes", "Move some fields to a texture"),
    };
    (Text::format(template, &[limit]), way_out)
}

pub(super) const fn is_where_expected(member: &Member) -> bool {
    match member.expected_offset {
        Some(expected) => expected == member.offset(),
        None => true,
    }
}

/// The rest of a sentence about the member.
pub(super) const fn member_fault(layout: &Layout, index: usize) -> Option<Text> {
    let member = &layout.members()[index];
    if let (LayoutKind::PushConstants, Some(_)) = (layout.kind(), member.nested())
        && member.end() <= layout.limit()
        && let Some(offset) = straddling_vector(member.ty(), member.offset())
        && is_settled(layout, index + 1)
    {
        return Some(Text::format(
            "has a vector at offset {} that crosses 16 bytes, which DXC makes invalid SPIR-V of. Put that struct's vectors before its scalars",
            &[Number(offset)],
        ));
    }
    let crosses_limit = member.end() > layout.limit() && layout.free_before(index) <= layout.limit();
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
        _ => {
            let (limit, way_out) = over_limit(layout);
            Text::format(
                "ends at byte {}, but {}. {}",
                &[Number(member.end()), Str(limit.as_str()), Str(way_out)],
            )
        }
    })
}

/// A struct that aligns to less than a register can carry a vector across one, which no rule allows.
const fn straddling_vector(ty: Type, at: usize) -> Option<usize> {
    let mut index = 0;
    loop {
        let (inner, offset) = match ty.parts() {
            Parts::Lines(Grid { lines: 1, .. }) if rules::place(at, ty).offset != at => return Some(at),
            // After eight, an array's elements start at the same places in their registers again.
            Parts::Elements { element, len, .. } if index < len && index < 8 => {
                (element, index * rules::stride(element))
            }
            Parts::Members(layout) if index < layout.members().len() => {
                (layout.members()[index].ty(), layout.members()[index].offset())
            }
            _ => return None,
        };
        if let Some(found) = straddling_vector(inner, at + offset) {
            return Some(found);
        }
        index += 1;
    }
}

/// The rule that keeps a member from `expected`, and the fix.
const fn why_not_at(layout: &Layout, index: usize, expected: usize) -> Text {
    let member = &layout.members()[index];
    let (ty, free) = (Noun(member.ty()), layout.free_before(index));
    let previous = Str(layout.members()[index.saturating_sub(1)].rust_name());
    let reorder = Text::format("Reorder the fields", &[]);
    let (rule, fix) = match rules::place(expected, member.ty()).reason {
        _ if expected < free => {
            (Text::format("`{}`, before it, ends at {}", &[previous, Number(free)]), reorder)
        }
        Reason::NoCrossing => {
            (Text::format("{} at {} would cross a 16-byte register", &[ty, Number(expected)]), reorder)
        }
        Reason::Aligned(bytes) => (Text::format("{} aligns to {} bytes", &[ty, Number(bytes)]), reorder),
        Reason::StartsRegister => {
            let noun = match member.ty().kind() {
                Kind::Array { .. } => "an array",
                Kind::Struct(_) => "a struct",
                _ => "a matrix",
            };
            (Text::format("{} always starts a 16-byte register", &[Str(noun)]), reorder)
        }
        Reason::Packed => {
            let rule = if member.pad_before > 0 {
                Text::format(
                    "`pad_before = {}` counts from byte {}",
                    &[Number(member.pad_before), Number(free)],
                )
            } else if index == 0 {
                Text::format("the first member starts the struct", &[])
            } else {
                let tail = if let Rule::Cbuffer = member.ty().rule() {
                    ", and nothing pads its own tail"
                } else {
                    ""
                };
                Text::format("`{}`, before it, ends at {}{}", &[previous, Number(free), Str(tail)])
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
    let reason = if end > layout.limit() {
        Text::format("but {}. Pad it to less", &[Str(over_limit(layout).0.as_str())])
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
    let (unit, rounding) = match layout.kind() {
        _ if layout.unit() == REGISTER => (REGISTER, "a buffer is whole 16-byte registers"),
        LayoutKind::Structured => {
            (layout.footprint().alignment, "the stride is a multiple of the widest scalar")
        }
        _ => (4, "it is uploaded in whole words"),
    };
    let fix = if expected.is_multiple_of(unit)
        && expected.is_multiple_of(4)
        && expected >= layout.members_end()
        && expected <= layout.limit()
    {
        Text::format("Extend it with `#[gpu(pad_to = {})]`", &[Number(expected)])
    } else {
        Text::format("Change the fields", &[])
    };
    Text::format(
        "is {} bytes, but `#[gpu(size = {})]` expects {}: {}, and {}. {}, or write `size = {}` if the shader agrees",
        &[
            Number(layout.size()),
            Number(expected),
            Number(expected),
            Str(cause.as_str()),
            Str(rounding),
            Str(fix.as_str()),
            Number(layout.size()),
        ],
    )
}
