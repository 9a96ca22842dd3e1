//! Everything that shaders read.

use glam::{Affine3A, Mat4, Vec3};
use gpu_constants::GpuConstants;

/// Per-frame constants.
#[derive(GpuConstants)]
pub struct Frame {
    pub view_proj: Mat4,
    pub sun_direction: Vec3,
    pub tonemap: Tonemap,
}

/// Per-draw constants.
#[derive(GpuConstants)]
pub struct Object {
    #[row_major]
    pub world: Affine3A,
    pub albedo: Vec3,
    pub shading: Shading,
}

#[derive(Clone, Copy, GpuConstants)]
#[repr(u32)]
pub enum Tonemap {
    Linear,
    Reinhard,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, GpuConstants)]
    pub struct Shading: u32 {
        const LIT = 1;
        const TWO_SIDED = 2;
    }
}
