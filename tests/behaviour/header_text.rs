//! What a header says. `conformance` shows that compilers agree with it.

use glam::{Affine3A, Mat4, Vec2, Vec3};
use gpu_constants::{GpuConstants, Header};

/// A point light.
#[derive(GpuConstants)]
struct Light {
    position: Vec3,
    /// In metres.
    ///
    ///   Zero is off.
    range: f32,
}

#[derive(GpuConstants)]
struct Rig<T, const N: usize> {
    all: [T; N],
}

#[derive(GpuConstants)]
#[gpu(pad_to = 256)]
struct Scene {
    sun: Light,
    lamps: Rig<Light, 2>,
    #[row_major]
    bones: [Affine3A; 2],
    #[gpu(row_vectors, pad_before = 16)]
    view: Mat4,
}

fn without_directives(header: &Header) -> String {
    let text = header.render().unwrap();
    text.lines()
        .skip(1)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn structs_come_once_and_before_their_use() {
    let header = Header::new()
        .cbuffer::<Scene>(2)
        .constant_buffer::<Light>("moon", (0, 3))
        .constant("SCALE", Vec2::new(0.5, 2.0));
    let expected = "\
static const float2 SCALE = float2(0.5f, 2.0f);
// A point light.
struct Light // 16 bytes
{
    float3 position; // offset 0
    // In metres.
    //
    //   Zero is off.
    float range;     // offset 12
};
struct Rig_Light_2 // 32 bytes
{
    Light all[2]; // offset 0, stride 16
};
cbuffer Scene : register(b2) // 256 bytes
{
    Light sun;                   // offset 0
    Rig_Light_2 lamps;           // offset 16
    row_major float3x4 bones[2]; // offset 48, stride 48, mul(bones[i], v)
    uint4 Scene_pad144;          // offset 144, zero
    column_major float4x4 view;  // offset 160, mul(v, view)
    uint4 Scene_pad224[2];       // offset 224, zero
};
ConstantBuffer<Light> moon : register(b0, space3); // 16 bytes";
    assert_eq!(without_directives(&header), expected);
}

#[test]
fn instances_of_a_generic_struct_get_names_of_their_own() {
    let text = Header::new().declare::<Rig<f32, 8>>().declare::<Rig<[Vec3; 5], 8>>().render().unwrap();
    assert!(text.contains("struct Rig_float_8 ") && text.contains("struct Rig_float3_5_8 "), "{text}");
}

#[test]
fn the_fingerprint_covers_what_a_shader_sees_and_nothing_else() {
    macro_rules! guard {
        ($(#[$attribute:meta])* { $($fields:tt)* }) => {{
            #[derive(GpuConstants)]
            $(#[$attribute])*
            struct S { $($fields)* }
            let text = Header::new().declare::<S>().render().unwrap();
            text.lines().find(|line| line.starts_with("#define GPU_CONSTANTS_STRUCT_S ")).unwrap().to_owned()
        }};
    }
    let base = guard!({ a: f32, m: Mat4 });
    assert_eq!(
        base,
        guard!(#[doc = "Docs."] #[repr(C)] { #[gpu(name = "a")] b: f32, #[column_major] m: Mat4 })
    );
    let others = [
        guard!({ b: f32, m: Mat4 }),
        guard!({ a: u32, m: Mat4 }),
        guard!({ a: [f32; 1], m: Mat4 }),
        guard!({ #[gpu(pad_before = 4)] a: f32, m: Mat4 }),
        guard!({ a: f32, #[row_major] m: Mat4 }),
        guard!({ a: f32, #[gpu(row_vectors)] m: Mat4 }),
        guard!(#[gpu(pad_to = 96)] { a: f32, m: Mat4 }),
        base,
    ];
    assert_eq!(std::collections::BTreeSet::from(others).len(), 8);
}
