//! A buffer that stays mapped.

use anyhow::{Context, Result, ensure};
use ash::vk;
use gpu_constants::Destination;

use crate::gpu::Gpu;

pub struct Buffer<'a> {
    gpu: &'a Gpu,
    handle: vk::Buffer,
    memory: vk::DeviceMemory,
    mapped: *mut u8,
    size: usize,
}

impl<'a> Buffer<'a> {
    pub fn destination(&mut self) -> Destination<'_> {
        // SAFETY: `size` bytes are mapped until `drop`, and the result borrows them exclusively.
        unsafe { Destination::from_raw_parts(self.mapped, self.size) }
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: as above. The GPU writes only during `Pipeline::dispatch`, which takes `&mut`.
        unsafe { std::slice::from_raw_parts(self.mapped, self.size) }
    }

    pub fn descriptor(&self) -> vk::DescriptorBufferInfo {
        vk::DescriptorBufferInfo { buffer: self.handle, offset: 0, range: vk::WHOLE_SIZE }
    }

    pub fn new(gpu: &'a Gpu, usage: vk::BufferUsageFlags, size: usize) -> Result<Self> {
        ensure!(size > 0, "Vulkan has no empty buffers");
        let device = &gpu.device;
        // Filled in step by step, so that `drop` cleans up after an error too.
        let (handle, memory, mapped) = Default::default();
        let mut this = Self { gpu, handle, memory, mapped, size };

        // SAFETY: the handles are this device's, and the memory is mappable and meets the buffer's needs.
        unsafe {
            let info = vk::BufferCreateInfo::default().size(size as u64).usage(usage);
            this.handle = device.create_buffer(&info, None)?;

            let needs = device.get_buffer_memory_requirements(this.handle);
            let info = vk::MemoryAllocateInfo::default()
                .allocation_size(needs.size)
                .memory_type_index(coherent_type(gpu, needs).context("no memory can be mapped")?);
            this.memory = device.allocate_memory(&info, None)?;
            device.bind_buffer_memory(this.handle, this.memory, 0)?;
            this.mapped =
                device.map_memory(this.memory, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?.cast();
        }
        Ok(this)
    }
}

/// Coherent memory needs no flush after packing.
fn coherent_type(gpu: &Gpu, needs: vk::MemoryRequirements) -> Option<u32> {
    let wanted = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
    (0..gpu.memory.memory_type_count).find(|&index| {
        needs.memory_type_bits & (1 << index) != 0
            && gpu.memory.memory_types[index as usize].property_flags.contains(wanted)
    })
}

impl Drop for Buffer<'_> {
    fn drop(&mut self) {
        // SAFETY: every submission has been waited for, and Vulkan ignores null handles. Freeing unmaps.
        unsafe {
            self.gpu.device.destroy_buffer(self.handle, None);
            self.gpu.device.free_memory(self.memory, None);
        }
    }
}
