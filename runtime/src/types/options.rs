//! The attributes that change how a Rust type reaches the shader.

use super::{LayoutKind, Order, Shape};

/// Which side of a matrix the vector goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// `mul(v, M)`.
    RowVectors,
    /// `mul(M, v)`.
    ColumnVectors,
}

impl Convention {
    pub(crate) const fn attribute(self) -> &'static str {
        match self {
            Self::RowVectors => "row_vectors",
            Self::ColumnVectors => "column_vectors",
        }
    }
}

/// The attributes as written. Each method is named after the attribute that it stands for.
#[derive(Clone, Copy)]
pub struct Options {
    pub(crate) order: Option<Order>,
    pub(crate) convention: Option<Convention>,
    pub(crate) array: bool,
    /// Only for the header. The shape already is that of vectors.
    #[cfg_attr(not(feature = "std"), expect(dead_code, reason = "only `Header` reads it"))]
    pub(crate) packed: bool,
    /// The outermost struct's.
    pub(crate) kind: LayoutKind,
}

#[doc(hidden)]
impl Options {
    pub const NONE: Self = Self::under(LayoutKind::Cbuffer);

    #[must_use]
    pub const fn under(kind: LayoutKind) -> Self {
        Self { order: None, convention: None, array: false, packed: false, kind }
    }

    #[must_use]
    pub const fn row_major(self) -> Self {
        Self { order: Some(Order::RowMajor), ..self }
    }

    #[must_use]
    pub const fn column_major(self) -> Self {
        Self { order: Some(Order::ColumnMajor), ..self }
    }

    #[must_use]
    pub const fn row_vectors(self) -> Self {
        Self { convention: Some(Convention::RowVectors), ..self }
    }

    #[must_use]
    pub const fn column_vectors(self) -> Self {
        Self { convention: Some(Convention::ColumnVectors), ..self }
    }

    #[must_use]
    pub const fn array(self) -> Self {
        Self { array: true, ..self }
    }

    #[must_use]
    pub const fn packed(self) -> Self {
        Self { packed: true, ..self }
    }

    #[inline]
    pub(crate) const fn order_or_default(self) -> Order {
        match self.order {
            Some(order) => order,
            None => Order::ColumnMajor,
        }
    }

    /// Fills in a struct's attributes where a field of this shape can take them and has none.
    pub(crate) const fn inherit(&mut self, defaults: Self, shape: &Shape) {
        self.kind = defaults.kind;
        if let Shape::Matrix { convention, .. } = shape.innermost() {
            // WebGL 1 takes no other order, and the shader's code is the same in either.
            if let LayoutKind::WebGl = self.kind {
                self.order = Some(Order::ColumnMajor);
            } else if self.order.is_none() {
                self.order = defaults.order;
            }
            if self.convention.is_none() && convention.is_some() {
                self.convention = defaults.convention;
            }
        }
    }
}
