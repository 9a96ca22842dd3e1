use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
struct Common<'a> {
    count: usize,
    bytes: [u8; 4],
    pair: (f32, f32),
    borrowed: &'a f32,
    lights: Vec<f32>,
    maybe: Option<f32>,
    label: String,
}

#[derive(GpuConstants)]
struct Generic<T> {
    all: Vec<T>,
}

type Count = usize;
struct NoDerive;

#[derive(GpuConstants)]
struct Hidden {
    count: Count,
    nested: [NoDerive; 2],
}

#[derive(GpuConstants)]
struct NoDefault {
    gloss: f32,
    #[gpu(skip)]
    _handle: NoDerive,
}

fn main() {}
