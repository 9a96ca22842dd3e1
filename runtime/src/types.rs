//! Field types, as Rust stores them (`Shape`) and as the shader sees them (`Type`).

mod enumeration;
mod options;
mod shape;

use core::fmt;

pub use enumeration::Enumeration;
pub use gpu_constants_hlsl::{LayoutKind, Order, Scalar};
pub use options::{Convention, Options};
pub use shape::{Grid, Shape};

use crate::GpuConstants;
use crate::layout::Layout;
use crate::layout::rules::{self, Rule};
use crate::text::{Piece, Text};

/// The HLSL type of a member: a Rust type read under the field's attributes.
#[derive(Clone, Copy)]
pub struct Type {
    pub(crate) shape: &'static Shape,
    pub(crate) options: Options,
}

/// What a [`Type`] is made of.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Kind {
    /// One number or `bool`.
    Scalar(Scalar),
    /// Such as `float3`.
    Vector {
        /// The type of each component.
        scalar: Scalar,
        /// 2, 3 or 4.
        len: usize,
    },
    /// Such as `row_major float3x4`.
    Matrix(MatrixType),
    /// Such as `float3[8]`.
    Array {
        /// The type of each element.
        element: Type,
        /// How many elements there are.
        len: usize,
        /// The bytes from the start of one element to the start of the next.
        stride: usize,
    },
    /// A nested struct.
    Struct(&'static Layout),
}

/// A matrix as the shader declares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatrixType {
    /// The type of each element.
    pub scalar: Scalar,
    /// The 3 of `float3x4`.
    pub rows: usize,
    /// The 4 of `float3x4`.
    pub columns: usize,
    /// Whether a register holds a row or a column.
    pub order: Order,
    /// The `mul` form to use; `None` for a [`Matrix`](crate::Matrix), which arrives as written.
    pub convention: Option<Convention>,
}

/// A type in the terms that placing and moving its bytes need.
#[derive(Clone, Copy)]
pub(crate) enum Parts {
    /// A scalar, vector or matrix. Each line is what one stored vector holds on the GPU.
    Lines(Grid),
    Elements {
        element: Type,
        len: usize,
        source_stride: usize,
    },
    Members(&'static Layout),
}

impl Type {
    pub(crate) const fn plain(shape: &'static Shape) -> Self {
        Self { shape, options: Options::NONE }
    }

    /// A lone field, with no attributes.
    #[cfg(feature = "std")]
    pub(crate) const fn of_field<T: crate::GpuField>() -> Self {
        Self::plain(<T as crate::fields::Under<crate::fields::layouts::Cbuffer>>::SHAPE)
    }

    /// A whole struct.
    pub(crate) const fn of<T: GpuConstants>() -> Self {
        Self { shape: const { &Shape::Struct(T::LAYOUT) }, options: Options::under(T::LAYOUT.kind()) }
    }

    /// What this type is made of.
    #[must_use]
    pub const fn kind(self) -> Kind {
        // The commonest two, without the calls that const evaluation is slow at.
        match *self.shape {
            Shape::Scalar(scalar) | Shape::Enumeration(&Enumeration { scalar, .. }) => {
                return Kind::Scalar(scalar);
            }
            Shape::Vector(Grid { scalar, lanes, .. }) => return Kind::Vector { scalar, len: lanes },
            _ => {}
        }
        match (self.parts(), self.shape) {
            (Parts::Lines(grid), Shape::Matrix { convention, .. }) => {
                let order = self.options.order_or_default();
                let (rows, columns) = match order {
                    Order::RowMajor => (grid.lines, grid.lanes),
                    Order::ColumnMajor => (grid.lanes, grid.lines),
                };
                let convention = match self.options.convention {
                    None => *convention,
                    named => named,
                };
                Kind::Matrix(MatrixType { scalar: grid.scalar, rows, columns, order, convention })
            }
            (Parts::Lines(Grid { scalar, lanes, .. }), _) => Kind::Vector { scalar, len: lanes },
            (Parts::Elements { element, len, .. }, _) => {
                Kind::Array { element, len, stride: rules::stride(element) }
            }
            (Parts::Members(layout), _) => Kind::Struct(layout),
        }
    }

