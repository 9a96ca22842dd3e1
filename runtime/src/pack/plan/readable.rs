//! The bytes of a Rust value that are sure to be initialised, so that a load may take them along.

use crate::types::{Enumeration, Shape};

/// Bytes `start..end` of the Rust value.
#[derive(Clone, Copy)]
pub struct Readable {
    start: usize,
    end: usize,
}

impl Readable {
    pub(super) const NOTHING: Self = Self { start: 0, end: 0 };

    pub(super) const fn holds(self, offset: usize, len: usize) -> bool {
        self.start <= offset && offset.saturating_add(len) <= self.end
    }

    /// This range if it has any bytes; else that of the `shape` at `offset`.
    pub(super) const fn or_value(self, shape: &Shape, offset: usize) -> Self {
        if self.start < self.end {
            self
        } else {
            Self { start: offset, end: offset + initialised_len(shape) }
        }
    }

    /// The same for `count` array elements.
    pub(super) const fn or_elements(
        self,
        element: &'static Shape,
        source_stride: usize,
        count: usize,
        offset: usize,
    ) -> Self {
        if initialised_len(element) == source_stride {
            self.or_value(&Shape::Array { element, len: count, source_stride }, offset)
        } else {
            self
        }
    }
}

/// How long a value is without its padding, if all of that is at its end; else 0.
const fn initialised_len(shape: &Shape) -> usize {
    match *shape {
        Shape::Scalar(scalar) if scalar.is_bool() => 1,
        Shape::Scalar(scalar) | Shape::Enumeration(&Enumeration { scalar, .. }) => scalar.size(),
        Shape::Vector(grid) | Shape::Matrix { grid, .. } if !grid.has_padding => {
            grid.lines * grid.line_stride
        }
        Shape::Array { element, len, source_stride } if initialised_len(element) == source_stride => {
            len * source_stride
        }
        Shape::Struct(layout) => {
            let (mut members, mut sum, mut end) = (layout.members(), 0, 0);
            while let [member, rest @ ..] = members {
                let len = initialised_len(member.ty.shape);
                if len == 0 {
                    return 0;
                }
                sum += len;
                if member.source_offset + len > end {
                    end = member.source_offset + len;
                }
                members = rest;
            }
            // Fields do not overlap, so then they leave no gap.
            if sum == end { end } else { 0 }
        }
        _ => 0,
    }
}
