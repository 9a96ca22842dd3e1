use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
#[gpu(size = 16)]
struct Grown {
    color: glam::Vec4,
    gloss: f32,
}

#[derive(GpuConstants)]
#[gpu(size = 12)]
struct Unrounded {
    color: glam::Vec3,
}

#[derive(GpuConstants)]
#[gpu(size = 256)]
struct Small {
    color: glam::Vec3,
}

fn main() {}
