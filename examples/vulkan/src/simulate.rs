//! All the packing and unpacking. `gpu`, `buffer` and `pipeline` are Vulkan's plumbing.

use anyhow::Result;
use ash::vk::BufferUsageFlags;
use gpu_constants::{GpuConstants, pack_slice, unpack_slice};

use crate::buffer::Buffer;
use crate::constants::{GROUP_SIZE, Particle, Step, World};
use crate::dxc;
use crate::gpu::Gpu;
use crate::pipeline::Pipeline;

pub fn simulate(world: &World, steps: &[Step], particles: &[Particle]) -> Result<Vec<Particle>> {
    let gpu = Gpu::open()?;

    let mut uniforms = Buffer::new(&gpu, BufferUsageFlags::UNIFORM_BUFFER, World::SIZE)?;
    world.pack_into(uniforms.destination())?;

    // A structured buffer's stride is `SIZE`.
    let mut storage = Buffer::new(&gpu, BufferUsageFlags::STORAGE_BUFFER, particles.len() * Particle::SIZE)?;
    pack_slice(particles, Particle::SIZE, storage.destination())?;

    let pipeline = Pipeline::new(&gpu, &dxc::compile()?, u32::try_from(Step::SIZE)?)?;
    let groups = u32::try_from(particles.len().div_ceil(GROUP_SIZE))?;
    for step in steps {
        pipeline.dispatch(&uniforms, &mut storage, step.pack().as_bytes(), groups)?;
    }

    Ok(unpack_slice(storage.bytes(), Particle::SIZE)?.collect())
}
