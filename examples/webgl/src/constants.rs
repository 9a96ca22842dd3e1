use glam::{Affine2, Vec3};
use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
pub struct Paint {
    pub color: Vec3,
    /// Whether it fades towards the quad's left edge.
    pub fades: bool,
}

/// Per-draw uniforms.
#[derive(GpuConstants)]
#[gpu(layout = "webgl")]
pub struct Quad {
    pub model: Affine2,
    pub paint: Paint,
}
