//! How many bytes of a struct are uploaded under each layout, and how many may be.

use super::Layout;
use super::rules::{self, MAX_SIZE, REGISTER};
use crate::types::LayoutKind;

/// What Vulkan guarantees.
pub const PUSH_CONSTANT_BYTES: usize = 128;

impl Layout {
    /// What is uploaded: [`GpuConstants::SIZE`](crate::GpuConstants::SIZE).
    #[inline]
    #[must_use]
    pub const fn size(&self) -> usize {
        let end =
            if matches!(self.kind, LayoutKind::PushConstants) { self.contents_end() } else { self.end() };
        rules::round_up(end, self.unit())
    }

    /// What the size, and a slice's stride, are multiples of.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn unit(&self) -> usize {
        match self.kind {
            LayoutKind::Cbuffer | LayoutKind::Portable | LayoutKind::D3d9 => REGISTER,
            LayoutKind::Structured if !self.end().is_multiple_of(4) => 2,
            _ => 4,
        }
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
