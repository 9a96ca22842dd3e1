//! From a texture to a PNG.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use glam::{UVec2, uvec2};
use wgpu::{BufferUsages, Device, Queue, Texture};

pub const SIZE: UVec2 = uvec2(960, 400);

const ROW_BYTES: u32 = 4 * SIZE.x;
const _: () =
    assert!(ROW_BYTES.is_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT), "rows would need padding");

pub struct Picture {
    /// sRGB, row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn download(device: &Device, queue: &Queue, texture: &Texture) -> Result<Self> {
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(ROW_BYTES * SIZE.y),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(ROW_BYTES), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        queue.submit([encoder.finish()]);

        // If mapping fails, so does `get_mapped_range`.
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        device.poll(wgpu::PollType::wait_indefinitely())?;
        let rgba = buffer.get_mapped_range(..)?;
        Ok(Self { pixels: rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect() })
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let file = File::create(path).with_context(|| format!("cannot create {}", path.display()))?;
        let mut encoder = png::Encoder::new(file, SIZE.x, SIZE.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        // The lowest bit hardly shows, and would be a fifth of the file.
        let bytes: Vec<u8> = self.pixels.as_flattened().iter().map(|byte| byte & !1).collect();
        writer.write_image_data(&bytes)?;
        Ok(writer.finish()?)
    }
}
