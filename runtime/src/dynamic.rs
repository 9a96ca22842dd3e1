//! One frame's constants in one upload.

use alloc::vec::Vec;

use crate::{GpuConstants, pack_slice};

/// Packs structs of any types one after another, each at an offset that can be bound: a dynamic
/// offset in Vulkan and wgpu, or an address within a Direct3D 12 upload buffer.
///
/// ```
/// use gpu_constants::{DynamicBuffer, GpuConstants};
///
/// #[derive(GpuConstants)]
/// struct Frame {
///     time: f32,
/// }
///
/// #[derive(GpuConstants)]
/// struct Draw {
///     id: u32,
/// }
///
/// let mut buffer = DynamicBuffer::new(256);
/// for frame in 0..2 {
///     buffer.clear();
///     assert_eq!(buffer.push(&Frame { time: 0.5 }), 0);
///     assert!(buffer.push_slice(&[Draw { id: 7 }, Draw { id: 8 }]).eq([256, 512]));
///     assert_eq!(buffer.as_bytes()[512], 8);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct DynamicBuffer {
    /// Never shortened, so that a frame no longer than an earlier one neither allocates nor clears.
    bytes: Vec<u8>,
    len: usize,
    alignment: usize,
}

impl DynamicBuffer {
    /// An empty buffer whose offsets are multiples of `alignment`: 256 for Direct3D, or the device's
    /// minimum uniform buffer offset alignment. They are also multiples of 16.
    ///
    /// # Panics
    ///
    /// If `alignment` is not a power of two.
    #[must_use]
    pub const fn new(alignment: usize) -> Self {
        assert!(alignment.is_power_of_two(), "an offset alignment is a power of two");
        Self { bytes: Vec::new(), len: 0, alignment: if alignment < 16 { 16 } else { alignment } }
    }

    /// Packs `value` at the next offset, and returns that.
    ///
    /// # Panics
    ///
    /// If the buffer would reach 4 GiB.
    #[inline]
    pub fn push<T: GpuConstants>(&mut self, value: &T) -> u32 {
        let (offset, room) = self.reserve(T::SIZE.next_multiple_of(self.alignment));
        value.pack_into(room).expect("the room was just made");
        offset
    }

    /// Packs each of `values` as [`push`](Self::push) would, but faster, and returns their offsets.
    ///
    /// # Panics
    ///
    /// If the buffer would reach 4 GiB.
    #[inline]
    pub fn push_slice<T: GpuConstants>(
        &mut self,
        values: &[T],
    ) -> impl ExactSizeIterator<Item = u32> + use<T> {
        let stride = T::SIZE.next_multiple_of(self.alignment);
        let (first, room) = self.reserve(stride.saturating_mul(values.len()));
        pack_slice(values, stride, room).expect("the room was just made");
        (first..self.end()).step_by(stride)
    }

    /// All that was pushed since the last [`clear`](Self::clear). The length is a multiple of the
    /// alignment. The bytes between structs are zero, or left from an earlier frame.
    #[inline]
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    /// Starts the next frame, and keeps the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    fn reserve(&mut self, len: usize) -> (u32, &mut [u8]) {
        let (offset, start) = (self.end(), self.len);
        let end = start.saturating_add(len);
        assert!(
            u32::try_from(end).is_ok(),
            "a dynamic offset has 32 bits, so the buffer must stay under 4 GiB"
        );
        if self.bytes.len() < end {
            self.bytes.resize(end, 0);
        }
        self.len = end;
        (offset, &mut self.bytes[start..end])
    }

    #[expect(clippy::cast_possible_truncation, reason = "`reserve` keeps it within 32 bits")]
    #[inline]
    fn end(&self) -> u32 {
        self.len as u32
    }
}
