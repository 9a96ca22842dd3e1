//! Packs Rust values straight into wgpu's write-only mapped memory, with no copy of our own.

use anyhow::Result;
use gpu_constants::{GpuConstants, PackError, pack_slice};
use wgpu::{Buffer, BufferUsages, Device, WriteOnly};

use crate::constants::{Frame, Object};
use crate::mesh::Vertex;

pub struct Uniforms {
    pub frame: Buffer,
    pub objects: Buffer,
    /// Object `i` is at the dynamic offset `i * stride`.
    pub stride: usize,
}

pub fn uniforms(device: &Device, frame: &Frame, objects: &[Object]) -> Result<Uniforms> {
    let alignment = device.limits().min_uniform_buffer_offset_alignment as usize;
    let stride = Object::SIZE.next_multiple_of(alignment);
    let usage = BufferUsages::UNIFORM;
    Ok(Uniforms {
        frame: buffer(device, usage, Frame::SIZE, |mapped| frame.pack_into(mapped))?,
        objects: buffer(device, usage, objects.len() * stride, |mapped| pack_slice(objects, stride, mapped))?,
        stride,
    })
}

pub struct Mesh {
    pub vertices: Buffer,
    pub count: u32,
}

pub fn mesh(device: &Device, vertices: &[Vertex]) -> Result<Mesh> {
    let size = vertices.len() * Vertex::SIZE;
    Ok(Mesh {
        vertices: buffer(device, BufferUsages::VERTEX, size, |mapped| {
            pack_slice(vertices, Vertex::SIZE, mapped)
        })?,
        count: u32::try_from(vertices.len())?,
    })
}

/// To refill a buffer each frame, give `fill` a slice of `Queue::write_buffer_with` instead.
fn buffer(
    device: &Device,
    usage: BufferUsages,
    size: usize,
    fill: impl FnOnce(WriteOnly<'_, [u8]>) -> Result<(), PackError>,
) -> Result<Buffer> {
    let descriptor =
        wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: true };
    let buffer = device.create_buffer(&descriptor);
    fill(buffer.get_mapped_range_mut(..)?.slice(..))?;
    buffer.unmap();
    Ok(buffer)
}
