//! What the manual's examples take for granted.

pub use bitflags::bitflags;
pub use constants::{Frame, Object};
pub use glam::*;
pub use gpu_constants::*;

#[path = "frame.rs"]
pub mod constants;

#[derive(GpuConstants)]
pub struct View {
    view_proj: Mat4,
    far_plane: f32,
    near_plane: f32,
}

/// Has the signature of wgpu's.
pub struct Queue;

impl Queue {
    pub fn write_buffer(&self, buffer: &(), offset: u64, data: &[u8]) {}
}

pub fn reload() {}

pub fn watch(files: Vec<std::path::PathBuf>) {}

pub fn object() -> Object {
    Object { world: Affine3A::IDENTITY, clip: Mat4::IDENTITY, tint: Vec3::ONE, lit: true }
}
