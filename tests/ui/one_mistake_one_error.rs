use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
#[gpu(size = 32)]
struct Shifted {
    added: glam::Vec4,
    #[gpu(offset = 0)]
    first: glam::Vec4,
    #[gpu(offset = 16)]
    second: glam::Vec4,
}

#[derive(GpuConstants)]
#[gpu(size = 48)]
struct HoldsShifted {
    inner: Shifted,
    #[gpu(offset = 32)]
    after: f32,
}

#[derive(GpuConstants)]
#[gpu(zero_copy)]
struct Mistyped {
    count: usize,
}

#[derive(GpuConstants)]
#[gpu(size = 32)]
struct HoldsMistyped {
    inner: [Mistyped; 1],
    #[gpu(offset = 8)]
    after: f32,
}

pub fn uses_them() -> usize {
    let value = Mistyped { count: 1 };
    let _ = gpu_constants::Header::new().cbuffer::<HoldsMistyped>(0);
    value.pack().len() + value.as_bytes().len() + HoldsShifted::SIZE
}

fn main() {}
