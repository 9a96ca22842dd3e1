//! The drift check on Direct3D 9's globals.

use glam::{Mat4, Vec3};
use gpu_constants::GpuConstants;

use crate::{assert_fails, shader};

#[derive(GpuConstants)]
struct Light {
    at: Vec3,
    lit: bool,
}

#[derive(GpuConstants)]
#[gpu(layout = "d3d9", register = 4)]
struct Object {
    world: Mat4,
    count: i32,
    lights: [Light; 2],
}

const OBJECT: &str = "struct Light { float3 at; float lit; };
    float4x4 view : register(c0);
    float count : register(c8);
    float4x4 world : register(c4);
    Light lights[2] : register(c9);
    float4 fog : register(c13);
    sampler2D diffuse; texture sky; bool skinned : register(b0); int loops : register(i0);
    static const float PI = 3.14;";

#[test]
fn a_struct_is_held_against_the_globals_in_its_own_registers() {
    shader(OBJECT).check::<Object>().unwrap();
    for (from, to, words) in [
        ("float count", "float2 count", &["the shapes differ"][..]),
        ("float count", "int count", &["`int count` is no float"]),
        ("float lit", "bool lit", &["`bool lit` is no float"]),
        ("(c9)", "(c14)", &["Rust: Light lights[2], at offset 80", "fog, at offset 144"]),
        ("(c13)", "(c12)", &["no field for `fog`"]),
        ("(c0)", "(c1)", &["`column_major float4x4 view` is at c1", "starts at c4"]),
        (" : register(c13)", "", &["`fog` has no single `register(cN)`", "reorders"]),
        ("(c13)", "(c13) : register(ps, c5)", &["`fog` has no single"]),
        ("static const", "const", &["`PI` has no single"]),
        ("sampler2D", "cbuffer B { float4 more : register(c12); } sampler2D", &["no field for `more`"]),
    ] {
        assert_fails(shader(&OBJECT.replace(from, to)).check::<Object>(), words);
    }
    assert_fails(shader(OBJECT).register(4).check::<Object>(), &["start register"]);
}

#[test]
fn another_start_register_is_named() {
    #[derive(GpuConstants)]
    #[gpu(layout = "d3d9", register = 4)]
    struct Fog {
        density: f32,
    }
    for register in [2, 7] {
        let text = format!("float density : register(c{register});");
        assert_fails(shader(&text).check::<Fog>(), &[&format!("#[gpu(register = {register})]")]);
    }
    assert_fails(shader("float other : register(c9);").check::<Fog>(), &["`other`"]);
}

#[test]
fn the_printed_struct_starts_at_the_first_register() {
    let expected = r#"#[derive(gpu_constants::GpuConstants)]
#[gpu(layout = "d3d9", register = 3)]
#[gpu(matches = "a.hlsl")]
pub struct Globals {
    pub near: f32,
    pub far: f32,
    #[gpu(pad_before = 28)] pub eye: glam::Vec3,
}
"#;
    let text = "float near : register(c3), far : register(c4); float3 eye : register(c6);";
    assert_eq!(shader(text).rust_struct().unwrap(), expected);
}
