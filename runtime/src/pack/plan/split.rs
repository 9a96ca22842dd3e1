//! Cuts the output into loops over array elements and short straight stretches.

use super::MAX_STEPS;
use crate::layout::rules::{self, REGISTER};
use crate::layout::verbatim::is_verbatim;
use crate::types::{Parts, Type};

const MAX_STRAIGHT: usize = MAX_STEPS * REGISTER;

/// A cache line, which is also the widest store.
const LINE: usize = 64;

/// Output bytes `start..end` of a value of type `ty`. Both are multiples of a register.
#[derive(Clone, Copy)]
pub(in crate::pack) struct Stretch {
    pub(in crate::pack) ty: Type,
    pub(in crate::pack) start: usize,
    pub(in crate::pack) end: usize,
}

/// A loop over the tiles of an array. A tile is a few whole elements, with their padding.
#[derive(Clone, Copy)]
pub(in crate::pack) struct Repeat {
    /// The array's first tile. Every other is packed alike.
    pub(in crate::pack) tile: Stretch,
    pub(in crate::pack) count: usize,
    pub(in crate::pack) source_start: usize,
    pub(in crate::pack) source_step: usize,
    pub(in crate::pack) start: usize,
}

#[derive(Clone, Copy)]
pub(in crate::pack) enum Split {
    Straight,
    /// `len` bytes that are the same in Rust.
    Copy {
        source_start: usize,
        start: usize,
        len: usize,
    },
    Repeat(Repeat),
    /// Two stretches that meet at this byte.
    At(usize),
}

/// How many elements make a tile: enough to fill whole cache lines, if that stays short.
pub(in crate::pack) const fn tile_len(stride: usize) -> usize {
    let mut elements = 1;
    while !(elements * stride).is_multiple_of(LINE) {
        elements *= 2;
    }
    if elements * stride <= 2 * MAX_STRAIGHT { elements } else { 1 }
}

impl Stretch {
    pub(in crate::pack) const fn len(&self) -> usize {
        self.end - self.start
    }

    /// Cuts near the middle, so that the depth of the cuts grows only with their logarithm.
    pub(in crate::pack) const fn split(self) -> Split {
        if self.len() <= MAX_STRAIGHT {
            return Split::Straight;
        }
        if self.start == 0 && is_verbatim(self.ty, self.end) {
            return Split::Copy { source_start: 0, start: 0, len: self.end };
        }
        let middle = self.start + self.len() / 2 / LINE * LINE;
        let Some(repeat) = self.repeat_around(middle) else {
            return Split::At(middle);
        };
        let (start, len) = (repeat.start, repeat.count * repeat.tile.len());
        if start > self.start {
            Split::At(start)
        } else if start + len < self.end {
            Split::At(start + len)
        } else if is_verbatim(repeat.tile.ty, rules::whole_registers(repeat.tile.ty.size())) {
            Split::Copy { source_start: repeat.source_start, start, len }
        } else {
            Split::Repeat(repeat)
        }
    }

    /// The outermost array at byte `point` that has enough tiles in this stretch for a loop.
    const fn repeat_around(self, point: usize) -> Option<Repeat> {
        let (mut ty, mut at, mut source) = (self.ty, 0, 0);
        while point < at + ty.size() {
            match ty.parts() {
                Parts::Lines(_) => break,
                Parts::Members(layout) => {
                    let index = layout.first_member_after(point - at);
                    if index == layout.members().len() || at + layout.members()[index].offset() > point {
                        break;
                    }
                    let member = &layout.members()[index];
                    (ty, at, source) = (member.ty(), at + member.offset(), source + member.source_offset);
                }
                Parts::Elements { element, len, source_stride } => {
                    let stride = rules::stride(element);
                    // The next member may sit in the last element's padding.
                    let whole = if element.size() == stride { len } else { len - 1 };
                    let inside = (self.end - at) / stride;
                    let first = self.start.saturating_sub(at).div_ceil(stride);
                    let elements = (if whole < inside { whole } else { inside }).saturating_sub(first);
                    let tile_len = tile_len(stride);
                    let (tile, count) =
                        (Stretch { ty, start: 0, end: tile_len * stride }, elements / tile_len);
                    if count >= 2 && count * tile.len() > MAX_STRAIGHT {
                        return Some(Repeat {
                            tile,
                            count,
                            source_start: source + first * source_stride,
                            source_step: tile_len * source_stride,
                            start: at + first * stride,
                        });
                    }
                    let index = (point - at) / stride;
                    (ty, at, source) = (element, at + index * stride, source + index * source_stride);
                }
            }
        }
        None
    }
}
