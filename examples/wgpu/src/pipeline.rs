//! The pipeline and its bindings. Their sizes come from the structs.

use anyhow::Result;
use gpu_constants::GpuConstants;
use wgpu::{BindGroup, BufferSize, Device, RenderPipeline, TextureFormat, VertexFormat};

use crate::constants::{Frame, Object};
use crate::dxc;
use crate::mesh::Vertex;
use crate::upload::Uniforms;

pub const COLOR: TextureFormat = TextureFormat::Rgba8UnormSrgb;
pub const DEPTH: TextureFormat = TextureFormat::Depth32Float;
pub const SAMPLES: u32 = 4;

const ATTRIBUTES: [wgpu::VertexAttribute; 4] = [
    attribute(0, VertexFormat::Float32x3),
    attribute(1, VertexFormat::Float32x3),
    attribute(2, VertexFormat::Float32),
    attribute(3, VertexFormat::Float32),
];

/// A field of `Vertex`, whose index is its location in the shader.
const fn attribute(shader_location: u32, format: VertexFormat) -> wgpu::VertexAttribute {
    let field = &Vertex::LAYOUT.members()[shader_location as usize];
    assert!(field.size() as u64 == format.size(), "the field has another format");
    wgpu::VertexAttribute { format, offset: field.offset() as u64, shader_location }
}

pub fn create(device: &Device) -> Result<RenderPipeline> {
    // DXC makes `register(bN)` binding N of group 0.
    let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &[uniform::<Frame>(0, false), uniform::<Object>(1, true)],
    });
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(&bindings)],
        ..Default::default()
    });
    Ok(device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module: &shader(device, "vertex_main", "vs_6_0")?,
            entry_point: None,
            compilation_options: wgpu::PipelineCompilationOptions::default(),
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: Vertex::SIZE as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &ATTRIBUTES,
            })],
        },
        fragment: Some(wgpu::FragmentState {
            module: &shader(device, "pixel_main", "ps_6_0")?,
            entry_point: None,
            compilation_options: wgpu::PipelineCompilationOptions::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format: COLOR,
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::COLOR,
            })],
        }),
        primitive: wgpu::PrimitiveState::default(),
        depth_stencil: Some(wgpu::DepthStencilState {
            format: DEPTH,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::Less),
            stencil: wgpu::StencilState::default(),
            bias: wgpu::DepthBiasState::default(),
        }),
        multisample: wgpu::MultisampleState { count: SAMPLES, ..Default::default() },
        multiview_mask: None,
        cache: None,
    }))
}

pub fn bind(device: &Device, pipeline: &RenderPipeline, uniforms: &Uniforms) -> BindGroup {
    // A window of one object, which the dynamic offset slides along the buffer.
    let object = wgpu::BufferBinding {
        buffer: &uniforms.objects,
        offset: 0,
        size: BufferSize::new(Object::SIZE as u64),
    };
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            wgpu::BindGroupEntry { binding: 0, resource: uniforms.frame.as_entire_binding() },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Buffer(object) },
        ],
    })
}

fn uniform<T: GpuConstants>(binding: u32, has_dynamic_offset: bool) -> wgpu::BindGroupLayoutEntry {
    wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty: wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset,
            min_binding_size: BufferSize::new(T::SIZE as u64),
        },
        count: None,
    }
}

fn shader(device: &Device, entry_point: &str, profile: &str) -> Result<wgpu::ShaderModule> {
    let spirv = dxc::compile(entry_point, profile)?;
    let source = wgpu::util::make_spirv(&spirv);
    Ok(device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(entry_point), source }))
}
