mod constants;

use constants::{Frame, Light, MAX_LIGHTS, Object};
use glam::{Affine3A, Mat4, Vec3};
use gpu_constants::{GpuConstants, PackError, pack_slice};

/// Direct3D 12 binds constant buffers at multiples of 256 bytes.
const STRIDE: usize = 256;

fn main() -> Result<(), PackError> {
    println!("build.rs wrote shaders/constants.hlsli:\n\n{}", include_str!("../shaders/constants.hlsli"));
    println!("{}\n\n{}\n", Object::LAYOUT, Frame::LAYOUT);

    let mut lights = [Light::default(); MAX_LIGHTS];
    lights[0] = Light { position: Vec3::new(0.0, 4.0, 0.0), range: 10.0, color: Vec3::ONE };
    let frame = Frame { ambient: Vec3::splat(0.1), light_count: 1, lights };
    let objects = [5.0, 10.0, 15.0].map(|x| Object {
        world: Affine3A::from_translation(Vec3::new(x, 6.0, 7.0)),
        clip: Mat4::from_scale(Vec3::splat(0.05)),
        tint: Vec3::new(1.0, 0.5, 0.25),
        lit: true,
    });

    // A renderer would map this memory from its upload heap.
    let mut upload = vec![0_u8; (1 + objects.len()) * STRIDE];
    frame.pack_into(&mut upload)?;
    pack_slice(&objects, STRIDE, &mut upload[STRIDE..])?;

    println!("Packed a frame and {} draws. The first draw's `world`, by register:", objects.len());
    for register in upload[STRIDE..].chunks(16).take(3) {
        let floats: Vec<f32> = register.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        println!("  {floats:?}");
    }
    Ok(())
}
