use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
struct Object {
    uv: glam::Vec2,
    #[gpu(offset = 8)]
    tint: glam::Vec3,
}

#[derive(GpuConstants)]
struct Overlap {
    color: glam::Vec3,
    #[gpu(offset = 8)]
    alpha: f32,
}

#[derive(GpuConstants)]
struct Misaligned {
    id: u32,
    #[gpu(offset = 4)]
    time: f64,
}

#[derive(GpuConstants)]
struct Taps {
    count: u32,
    #[gpu(offset = 4)]
    weights: [f32; 5],
}

#[derive(GpuConstants)]
struct Tail {
    normal: glam::Mat3,
    #[gpu(offset = 48)]
    gloss: f32,
}

#[derive(GpuConstants)]
struct First {
    #[gpu(offset = 16)]
    gloss: f32,
}

#[derive(GpuConstants)]
struct Padded {
    id: u32,
    #[gpu(pad_before = 8, offset = 8)]
    gloss: f32,
}

fn main() {}
