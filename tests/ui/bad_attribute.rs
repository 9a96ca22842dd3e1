use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
#[gpu(sise = 16, offset = 0)]
#[gpu(rename_all = "kebab-case")]
#[gpu(zero_copy = true)]
struct Misspelt {
    #[gpu(size = 4)]
    a: f32,
    #[gpu(row_major)]
    b: glam::Mat4,
    #[row_major(true)]
    c: glam::Mat4,
    #[gpu(offset)]
    d: f32,
    #[gpu(name = e)]
    e: f32,
}

#[derive(GpuConstants)]
struct Repeated {
    #[gpu(offset = 0)]
    #[gpu(offset = 0)]
    a: f32,
    #[row_major]
    #[row_major]
    b: glam::Mat4,
}

#[derive(GpuConstants)]
struct Conflicting {
    #[row_major]
    #[column_major]
    a: glam::Mat4,
    #[gpu(row_vectors, column_vectors)]
    b: glam::Mat4,
    #[gpu(skip, offset = 128)]
    c: f32,
}

fn main() {}
