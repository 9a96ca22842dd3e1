//! Each way in which a struct and a hand-written buffer can differ, and what the error then says.

use glam::{Vec2, Vec3, Vec4};
use gpu_constants::{GpuConstants, ShaderError};

use crate::{assert_fails, shader};

#[derive(GpuConstants)]
struct Fog {
    near_plane: f32,
    far: f32,
    tint: Vec3,
}

fn fog(members: &str) -> Result<(), ShaderError> {
    shader(&format!("cbuffer Fog\n{{\n{}\n}}", members.replace("; ", ";\n"))).check::<Fog>()
}

#[test]
fn names_agree_but_for_case_and_underscores() {
    fog("float NearPlane; float _FAR_; float3 t_int;").unwrap();
}

#[test]
fn two_swapped_floats() {
    let error = fog("float far; float nearPlane; float3 tint;").unwrap_err();
    let explanation = "\
`Fog.near_plane` does not match `cbuffer Fog` in a.hlsl: the shader has `far` before it
  Rust: float near_plane, at offset 0
  HLSL: float far, at offset 0 (a.hlsl:3)
  HLSL: float nearPlane, at offset 4 (a.hlsl:4)
Put `far` before `near_plane` in Rust, or reorder the shader";
    assert_eq!(error, ShaderError::Mismatch { field: Some("near_plane"), explanation: explanation.into() });
}

#[test]
fn each_difference_is_named_with_both_sides_and_a_fix() {
    for (members, parts) in [
        ("float nearPlane; uint far; float3 tint;", ["scalar types", "HLSL: uint far", "pub far: u32,"]),
        ("float nearPlane; float far; float4 tint;", ["shapes", "Rust: float3 tint", "glam::Vec4"]),
        ("float nearPlane; float far[1]; float3 tint;", ["lengths", "far[1], at offset 16", "[f32; 1]"]),
        ("float nearPlane; float3 tint;", ["`Fog.far`", "no such member", "#[gpu(skip)]"]),
        ("float nearPlane; float far;", ["`Fog.tint`", "no such member", "at offset 4, the last member"]),
        ("float nearPlane; int mode; float far; float3 tint;", ["`mode`", "before `far`", "pub mode: i32,"]),
        ("float nearPlane; float far; float3 tint; bool lit;", ["`lit`", "at offset 28", "at the end"]),
        (
            "float nearPlane; float g_far; float3 tint;",
            ["in its place", "a.hlsl:4", "#[gpu(name = \"g_far\")]"],
        ),
    ] {
        assert_fails(fog(members), &parts);
    }
}

#[test]
fn names_that_only_case_tells_apart_are_held_to_it() {
    #[derive(GpuConstants)]
    struct Pair {
        #[gpu(name = "P")]
        projection: f32,
        p: f32,
    }
    shader("cbuffer Pair { float P, p; }").check::<Pair>().unwrap();
    assert_fails(shader("cbuffer Pair { float p, P; }").check::<Pair>(), &["has `p` before it"]);
}

#[derive(GpuConstants)]
struct Light {
    position: Vec3,
    #[gpu(array)]
    cone: [f32; 2],
}

#[derive(GpuConstants)]
struct Scene {
    ambient: Vec4,
    lights: [[Light; 2]; 3],
}

fn scene(light: &str, lengths: &str) -> Result<(), ShaderError> {
    let text =
        format!("struct Lamp {{ {light} }};\ncbuffer Scene {{ float4 ambient; Lamp lights{lengths}; }}");
    shader(&text).check::<Scene>()
}

#[test]
fn nested_structs_and_arrays_are_compared_throughout() {
    let light = "float3 position; float cone[2];";
    scene(light, "[3][2]").unwrap();
    for lengths in ["[2][3]", "[6]", "[3][2][1]", "[3]", ""] {
        assert_fails(scene(light, lengths), &["`Scene.lights`", "lengths differ"]);
    }
    let error = scene("float3 position; float2 cone;", "[3][2]");
    assert!(matches!(error, Err(ShaderError::Mismatch { field: Some("lights"), .. })));
    assert_fails(error, &["`Light.cone`, in `Scene.lights`,", "float cone[2], at offset 32", "a.hlsl:1"]);
}

#[test]
fn padding_needs_no_field_where_it_moves_nothing() {
    for pad in ["pad", "_pad0", "Padding_2", "__unused", "dummy1", "RESERVED", "Fog_pad8"] {
        fog(&format!("float nearPlane; float far; float2 {pad}; float3 tint;")).unwrap();
    }
    fog("float nearPlane; float far; float3 tint; uint pad;").unwrap();
}

