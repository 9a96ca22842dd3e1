//! The two storage orders of a matrix.

/// How a matrix is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// One row after another.
    RowMajor,
    /// One column after another.
    ColumnMajor,
}

impl Order {
    /// The HLSL keyword, which is also the Rust attribute.
    #[must_use]
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::RowMajor => "row_major",
            Self::ColumnMajor => "column_major",
        }
    }

    #[cfg(feature = "source")]
    pub(crate) fn from_keyword(word: &str) -> Option<Self> {
        [Self::RowMajor, Self::ColumnMajor].into_iter().find(|order| order.keyword() == word)
    }
}
