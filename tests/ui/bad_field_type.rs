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

#[derive(GpuConstants)]
pub struct Foreign(pub std::time::Duration);

#[derive(GpuConstants)]
pub struct HoldsForeign {
    pub time: Foreign,
}

#[derive(GpuConstants)]
#[repr(i32)]
pub enum Wide {
    Small = -16_777_215,
    Large = 16_777_217,
}

#[derive(GpuConstants)]
#[gpu(layout = "d3d9")]
pub struct Rounded {
    pub value: Wide,
}

pub struct PhantomData(Box<u32>);

#[derive(GpuConstants)]
pub struct Forged(pub u32, pub PhantomData);

#[derive(GpuConstants)]
#[gpu(flags)]
#[repr(u32)]
pub enum NoFlags {
    Lit = 1,
}

fn main() {}
