//! One frame.

use crate::Result;
use crate::constant_buffer::ConstantBuffer;
use crate::constants::{CAMERA_SLOT, Camera, SHAPE_SLOT, Shape};
use crate::direct3d::{Gpu, Pixel, Target};

/// The picture's width and height, in pixels.
pub const SIDE: u16 = 72;

/// Joined here, so that the program needs no file at run time.
const SHADERS: &str = concat!(
    include_str!("../shaders/constants.hlsli"),
    "#line 1 \"shape.hlsl\"\n",
    include_str!("../shaders/shape.hlsl"),
);

/// Draws the shapes in order, and returns the rows of the picture from the top.
pub fn draw(camera: &Camera, shapes: &[Shape]) -> Result<Vec<Vec<Pixel>>> {
    let gpu = Gpu::new()?;
    let target = Target::bound_and_cleared(&gpu, SIDE)?;
    gpu.use_shaders(SHADERS)?;

    let per_frame = ConstantBuffer::<Camera>::bound_to(&gpu, CAMERA_SLOT)?;
    let per_draw = ConstantBuffer::<Shape>::bound_to(&gpu, SHAPE_SLOT)?;

    per_frame.write(camera)?;
    for shape in shapes {
        per_draw.write(shape)?;
        gpu.draw_quad();
    }
    target.read()
}
