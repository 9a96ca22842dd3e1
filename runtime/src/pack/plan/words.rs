//! Finds where each 32-bit word of the output comes from.

use super::readable::Readable;
use super::{MAX_STEPS, REGISTER_LANES, Stretch};
use crate::layout::rules::{self, REGISTER};
use crate::types::{Grid, Parts, Scalar, Type};

/// The source of one output word. Offsets are bytes from the start of the Rust value.
#[derive(Clone, Copy)]
pub enum Word {
    Zero,
    /// Four bytes as they are. With a `lane`, they are that lane of 16 bytes that may all be read.
    Bits {
        offset: usize,
        lane: Option<usize>,
        /// What else may be read around them.
        readable: Readable,
    },
    /// The lowest bit of a byte.
    Bool {
        offset: usize,
        is_mask: bool,
        /// What `true` becomes.
        truth: u32,
    },
    /// A 32-bit integer, as the nearest float.
    Float {
        offset: usize,
        is_signed: bool,
    },
    /// 16-bit scalars that are not neighbours in Rust, or that have padding beside them.
    Shorts {
        low: Option<usize>,
        high: Option<usize>,
    },
}

type Words = [Word; MAX_STEPS * REGISTER_LANES];

/// The words of a straight stretch, then zeros.
pub(super) const fn sources(stretch: Stretch) -> Words {
    let mut words = [Word::Zero; _];
    visit(&mut words, &stretch, stretch.ty, 0, 0, Readable::NOTHING);
    words
}

/// Visits only what overlaps the stretch, so that a long array costs no more than a short one.
const fn visit(words: &mut Words, stretch: &Stretch, ty: Type, at: usize, source: usize, readable: Readable) {
    let skipped = stretch.start.saturating_sub(at);
    match ty.parts() {
        Parts::Lines(grid) => {
            visit_grid(words, stretch, ty, &grid, at, source, readable.or_value(ty.shape, source));
        }
        Parts::Elements { element, len, source_stride } => {
            let stride = rules::stride(element);
            let (mut index, reached) = (skipped / stride, (stretch.end - at).div_ceil(stride));
            let end = if reached < len { reached } else { len };
            // Only the elements in the stretch: as a tile, it is also run at both ends of the array.
            let readable = readable.or_elements(
                element.shape,
                source_stride,
                end.saturating_sub(index),
                source + index * source_stride,
            );
            while index < end {
                visit(words, stretch, element, at + index * stride, source + index * source_stride, readable);
                index += 1;
            }
        }
        Parts::Members(layout) => {
            let readable = readable.or_value(ty.shape, source);
            let mut members = layout.members().split_at(layout.first_member_after(skipped)).1;
            while let [member, rest @ ..] = members
                && at + member.offset() < stretch.end
            {
                visit(
                    words,
                    stretch,
                    member.ty(),
                    at + member.offset(),
                    source + member.source_offset,
                    readable,
                );
                members = rest;
            }
        }
    }
}

const fn visit_grid(
    words: &mut Words,
    stretch: &Stretch,
    ty: Type,
    grid: &Grid,
    at: usize,
    source: usize,
    readable: Readable,
) {
    // Const evaluation is slow at calls, so there are none for each scalar of the common kinds.
    let (size, is_bool) = (grid.scalar.size(), grid.scalar.is_bool());
    let (stride, to_float) = (rules::line_stride(ty.rule(), grid), ty.converts_to_float(grid.scalar));
    let truth = if to_float { 1_f32.to_bits() } else { 1 };
    let mut line = 0;
    while line < grid.lines {
        let (mut to, mut within) = (at + line * stride, grid.source_offset(line, 0));
        let end = to + grid.lanes * size;
        while to < end {
            let mut part = 0;
            while part < size {
                if stretch.start <= to + part && to + part < stretch.end {
                    let (index, offset) = (to + part - stretch.start, source + within + part);
                    words[index / 4] = if size == 2 {
                        with_short(words[index / 4], index % 4 == 2, offset)
                    } else if is_bool {
                        Word::Bool { offset, is_mask: grid.is_mask, truth }
                    } else if to_float {
                        Word::Float { offset, is_signed: matches!(grid.scalar, Scalar::I32) }
                    } else {
                        let lane = if grid.in_blocks { Some((within + part) % REGISTER / 4) } else { None };
                        Word::Bits { offset, lane, readable }
                    };
                }
                part += 4;
            }
            (to, within) = (to + size, within + grid.lane_stride);
        }
        line += 1;
    }
}

/// Scalars are visited in ascending order, so a low half comes before its high half.
const fn with_short(word: Word, is_high: bool, offset: usize) -> Word {
    match word {
        _ if !is_high => Word::Shorts { low: Some(offset), high: None },
        Word::Shorts { low: Some(low), .. } if low + 2 == offset => {
            Word::Bits { offset: low, lane: None, readable: Readable::NOTHING }
        }
        Word::Shorts { low, .. } => Word::Shorts { low, high: Some(offset) },
        _ => Word::Shorts { low: None, high: Some(offset) },
    }
}
