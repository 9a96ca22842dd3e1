use glam::{Affine3A, Mat4, Vec3};
use gpu_constants::DynamicBuffer;
use types::{Frame, Object, Shading, Tonemap};

// build.rs has its own build of `types`. This fails if a feature or a `#[cfg]` made that one differ.
gpu_constants::assert_headers_match!(types::Frame, types::Object);

fn main() {
    let frame = Frame { view_proj: Mat4::IDENTITY, sun_direction: Vec3::Y, tonemap: Tonemap::Reinhard };
    let objects = [-1.0, 0.0, 1.0].map(|x| Object {
        world: Affine3A::from_translation(Vec3::X * x),
        albedo: Vec3::splat(0.8),
        shading: Shading::LIT | Shading::TWO_SIDED,
    });

    let mut upload = DynamicBuffer::new(256);
    let frame_offset = upload.push(&frame);
    let object_offsets: Vec<u32> = upload.push_slice(&objects).collect();
    let bytes = upload.as_bytes().len();
    println!("Upload {bytes} bytes; bind the frame at {frame_offset} and the objects at {object_offsets:?}");
}
