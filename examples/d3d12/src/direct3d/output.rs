//! A buffer that shaders write and the CPU reads.

use std::mem::ManuallyDrop;
use std::{ptr, slice};

use windows::Win32::Graphics::Direct3D12::{
    D3D12_RANGE, D3D12_RESOURCE_BARRIER, D3D12_RESOURCE_BARRIER_0, D3D12_RESOURCE_BARRIER_FLAG_NONE,
    D3D12_RESOURCE_BARRIER_TYPE_TRANSITION, D3D12_RESOURCE_STATE_COPY_SOURCE,
    D3D12_RESOURCE_STATE_UNORDERED_ACCESS, D3D12_RESOURCE_TRANSITION_BARRIER, ID3D12GraphicsCommandList,
    ID3D12Resource,
};

use super::{Gpu, Heap};
use crate::Result;

pub struct Output {
    written: ID3D12Resource,
    /// The CPU cannot map the default heap, so it reads this copy.
    readback: ID3D12Resource,
    len: usize,
}

impl Output {
    pub fn new(gpu: &Gpu, len: usize) -> Result<Self> {
        Ok(Self { written: gpu.buffer(Heap::Default, len)?, readback: gpu.buffer(Heap::Readback, len)?, len })
    }

    pub fn address(&self) -> u64 {
        // SAFETY: the resource is a buffer, so it has an address.
        unsafe { self.written.GetGPUVirtualAddress() }
    }

    /// Record this once, after the dispatches that write the buffer.
    pub fn record_copy(&self, list: &ID3D12GraphicsCommandList) {
        // One barrier is enough: a buffer takes the state of its first use, and is common again after a run.
        let transition = D3D12_RESOURCE_TRANSITION_BARRIER {
            pResource: ManuallyDrop::new(Some(self.written.clone())),
            Subresource: 0,
            StateBefore: D3D12_RESOURCE_STATE_UNORDERED_ACCESS,
            StateAfter: D3D12_RESOURCE_STATE_COPY_SOURCE,
        };
        let barrier = D3D12_RESOURCE_BARRIER {
            Type: D3D12_RESOURCE_BARRIER_TYPE_TRANSITION,
            Flags: D3D12_RESOURCE_BARRIER_FLAG_NONE,
            Anonymous: D3D12_RESOURCE_BARRIER_0 { Transition: ManuallyDrop::new(transition) },
        };
        // SAFETY: the buffers have one size, and the union holds a transition, which is released once.
        unsafe {
            list.ResourceBarrier(slice::from_ref(&barrier));
            list.CopyResource(&self.readback, &self.written);
            let transition = ManuallyDrop::into_inner(barrier.Anonymous.Transition);
            drop(ManuallyDrop::into_inner(transition.pResource));
        }
    }

    /// What the last copy left. Call it after that has run.
    pub fn read(&self) -> Result<Vec<u8>> {
        let everything = D3D12_RANGE { Begin: 0, End: self.len };
        let nothing = D3D12_RANGE { Begin: 0, End: 0 };
        let mut start = ptr::null_mut();
        // SAFETY: the buffer has `len` bytes, which are copied out before it is unmapped.
        unsafe {
            self.readback.Map(0, Some(&raw const everything), Some(&raw mut start))?;
            let bytes = slice::from_raw_parts(start.cast::<u8>(), self.len).to_vec();
            self.readback.Unmap(0, Some(&raw const nothing));
            Ok(bytes)
        }
    }
}
