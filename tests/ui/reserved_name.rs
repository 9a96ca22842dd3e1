use gpu_constants::GpuConstants;

#[derive(GpuConstants)]
struct Fog {
    linear: f32,
    r#in: f32,
    float4x4: f32,
    größe: f32,
    __spirv__: f32,
    #[gpu(name = "two words")]
    density: f32,
}

#[derive(GpuConstants)]
struct Texture2D {
    size: [u32; 2],
}

#[derive(GpuConstants)]
struct RayDesc {
    origin: [f32; 3],
}

fn main() {}
