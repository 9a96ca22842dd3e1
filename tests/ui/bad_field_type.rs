use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
pub enum NoRepr {
    Lit,
}

#[derive(GpuConstants)]
#[repr(u32)]
pub enum Holds {
    Color(u32),
}

#[derive(GpuConstants)]
#[repr(align(16))]
pub struct Aligned(pub f32);

#[derive(GpuConstants)]
pub struct View(#[row_major] pub glam::Mat4);

#[derive(GpuConstants)]
#[gpu(vector)]
pub struct Mixed(pub f32, pub u32);

#[derive(GpuConstants)]
#[gpu(rows)]
pub struct Ragged(pub [f32; 4], pub [f32; 3]);

#[derive(GpuConstants)]
pub struct Blur {
    #[gpu(packed)]
    pub taps: [f32; 9],
}

fn main() {}
