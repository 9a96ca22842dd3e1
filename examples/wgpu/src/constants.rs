//! What the shaders read. build.rs declares the same structs in `shaders/constants.hlsli`.

use glam::{Affine3A, Mat4, Vec3};
use gpu_constants::GpuConstants;

pub const BONES: usize = 48;
pub const LIGHTS: usize = 4;

/// Bound once for the whole picture.
#[derive(GpuConstants)]
#[gpu(layout = "portable")]
pub struct Frame {
    pub clip_from_world: Mat4,
    pub eye: Vec3,
    pub ambient: Vec3,
    pub lights: [Light; LIGHTS],
}

#[derive(Clone, Copy, GpuConstants)]
pub struct Light {
    pub position: Vec3,
    /// The distance at which the light has faded out.
    pub range: f32,
    pub color: Vec3,
}

/// Bound at another dynamic offset for each draw.
#[derive(Clone, GpuConstants)]
#[gpu(layout = "portable")]
pub struct Object {
    /// From the bind pose to the world. By rows a bone takes 48 bytes, not 64. Nor could it go by
    /// columns: wgpu 31 refuses DXC's SPIR-V for a `column_major float3x4`.
    #[row_major]
    pub bones: [Affine3A; BONES],
    pub color: Vec3,
    pub material: Material,
    /// Draws the object's reflection in the floor instead.
    pub mirrored: bool,
}

#[derive(Clone, Copy, PartialEq, GpuConstants)]
#[repr(u32)]
pub enum Material {
    Skin,
    Tiles,
    Glow,
}
