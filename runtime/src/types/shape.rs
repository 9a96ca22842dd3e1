//! Where a Rust type keeps its scalars. No layout rule and no attribute changes this.

use super::{Convention, Enumeration, Order, Scalar};
use crate::layout::Layout;

/// A Rust type's description of itself.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Shape {
    /// A primitive.
    Scalar(Scalar),
    /// An enum or a set of flags.
    Enumeration(&'static Enumeration),
    /// One line of 2 to 4 lanes.
    Vector(Grid),
    /// Each line is a row or a column, as `order` says.
    Matrix { grid: Grid, order: Order, convention: Option<Convention> },
    /// `[T; N]`, where `source_stride` is the size of `T`.
    Array { element: &'static Shape, len: usize, source_stride: usize },
    /// A struct that derives `GpuConstants`.
    Struct(&'static Layout),
    /// Stands in for a type that is no `GpuField`, until the checks refuse it by its field's name.
    Unsupported,
}

impl Shape {
    pub(crate) const fn innermost(&self) -> &Self {
        let mut shape = self;
        while let Self::Array { element, .. } = shape {
            shape = element;
        }
        shape
    }
}

/// Scalars at regular distances in Rust's memory.
///
/// A `bool` is the lowest bit of its first byte, which holds for SIMD masks too.
#[derive(Clone, Copy)]
pub struct Grid {
    pub(crate) scalar: Scalar,
    pub(crate) lines: usize,
    pub(crate) lanes: usize,
    pub(crate) line_stride: usize,
    pub(crate) lane_stride: usize,
    /// The type is made of 16-byte blocks with no uninitialised byte, so that any 32-bit scalar
    /// may be fetched by loading its whole block.
    pub(crate) in_blocks: bool,
    /// Each `bool` is a 32-bit SIMD mask.
    pub(crate) is_mask: bool,
    /// The bytes of a line that hold no scalar may be uninitialised.
    pub(crate) has_padding: bool,
}

impl Grid {
    /// `lanes` primitives in a row.
    #[inline]
    pub(crate) const fn vector(scalar: Scalar, lanes: usize) -> Self {
        let lane_stride = if scalar.is_bool() { 1 } else { scalar.size() };
        let line_stride = lanes * lane_stride;
        Self {
            scalar,
            lines: 1,
            lanes,
            line_stride,
            lane_stride,
            in_blocks: line_stride == 16,
            is_mask: false,
            has_padding: false,
        }
    }

    pub(crate) const fn with_padding(self) -> Self {
        Self { in_blocks: false, has_padding: true, ..self }
    }

    /// Whether the two lines are stored alike.
    pub(crate) const fn is_like(&self, other: &Self) -> bool {
        self.scalar as u8 == other.scalar as u8
            && self.lanes == other.lanes
            && self.line_stride == other.line_stride
            && self.is_mask == other.is_mask
            && self.has_padding == other.has_padding
    }

    /// `lines` of this vector in a row.
    #[inline]
    pub(crate) const fn times(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    #[inline]
    pub(crate) const fn transposed(self) -> Self {
        Self {
            lines: self.lanes,
            lanes: self.lines,
            line_stride: self.lane_stride,
            lane_stride: self.line_stride,
            ..self
        }
    }

    #[inline]
    pub(crate) const fn source_offset(&self, line: usize, lane: usize) -> usize {
        line * self.line_stride + lane * self.lane_stride
    }
}
