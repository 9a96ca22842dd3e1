//! What the shader reads and writes. build.rs writes shaders/constants.hlsli from this file.

use glam::{Affine3A, Mat4, Vec3};
use gpu_constants::GpuConstants;

pub const JOB_SLOT: u32 = 0;
pub const OBJECT_SLOT: u32 = 1;
pub const RESULTS_SLOT: u32 = 0;

/// Travels in the command list itself.
#[derive(GpuConstants)]
#[gpu(layout = "root_constants")]
pub struct Job {
    pub view: Mat4,
    /// Added on every side of the bounds.
    pub margin: f32,
    /// Which of the results to write.
    pub index: u32,
}

/// A box around its own origin, in the upload heap.
#[derive(GpuConstants)]
pub struct Object {
    #[row_major]
    pub world: Affine3A,
    pub half_size: Vec3,
}

/// A box along the axes of the view.
#[derive(Debug, GpuConstants)]
#[gpu(layout = "structured")]
pub struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}
