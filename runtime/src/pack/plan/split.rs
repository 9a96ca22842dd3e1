//! Cuts the output into loops over array elements and short straight stretches.

use super::MAX_STEPS;
use crate::layout::rules::{self, REGISTER};
use crate::layout::verbatim::is_verbatim;
use crate::types::{Parts, Type};

pub(in crate::pack) const MAX_STRAIGHT: usize = MAX_STEPS * REGISTER;

/// A cache line, which is also the widest store.
pub(in crate::pack) const LINE: usize = 64;

/// Output bytes `start..end` of a value of type `ty`.
#[derive(Clone, Copy)]
pub(in crate::pack) struct Stretch {
    pub(in crate::pack) ty: Type,
    pub(in crate::pack) start: usize,
    pub(in crate::pack) end: usize,
}

/// A loop over the tiles of an array.
#[derive(Clone, Copy)]
pub(in crate::pack) struct Repeat {
    /// The first tile, within the array. Every other is packed alike.
    pub(in crate::pack) tile: Stretch,
    pub(in crate::pack) count: usize,
    /// Where the array starts, and the bytes from one tile to the next, in Rust and in the output.
    pub(in crate::pack) source_start: usize,
    pub(in crate::pack) source_step: usize,
    pub(in crate::pack) start: usize,
    pub(in crate::pack) step: usize,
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

/// How an array is cut into tiles. A tile is as long as a few elements, but may start within one.
#[derive(Clone, Copy)]
pub(in crate::pack) struct Tiling {
    pub(in crate::pack) elements: usize,
    /// What a tile's start and length are multiples of.
    alignment: usize,
}

impl Tiling {
    /// Tiles of whole cache lines, or of the largest parts of one for which they stay short.
    pub(in crate::pack) const fn of(stride: usize, lanes: usize) -> Self {
        let mut alignment = LINE;
        loop {
            let elements = alignment >> (stride | alignment).trailing_zeros();
            if elements * stride <= MAX_STEPS * 4 * lanes || alignment == 4 {
                // About four stores at the least, which spares loop overhead and lets them share loads.
                let shortest = 4 * 4 * lanes;
                let doublings =
                    if elements * stride < shortest { (shortest / (elements * stride)).ilog2() } else { 0 };
                return Self { elements: elements << doublings, alignment };
            }
            alignment /= 2;
        }
    }
}

impl Stretch {
    pub(in crate::pack) const fn len(&self) -> usize {
        self.end - self.start
    }

    /// Cuts near the middle, so that the depth of the cuts grows only with their logarithm.
    pub(in crate::pack) const fn split(self, lanes: usize) -> Split {
        if self.len() <= MAX_STRAIGHT {
            return Split::Straight;
        }
        if self.start == 0 && is_verbatim(self.ty, self.end) {
            return Split::Copy { source_start: 0, start: 0, len: self.end };
        }
        let middle = self.start + self.len() / 2 / LINE * LINE;
        let Some(repeat) = self.repeat_around(middle, lanes) else {
            return Split::At(middle);
        };
        let Repeat { tile, source_start, .. } = repeat;
        let (start, len) = (repeat.start + tile.start, repeat.count * repeat.step);
        if start > self.start {
            Split::At(start)
        } else if start + len < self.end {
            Split::At(start + len)
        } else if is_verbatim(tile.ty, tile.ty.size()) {
            Split::Copy { source_start: source_start + tile.start, start, len }
        } else {
            Split::Repeat(repeat)
        }
    }

    /// The outermost array at byte `point` that has enough tiles in this stretch for a loop.
    const fn repeat_around(self, point: usize, lanes: usize) -> Option<Repeat> {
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
                Parts::Elements { element, source_stride, .. } => {
                    let stride = rules::stride(element);
                    let Tiling { elements, alignment } = Tiling::of(stride, lanes);
                    let start = self.start + at.saturating_sub(self.start).next_multiple_of(alignment);
                    // The next member may sit in the last element's padding.
                    let end = if at + ty.size() < self.end { at + ty.size() } else { self.end };
                    let step = elements * stride;
                    let count = end.saturating_sub(start) / step;
                    if count >= 2 && count * step > MAX_STRAIGHT {
                        let tile = Stretch { ty, start: start - at, end: start - at + step };
                        let source_step = elements * source_stride;
                        return Some(Repeat {
                            tile,
                            count,
                            source_start: source,
                            source_step,
                            start: at,
                            step,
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
