//! Why packing or unpacking did nothing.

use core::error::Error;
use core::fmt;

/// Why nothing was packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackError {
    /// The destination has too few bytes.
    DestinationTooShort {
        /// The bytes up to the last one that would be written.
        needed: usize,
        /// The destination's length.
        available: usize,
    },
    /// Elements would overlap.
    StrideTooSmall {
        /// The stride given.
        stride: usize,
        /// The size of one element.
        size: usize,
    },
    /// Elements would not start a register, or a word.
    StrideMisaligned {
        /// The stride given.
        stride: usize,
        /// What it must be a multiple of.
        alignment: usize,
    },
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DestinationTooShort { needed, available } => {
                write!(f, "the destination has {available} bytes, but packing needs {needed}")
            }
            Self::StrideTooSmall { stride, size } => {
                write!(f, "the stride is {stride} bytes, but each element takes {size}")
            }
            Self::StrideMisaligned { stride, alignment } => {
                write!(f, "the stride is {stride} bytes, but must be a multiple of {alignment}")
            }
        }
    }
}

impl Error for PackError {}

/// Why nothing was unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnpackError {
    /// The source has too few bytes.
    SourceTooShort {
        /// The bytes up to the last one that would be read.
        needed: usize,
        /// The source's length.
        available: usize,
    },
    /// Elements would overlap.
    StrideTooSmall {
        /// The stride given.
        stride: usize,
        /// The size of one element.
        size: usize,
    },
    /// An enum has no variant of that value, or a set of flags lacks one of those bits.
    UnknownValue {
        /// The type's name.
        name: &'static str,
        /// The value.
        bits: u32,
    },
}

impl fmt::Display for UnpackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SourceTooShort { needed, available } => {
                write!(f, "the source has {available} bytes, but unpacking needs {needed}")
            }
            Self::StrideTooSmall { stride, size } => PackError::StrideTooSmall { stride, size }.fmt(f),
            Self::UnknownValue { name, bits } => write!(f, "{bits:#x} is not a value of `{name}`"),
        }
    }
}

impl Error for UnpackError {}
