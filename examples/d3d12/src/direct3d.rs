//! Direct3D's own plumbing. Nothing in here or below uses gpu-constants.

mod compiler;
mod output;
mod pipeline;

pub use output::Output;
pub use pipeline::{Parameter, Pipeline};
use windows::Win32::Foundation::HANDLE;
use windows::Win32::Graphics::Direct3D::D3D_FEATURE_LEVEL_11_0;
use windows::Win32::Graphics::Direct3D12::{
    D3D12_COMMAND_LIST_TYPE_DIRECT, D3D12_COMMAND_QUEUE_DESC, D3D12_FENCE_FLAG_NONE, D3D12_HEAP_FLAG_NONE,
    D3D12_HEAP_PROPERTIES, D3D12_HEAP_TYPE_DEFAULT, D3D12_HEAP_TYPE_READBACK, D3D12_HEAP_TYPE_UPLOAD,
    D3D12_RESOURCE_DESC, D3D12_RESOURCE_DIMENSION_BUFFER, D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS,
    D3D12_RESOURCE_FLAG_NONE, D3D12_RESOURCE_STATE_COMMON, D3D12_RESOURCE_STATE_COPY_DEST,
    D3D12_RESOURCE_STATE_GENERIC_READ, D3D12_TEXTURE_LAYOUT_ROW_MAJOR, D3D12CreateDevice,
    ID3D12CommandAllocator, ID3D12CommandQueue, ID3D12Device, ID3D12Fence, ID3D12GraphicsCommandList,
    ID3D12Resource,
};
use windows::Win32::Graphics::Dxgi::Common::DXGI_SAMPLE_DESC;

use crate::Result;

/// Who writes a buffer, and who reads it.
#[derive(Clone, Copy)]
pub enum Heap {
    /// The CPU writes, and shaders read.
    Upload,
    /// Shaders write, and a copy reads.
    Default,
    /// A copy writes, and the CPU reads.
    Readback,
}

pub struct Gpu {
    queue: ID3D12CommandQueue,
    device: ID3D12Device,
}

impl Gpu {
    /// Opens the default adapter.
    pub fn new() -> Result<Self> {
        let mut device = None;
        // SAFETY: the pointer is to a local.
        unsafe { D3D12CreateDevice(None, D3D_FEATURE_LEVEL_11_0, &raw mut device) }
            .map_err(|error| format!("no Direct3D 12 device: {error}"))?;
        let device: ID3D12Device = device.ok_or("no device")?;

        let direct = D3D12_COMMAND_QUEUE_DESC { Type: D3D12_COMMAND_LIST_TYPE_DIRECT, ..Default::default() };
        // SAFETY: the pointer is to a local.
        let queue = unsafe { device.CreateCommandQueue(&raw const direct) }?;
        Ok(Self { queue, device })
    }

    pub fn buffer(&self, heap: Heap, len: usize) -> Result<ID3D12Resource> {
        let (heap_type, state, flags) = match heap {
            Heap::Upload => {
                (D3D12_HEAP_TYPE_UPLOAD, D3D12_RESOURCE_STATE_GENERIC_READ, D3D12_RESOURCE_FLAG_NONE)
            }
            Heap::Default => (
                D3D12_HEAP_TYPE_DEFAULT,
                D3D12_RESOURCE_STATE_COMMON,
                D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS,
            ),
            Heap::Readback => {
                (D3D12_HEAP_TYPE_READBACK, D3D12_RESOURCE_STATE_COPY_DEST, D3D12_RESOURCE_FLAG_NONE)
            }
        };
        let properties = D3D12_HEAP_PROPERTIES { Type: heap_type, ..Default::default() };
        let description = D3D12_RESOURCE_DESC {
            Dimension: D3D12_RESOURCE_DIMENSION_BUFFER,
            Width: len.try_into()?,
            Height: 1,
            DepthOrArraySize: 1,
            MipLevels: 1,
            SampleDesc: DXGI_SAMPLE_DESC { Count: 1, Quality: 0 },
            Layout: D3D12_TEXTURE_LAYOUT_ROW_MAJOR,
            Flags: flags,
            ..Default::default()
        };
        let mut buffer = None;
        // SAFETY: the pointers are to locals.
        unsafe {
            self.device.CreateCommittedResource(
                &raw const properties,
                D3D12_HEAP_FLAG_NONE,
                &raw const description,
                state,
                None,
                &raw mut buffer,
            )
        }?;
        Ok(buffer.ok_or("no buffer")?)
    }

    /// Lets `record` fill a command list that has the pipeline set, runs it, and waits for it.
    pub fn execute(
        &self,
        pipeline: &Pipeline,
        record: impl FnOnce(&ID3D12GraphicsCommandList),
    ) -> Result<()> {
        // SAFETY: the list, its allocator and the pipeline all outlive the wait at the end.
        unsafe {
            let fence: ID3D12Fence = self.device.CreateFence(0, D3D12_FENCE_FLAG_NONE)?;
            let allocator: ID3D12CommandAllocator =
                self.device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT)?;
            let list: ID3D12GraphicsCommandList = self.device.CreateCommandList(
                0,
                D3D12_COMMAND_LIST_TYPE_DIRECT,
                &allocator,
                &pipeline.state,
            )?;

            list.SetComputeRootSignature(&pipeline.root_signature);
            record(&list);
            list.Close()?;

            self.queue.ExecuteCommandLists(&[Some(list.clone().into())]);
            self.queue.Signal(&fence, 1)?;
            // Given no event, the call itself waits.
            fence.SetEventOnCompletion(1, HANDLE::default())?;
            // Losing the device also ends the wait.
            Ok(self.device.GetDeviceRemovedReason()?)
        }
    }
}
