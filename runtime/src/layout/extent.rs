//! How many bytes of a struct are uploaded under each layout, and how many may be.

use super::Layout;
use super::rules::{self, MAX_SIZE, REGISTER};
use crate::types::LayoutKind;

/// What Vulkan guarantees.
pub const PUSH_CONSTANT_BYTES: usize = 128;

/// The size of a struct whose contents end at `contents_end`, and whose padded tail does at `end`.
#[inline]
pub(crate) const fn size(kind: LayoutKind, contents_end: usize, end: usize) -> usize {
    rules::round_up(
        if matches!(kind, LayoutKind::PushConstants) { contents_end } else { end },
        unit(kind, end),
    )
}

#[inline]
const fn unit(kind: LayoutKind, end: usize) -> usize {
    match kind {
        LayoutKind::Cbuffer | LayoutKind::Portable | LayoutKind::D3d9 => REGISTER,
        LayoutKind::Structured if !end.is_multiple_of(4) => 2,
        _ => 4,
    }
}

impl Layout {
    /// What is uploaded: [`GpuConstants::SIZE`](crate::GpuConstants::SIZE).
    #[inline]
    #[must_use]
    pub const fn size(&self) -> usize {
        size(self.kind, self.contents_end(), self.end())
    }

    /// What the size, and a slice's stride, are multiples of.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn unit(&self) -> usize {
        unit(self.kind, self.end())
    }

    /// The most bytes that it may take.
    pub(crate) const fn limit(&self) -> usize {
        match self.kind {
            LayoutKind::Cbuffer | LayoutKind::Portable | LayoutKind::WebGl => MAX_SIZE,
            LayoutKind::Structured => 2048,
            LayoutKind::RootConstants => 64 * 4,
            LayoutKind::PushConstants => match self.max_size {
                None => PUSH_CONSTANT_BYTES,
                Some(raised) if raised < MAX_SIZE => raised,
                Some(_) => MAX_SIZE,
            },
            LayoutKind::D3d9 => 256_usize.saturating_sub(self.start_register as usize) * REGISTER,
        }
    }
}
