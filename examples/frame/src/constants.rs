use glam::{Affine3A, Mat4, Vec3};
use gpu_constants::GpuConstants;

/// Per-draw constants.
#[derive(GpuConstants)]
#[gpu(size = 128)]
pub struct Object {
    #[row_major]
    pub world: Affine3A,
    #[column_major]
    pub clip: Mat4,
    #[gpu(offset = 112)]
    pub tint: Vec3,
    pub lit: bool,
}

pub const MAX_LIGHTS: usize = 4;

#[derive(Clone, Copy, Default, GpuConstants)]
pub struct Light {
    pub position: Vec3,
    /// The distance at which the light has faded out.
    pub range: f32,
    pub color: Vec3,
}

/// Per-frame constants.
#[derive(GpuConstants)]
pub struct Frame {
    pub ambient: Vec3,
    pub light_count: u32,
    pub lights: [Light; MAX_LIGHTS],
}
