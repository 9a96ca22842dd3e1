use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
#[gpu(pad_to = 16)]
struct Shrunk {
    color: glam::Vec4,
    gloss: f32,
}

#[derive(GpuConstants)]
#[gpu(pad_to = 10)]
struct Ragged {
    gloss: f32,
}

#[derive(GpuConstants)]
struct Odd {
    #[gpu(pad_before = 3)]
    gloss: f32,
}

fn main() {}
