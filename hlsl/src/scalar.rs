//! The scalar types that Rust and HLSL share.

/// A scalar type, by its Rust name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scalar {
    /// `float`.
    F32,
    /// `int`.
    I32,
    /// `uint`.
    U32,
    /// `bool`, which is 4 bytes on the GPU.
    Bool,
    /// `double`.
    F64,
    /// `int64_t`.
    I64,
    /// `uint64_t`.
    U64,
    /// `int16_t`.
    I16,
    /// `uint16_t`.
    U16,
    /// `float16_t`, which is also `half` under `-enable-16bit-types`.
    F16,
}

impl Scalar {
    /// The size on the GPU, in bytes.
    #[inline]
    #[must_use]
    pub const fn size(self) -> usize {
        match self {
            Self::I16 | Self::U16 | Self::F16 => 2,
            Self::F32 | Self::I32 | Self::U32 | Self::Bool => 4,
            Self::F64 | Self::I64 | Self::U64 => 8,
        }
    }

    /// The name in HLSL.
    #[must_use]
    pub const fn hlsl_name(self) -> &'static str {
        match self {
            Self::F32 => "float",
            Self::I32 => "int",
            Self::U32 => "uint",
            Self::Bool => "bool",
            Self::F64 => "double",
            Self::I64 => "int64_t",
            Self::U64 => "uint64_t",
            Self::I16 => "int16_t",
            Self::U16 => "uint16_t",
            Self::F16 => "float16_t",
        }
    }

    /// Whether this is `bool`, the one scalar that is wider on the GPU than in Rust.
    #[inline]
    #[must_use]
    pub const fn is_bool(self) -> bool {
        matches!(self, Self::Bool)
    }
}
