use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
#[gpu(rename_all = "camelCase")]
struct Camera {
    near_z: f32,
    #[gpu(name = "nearZ")]
    near: f32,
}

fn main() {}
