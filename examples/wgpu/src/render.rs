//! One render pass, with one draw and one dynamic offset for each object.

use anyhow::{Context, Result};
use wgpu::{CommandEncoder, Device, Queue, RenderPass, TextureFormat, TextureUsages, TextureView};

use crate::constants::{Frame, Material, Object};
use crate::picture::{Picture, SIZE};
use crate::pipeline::{COLOR, DEPTH, SAMPLES};
use crate::{mesh, pipeline, upload};

pub const BACKGROUND: wgpu::Color = wgpu::Color { r: 0.004, g: 0.005, b: 0.012, a: 1.0 };

pub fn render(frame: &Frame, objects: &[Object]) -> Result<Picture> {
    let (device, queue) = pollster::block_on(open_device())?;
    let uniforms = upload::uniforms(&device, frame, objects)?;
    let pipeline = pipeline::create(&device)?;
    let bindings = pipeline::bind(&device, &pipeline, &uniforms);
    let tentacle = upload::mesh(&device, &mesh::tentacle())?;
    let floor = upload::mesh(&device, &mesh::floor())?;
    let sphere = upload::mesh(&device, &mesh::sphere())?;

    let target = attachment(&device, COLOR, 1, TextureUsages::COPY_SRC);
    let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
    let mut pass = begin_pass(&device, &mut encoder, &target);
    pass.set_pipeline(&pipeline);
    for (index, object) in objects.iter().enumerate() {
        let mesh = match object.material {
            Material::Skin => &tentacle,
            Material::Tiles => &floor,
            Material::Glow => &sphere,
        };
        pass.set_bind_group(0, &bindings, &[u32::try_from(index * uniforms.stride)?]);
        pass.set_vertex_buffer(0, mesh.vertices.slice(..));
        pass.draw(0..mesh.count, 0..1);
    }
    drop(pass);
    queue.submit([encoder.finish()]);
    Picture::download(&device, &queue, target.texture())
}

async fn open_device() -> Result<(Device, Queue)> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = instance
        .request_adapter(&wgpu::RequestAdapterOptions::default())
        .await
        .context("no Vulkan, Direct3D 12 or Metal device")?;
    Ok(adapter.request_device(&wgpu::DeviceDescriptor::default()).await?)
}

/// A multisampled pass with depth, which resolves into `target`.
fn begin_pass<'a>(device: &Device, encoder: &'a mut CommandEncoder, target: &TextureView) -> RenderPass<'a> {
    let store = wgpu::StoreOp::Discard;
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &attachment(device, COLOR, SAMPLES, TextureUsages::empty()),
            depth_slice: None,
            resolve_target: Some(target),
            ops: wgpu::Operations { load: wgpu::LoadOp::Clear(BACKGROUND), store },
        })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &attachment(device, DEPTH, SAMPLES, TextureUsages::empty()),
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

fn attachment(
    device: &Device,
    format: TextureFormat,
    sample_count: u32,
    usage: TextureUsages,
) -> TextureView {
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: SIZE.x, height: SIZE.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });
    texture.create_view(&wgpu::TextureViewDescriptor::default())
}
