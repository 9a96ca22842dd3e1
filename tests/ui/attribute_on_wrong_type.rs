use gpu_constants::{GpuConstants, Matrix};

#[derive(GpuConstants)]
struct Inner {
    view: glam::Mat4,
}

#[derive(GpuConstants)]
struct Outer {
    #[row_major]
    bare: [[f32; 4]; 4],
    #[column_major]
    color: glam::Vec4,
    #[row_major]
    inner: Inner,
    #[gpu(row_vectors)]
    plain: Matrix<f32, 4, 4>,
    #[gpu(array)]
    position: glam::Vec3,
}

fn main() {}
