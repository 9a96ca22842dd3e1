use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
struct Weights {
    count: u32,
    all: [f32; 4096],
    after: f32,
}

#[derive(GpuConstants)]
struct HoldsWeights {
    weights: Weights,
}

#[derive(GpuConstants)]
struct Vast {
    all: [[bool; 1 << 12]; 1 << 12],
}

#[derive(GpuConstants)]
#[gpu(pad_to = 65552)]
struct PaddedTooFar {
    count: u32,
}

fn main() {}
