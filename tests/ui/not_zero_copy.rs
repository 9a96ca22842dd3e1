use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
#[gpu(zero_copy)]
#[repr(C)]
struct Moved {
    uv: [f32; 2],
    color: [f32; 3],
    gloss: f32,
}

#[derive(GpuConstants)]
#[gpu(zero_copy)]
#[repr(C)]
struct Gap {
    gloss: f32,
    color: glam::Vec4,
}

#[derive(GpuConstants)]
#[gpu(zero_copy)]
struct FourthLane {
    position: glam::Vec3A,
}

#[derive(GpuConstants)]
#[gpu(zero_copy)]
#[repr(C)]
struct Converted {
    color: [f32; 3],
    lit: bool,
}

#[derive(GpuConstants)]
#[gpu(zero_copy)]
struct Transposed {
    #[row_major]
    view: glam::Mat4,
}

#[derive(GpuConstants)]
#[gpu(zero_copy)]
struct Strided {
    weights: [f32; 8],
}

#[derive(GpuConstants)]
#[gpu(zero_copy)]
#[repr(C)]
struct Larger {
    color: [f32; 4],
    #[gpu(skip)]
    _dirty: u32,
}

fn main() {}
