//! Memory that the CPU writes and shaders read, mapped once for all frames.

use std::ptr;

use gpu_constants::Destination;
use windows::Win32::Graphics::Direct3D12::{D3D12_RANGE, ID3D12Resource};

use crate::Result;
use crate::direct3d::{Gpu, Heap};

pub struct UploadHeap {
    /// Releasing it also unmaps it.
    buffer: ID3D12Resource,
    start: *mut u8,
    len: usize,
}

impl UploadHeap {
    pub fn new(gpu: &Gpu, len: usize) -> Result<Self> {
        let buffer = gpu.buffer(Heap::Upload, len)?;
        let nothing_is_read = D3D12_RANGE { Begin: 0, End: 0 };
        let mut start = ptr::null_mut();
        // SAFETY: both pointers are to locals.
        unsafe { buffer.Map(0, Some(&raw const nothing_is_read), Some(&raw mut start)) }?;
        Ok(Self { buffer, start: start.cast(), len })
    }

    /// The whole heap. It is write-combined, so reading would be slow, and a `Destination` cannot.
    ///
    /// Pack into it only when the GPU has finished with what was there.
    pub fn destination(&mut self) -> Destination<'_> {
        // SAFETY: `len` bytes stay mapped while `self` lives, and the result borrows it exclusively.
        unsafe { Destination::from_raw_parts(self.start, self.len) }
    }

    /// Where the GPU finds the byte at `offset`.
    pub fn address(&self, offset: usize) -> u64 {
        // SAFETY: the resource is a buffer, so it has an address.
        let start = unsafe { self.buffer.GetGPUVirtualAddress() };
        start + offset as u64
    }
}