    /// The bytes from this type's first to its last, with the padding at its tail in those layouts that have any.
    #[inline]
    #[must_use]
    pub const fn size(self) -> usize {
        rules::Footprint::of(self).size
    }

    #[inline]
    pub(crate) const fn parts(self) -> Parts {
        match *self.shape {
            Shape::Scalar(scalar) | Shape::Enumeration(&Enumeration { scalar, .. }) => {
                Parts::Lines(Grid::vector(scalar, 1))
            }
            Shape::Array { element: &Shape::Scalar(scalar), len: len @ 2..=4, .. } if !self.options.array => {
                Parts::Lines(Grid::vector(scalar, len))
            }
            Shape::Matrix { grid, .. } if self.is_transposed() => Parts::Lines(grid.transposed()),
            Shape::Vector(grid) | Shape::Matrix { grid, .. } => Parts::Lines(grid),
            Shape::Array { element, len, source_stride } => {
                Parts::Elements { element: self.with_shape(element), len, source_stride }
            }
            Shape::Struct(layout) => Parts::Members(layout),
            Shape::Unsupported => Parts::Members(Layout::EMPTY),
        }
    }

    /// Whether this is a matrix whose bytes are transposed on upload. Another storage order than
    /// the Rust type's transposes them; so does the other vector convention; both cancel out.
    #[inline]
    pub(crate) const fn is_transposed(self) -> bool {
        let Shape::Matrix { order, convention, .. } = *self.shape else {
            return false;
        };
        let other_order = order as u8 != self.options.order_or_default() as u8;
        let other_convention = match (convention, self.options.convention) {
            (Some(own), Some(named)) => own as u8 != named as u8,
            _ => false,
        };
        other_order != other_convention
    }

    #[inline]
    pub(crate) const fn rule(self) -> Rule {
        Rule::of(self.options.kind)
    }

    /// Whether this type's `scalar`s are uploaded as the floats of the same value.
    #[inline]
    pub(crate) const fn converts_to_float(self, scalar: Scalar) -> bool {
        matches!(self.options.kind, LayoutKind::D3d9) && !matches!(scalar, Scalar::F32)
    }

    /// What HLSL has to declare this type's `scalar`s as, for every compiler to read them rightly.
    #[cfg(any(feature = "std", feature = "matches"))]
    pub(crate) const fn declared(self, scalar: Scalar) -> Scalar {
        match (self.options.kind, scalar) {
            // FXC might read an `int` or a `bool` from an `i` or a `b` register, which nothing sets.
            _ if self.converts_to_float(scalar) => Scalar::F32,
            // FXC takes a structured buffer's `bool` for a mask, so that with 1, `b ? 1.0 : 0.0` is 0.
            (LayoutKind::Structured, Scalar::Bool) => Scalar::U32,
            _ => scalar,
        }
    }

    /// The HLSL spelling, less any matrix order.
    pub(crate) const fn hlsl(self) -> Text {
        Text::format("{}", &[Piece::Hlsl(self)])
    }

    /// The element type under all array dimensions.
    pub(crate) const fn innermost(mut self) -> Self {
        while let Parts::Elements { element, .. } = self.parts() {
            self = element;
        }
        self
    }

    /// Attributes apply through arrays, so an element keeps its array's.
    #[inline]
    pub(crate) const fn with_shape(self, shape: &'static Shape) -> Self {
        Self { shape, options: self.options }
    }
}

/// The HLSL spelling, with any array lengths last: `row_major float3x4[64]`.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Kind::Matrix(matrix) = self.innermost().kind() {
            write!(f, "{} ", matrix.order.keyword())?;
        }
        f.write_str(self.hlsl().as_str())
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
