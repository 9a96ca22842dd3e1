//! What the shaders read. build.rs writes shaders/constants.hlsli from this file.

use glam::{Affine3A, Mat4, Vec3};
use gpu_constants::GpuConstants;

pub const CAMERA_SLOT: u32 = 0;
pub const SHAPE_SLOT: u32 = 1;

/// Per-frame constants.
#[derive(GpuConstants)]
pub struct Camera {
    pub view_proj: Mat4,
}

/// Per-draw constants.
#[derive(GpuConstants)]
#[gpu(size = 64)]
pub struct Shape {
    // glam stores columns. As rows it takes three registers instead of four.
    #[row_major]
    pub world: Affine3A,
    pub color: Vec3,
    /// The unit disc, or else the square around it.
    pub is_disc: bool,
}
