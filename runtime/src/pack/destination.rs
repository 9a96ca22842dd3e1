//! Memory that is only ever written.

use core::marker::PhantomData;
use core::mem::MaybeUninit;

use super::PackError;

/// Bytes to pack into, at any alignment. They are never read, so they may be uninitialised or
/// write-combined.
///
/// The packing functions make one from a `&mut` slice, array, `Vec` or `Box` of `u8` or
/// `MaybeUninit<u8>`, and, with the `wgpu` feature, from wgpu's `WriteOnly<[u8]>`. A `Vec` is not
/// grown. For a mapped pointer use [`from_raw_parts`](Self::from_raw_parts).
#[derive(Debug)]
pub struct Destination<'a> {
    start: *mut u8,
    len: usize,
    borrow: PhantomData<&'a mut [u8]>,
}

// SAFETY: it stands for an exclusive borrow of plain bytes, as `&mut [u8]` does.
unsafe impl Send for Destination<'_> {}

impl Destination<'_> {
    /// Wraps mapped memory. Pass `&mut` of the result to pack into it more than once.
    ///
    /// # Safety
    ///
    /// While the result is in use, `len` bytes from `start` must be writable and nothing else on
    /// the CPU may read or write them.
    #[inline]
    #[must_use]
    pub const unsafe fn from_raw_parts(start: *mut u8, len: usize) -> Self {
        Self { start, len, borrow: PhantomData }
    }

    /// The bytes from `offset` on, so that one mapped heap can take many structs.
    ///
    /// ```
    /// use gpu_constants::{Destination, GpuConstants};
    ///
    /// #[derive(GpuConstants)]
    /// struct Draw {
    ///     id: u32,
    /// }
    ///
    /// let mut bytes = [0_u8; 512];
    /// let mut heap = Destination::from(&mut bytes);
    /// Draw { id: 7 }.pack_into(heap.starting_at(256)?)?;
    /// assert_eq!(bytes[256], 7);
    /// # Ok::<(), gpu_constants::PackError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `offset` is past the end.
    #[inline]
    pub fn starting_at(&mut self, offset: usize) -> Result<Destination<'_>, PackError> {
        let len = self.len;
        let start = Destination::from(self).require(offset)?.wrapping_add(offset);
        Ok(Destination { start, len: len - offset, borrow: PhantomData })
    }

    /// The first byte, if there are `needed` of them.
    #[inline]
    pub(super) fn require(self, needed: usize) -> Result<*mut u8, PackError> {
        if needed <= self.len {
            Ok(self.start)
        } else {
            Err(PackError::DestinationTooShort { needed, available: self.len })
        }
    }
}

impl<'a> From<&'a mut Destination<'_>> for Destination<'a> {
    #[inline]
    fn from(destination: &'a mut Destination<'_>) -> Self {
        Self { borrow: PhantomData, ..*destination }
    }
}

macro_rules! from_buffers {
    ($([$($generics:tt)*] $buffer:ty),*) => {$(
        from_buffers!(@ u8, [$($generics)*] $buffer);
        from_buffers!(@ MaybeUninit<u8>, [$($generics)*] $buffer);
    )*};
    (@ $byte:ty, [$($generics:tt)*] $buffer:ty) => {
        #[allow(clippy::mut_mut, reason = "`&mut slice` is how a caller keeps its `&mut [u8]`")]
        const _: () = {
            type Byte = $byte;

            impl<'a, $($generics)*> From<&'a mut $buffer> for Destination<'a> {
                #[inline]
                fn from(bytes: &'a mut $buffer) -> Self {
                    let len = bytes.len();
                    Self { start: bytes.as_mut_ptr().cast(), len, borrow: PhantomData }
                }
            }
        };
    };
}

from_buffers!([] [Byte], [const N: usize] [Byte; N], [] &mut [Byte]);
#[cfg(feature = "alloc")]
from_buffers!([] alloc::vec::Vec<Byte>, [] alloc::boxed::Box<[Byte]>);

#[cfg(feature = "wgpu")]
impl<'a> From<wgpu_types::WriteOnly<'a, [u8]>> for Destination<'a> {
    #[inline]
    fn from(mut bytes: wgpu_types::WriteOnly<'a, [u8]>) -> Self {
        Self { len: bytes.len(), start: bytes.as_raw_element_ptr().as_ptr(), borrow: PhantomData }
    }
}

#[cfg(feature = "wgpu")]
impl<'a> From<&'a mut wgpu_types::WriteOnly<'_, [u8]>> for Destination<'a> {
    #[inline]
    fn from(bytes: &'a mut wgpu_types::WriteOnly<'_, [u8]>) -> Self {
        bytes.slice(..).into()
    }
}
