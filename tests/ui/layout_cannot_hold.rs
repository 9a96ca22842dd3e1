use glam::{Mat4, Vec4};
use gpu_constants::{GpuConstants, Matrix};

#[derive(GpuConstants)]
struct Clock {
    seconds: f64,
}

#[derive(GpuConstants)]
#[gpu(layout = "portable")]
struct Portable {
    wide: u64,
    counts: Matrix<u32, 2, 2>,
    grid: [[Mat4; 2]; 2],
    clocks: [Clock; 2],
}

#[derive(GpuConstants)]
#[gpu(layout = "d3d9")]
struct Old {
    steps: [i16; 2],
}

#[derive(GpuConstants)]
#[gpu(layout = "structured")]
struct Element {
    all: [Vec4; 129],
}

#[derive(GpuConstants)]
#[gpu(layout = "root_constants")]
struct Root {
    all: [Mat4; 4],
    extra: u32,
}

#[derive(GpuConstants)]
#[gpu(layout = "push_constants")]
struct Push {
    all: [Mat4; 2],
    extra: u32,
}

#[derive(GpuConstants)]
#[gpu(layout = "d3d9", register = 253)]
struct Late {
    clip: Mat4,
}

#[derive(GpuConstants)]
#[gpu(layout = "std430")]
struct Unknown {
    id: u32,
}

#[derive(GpuConstants)]
#[gpu(register = 1)]
struct Misplaced {
    id: u32,
}

// The assertion is about `Spot`'s own layout, and does not hide `Spots`'s.
#[derive(GpuConstants)]
struct Spot {
    cone: [f32; 2],
    #[gpu(offset = 16)]
    color: [f32; 3],
}

#[derive(GpuConstants)]
#[gpu(layout = "structured", size = 32)]
struct Spots {
    spot: Spot,
}

#[derive(GpuConstants)]
struct Tile {
    id: u32,
    uv: [f32; 2],
}

#[derive(GpuConstants)]
#[gpu(layout = "push_constants")]
struct Straddles {
    scale: [f32; 2],
    tile: Tile,
}

fn main() {}