#[test]
fn a_real_member_is_never_taken_for_padding() {
    for name in ["paddle", "pad_left", "gamepad", "game_pad0", "text_padding", "reserved_slots", "_"] {
        assert_fails(fog(&format!("float nearPlane; float far; float2 {name}; float3 tint;")), &["no field"]);
    }
    let used =
        "cbuffer Fog { float nearPlane, far, padding; float3 tint; } float inset() { return padding; }";
    assert_fails(shader(used).check::<Fog>(), &["no field for `padding`", "`pads`"]);
    let (buffer, code) = used.split_once("} ").unwrap();
    for rest in [format!("#if __SHADER_TARGET_STAGE == 0\n{code}\n#endif"), "#include \"gone.hlsli\"".into()]
    {
        assert_fails(shader(&format!("{buffer}}}\n{rest}")).check::<Fog>(), &["no field for `padding`"]);
    }
    shader(used).pad("padding").check::<Fog>().unwrap();
}

#[test]
fn a_field_that_is_named_as_the_padding_is_compared_with_it() {
    #[derive(GpuConstants)]
    struct Padded {
        a: f32,
        pad: f32,
        b: Vec2,
    }
    shader("cbuffer Padded { float a, _pad; float2 b; }").check::<Padded>().unwrap();
    assert_fails(shader("cbuffer Padded { float a; uint _pad; float2 b; }").check::<Padded>(), &["scalar"]);
}

#[test]
fn the_advice_for_padding_that_moves_something_is_the_cure() {
    #[derive(GpuConstants)]
    #[gpu(pad_to = 48)]
    struct Slot {
        id: u32,
    }
    #[derive(GpuConstants)]
    #[gpu(pad_to = 160)]
    struct Cured {
        first: f32,
        #[gpu(pad_before = 12)]
        second: f32,
        slots: [Slot; 2],
    }
    let padded = "struct S { uint id; uint4 pad[2]; };
        cbuffer B { float first; float3 pad0; float second; S slots[2]; float4 pad1[2]; }";
    shader(padded).check::<Cured>().unwrap();

    let light = "float3 position; float cone[2]; float4 pad;";
    assert_fails(
        scene(light, "[3][2]"),
        &["48 bytes apart, and the shader's are 64", "`Light` `#[gpu(pad_to = 64)]`"],
    );
    assert_fails(
        fog("float nearPlane; float pad[2]; float far; float3 tint;"),
        &["offset 36", "pad_before = 32"],
    );
    assert_fails(fog("float nearPlane; float far; float3 tint; float4 pad;"), &["32 bytes", "pad_to = 48"]);
    for (from, to, advice) in [
        ("float3 pad0;", "", "Remove the field's `pad_before`"),
        ("float3 pad0;", "float pad0;", "pad_before = 4"),
        ("uint4 pad[2];", "", "Remove `pad_to` from `Slot`"),
        ("float4 pad1[2];", "", "Remove `pad_to` from `Cured`"),
    ] {
        assert_fails(shader(&padded.replace(from, to)).check::<Cured>(), &[advice]);
    }
}

#[test]
fn packoffset_sets_the_sequence_and_the_offsets() {
    let pinned = |far| {
        format!(
            "float3 tint : packoffset(c1); float nearPlane : packoffset(c0); float far : packoffset({far});"
        )
    };
    fog(&pinned("c0.y")).unwrap();
    assert_fails(fog(&pinned("c0.w")), &["far, at offset 12", "pad_before = 8"]);
}

#[test]
fn a_generated_header_matches_its_struct() {
    let header =
        gpu_constants::Header::new().cbuffer::<Scene>(0).constant_buffer::<Fog>("fog", 1).render().unwrap();
    shader(&header).check::<Scene>().unwrap();
    shader(&header).check::<Fog>().unwrap();
}

#[test]
fn bit_fields_are_the_integer_that_holds_them() {
    #[derive(GpuConstants)]
    struct Draw {
        material: u32,
        layer: u32,
    }
    shader("struct Draw { uint material : 24, sampler_id : 8; uint pad : 4; uint layer : 4; };")
        .check::<Draw>()
        .unwrap();
    assert_fails(
        shader("struct Draw { uint material : 24, layer : 8; };").check::<Draw>(),
        &["no such member"],
    );
}
