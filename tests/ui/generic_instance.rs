use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
struct Taps<T, const N: usize> {
    all: [T; N],
    #[gpu(offset = 68)]
    gain: f32,
}

#[derive(GpuConstants)]
struct Blur {
    fits: Taps<f32, 5>,
    drifts: Taps<f32, 6>,
}

pub fn not_derived() {
    let _ = gpu_constants::Header::new().cbuffer::<glam::Vec4>(0);
}

fn main() {}
