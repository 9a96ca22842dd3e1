use gpu_constants::{GpuConstants, Matrix};

#[derive(GpuConstants)]
struct Shapes {
    row: Matrix<f32, 1, 4>,
    column: [Matrix<f32, 3, 1>; 2],
    doubles: glam::DMat4,
    shorts: Matrix<i16, 2, 2>,
    large: Matrix<f32, 5, 4>,
    none: [[f32; 0]; 2],
}

#[derive(GpuConstants)]
struct Empty {}

#[derive(GpuConstants)]
struct AllSkipped {
    #[gpu(skip)]
    _note: String,
}

fn main() {}
