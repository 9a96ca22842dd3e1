//! What the shader reads. build.rs declares the same structs in `shaders/constants.hlsli`.

use glam::{Affine3A, Vec3};
use gpu_constants::GpuConstants;

pub const GROUP_SIZE: usize = 64;
pub const ATTRACTORS: usize = 2;

/// The forces, which are the same in every step.
#[derive(GpuConstants)]
#[gpu(layout = "portable")]
pub struct World {
    /// From a position to the air's velocity there.
    #[row_major]
    pub wind: Affine3A,
    pub drag: f32,
    pub attractors: [Attractor; ATTRACTORS],
}

#[derive(GpuConstants)]
pub struct Attractor {
    pub position: Vec3,
    pub strength: f32,
}

#[derive(GpuConstants)]
#[gpu(layout = "push_constants")]
pub struct Step {
    pub seconds: f32,
    /// Added to every velocity.
    pub kick: Vec3,
}

#[derive(Clone, Copy, Debug, GpuConstants)]
#[gpu(layout = "structured")]
pub struct Particle {
    pub position: Vec3,
    pub age: f32,
    pub velocity: Vec3,
    pub pinned: bool,
}
