use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
pub struct Pair(pub f32, pub f32);

#[derive(GpuConstants)]
pub union Bits {
    pub float: f32,
}

fn main() {}
