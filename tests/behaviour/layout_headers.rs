//! What headers say of each layout, and refuse. `conformance` shows that compilers agree with it.

use glam::{Affine3A, Mat2, Mat4, Vec3};
use gpu_constants::{GpuConstants, Header};

use crate::header_errors::assert_refused;

#[derive(GpuConstants)]
struct Light {
    color: Vec3,
    range: f32,
}

#[derive(GpuConstants)]
struct Glow {
    power: f32,
    color: Vec3,
}

macro_rules! holder {
    ($name:ident, $layout:literal) => {
        #[derive(GpuConstants)]
        #[gpu(layout = $layout)]
        struct $name<T> {
            held: T,
        }
    };
}

holder!(Constant, "cbuffer");
holder!(Element, "structured");
holder!(Portable, "portable");
holder!(Push, "push_constants");
holder!(Loose, "webgl");

#[derive(GpuConstants)]
#[gpu(layout = "portable")]
struct Draw {
    #[row_major]
    world: Affine3A,
    glow: Glow,
    lit: bool,
}

/// Without its guards and its first line.
fn code(header: &Header) -> String {
    let text = header.render().unwrap();
    let mut lines: Vec<&str> = Vec::new();
    for (before, line) in text.lines().zip(text.lines().skip(1)) {
        let closes_guard = line == "#endif" && (before.is_empty() || before.starts_with("#error"));
        if !(line.is_empty() || line.contains("GPU_CONSTANTS_") || line.starts_with("#error") || closes_guard)
        {
            lines.push(line);
        }
    }
    lines.join("\n")
}

#[test]
fn a_portable_struct_in_each_language() {
    let hlsl = "\
struct Glow // 32 bytes in the `portable` layout
{
    float power;     // offset 0
#ifdef __spirv__
    [[vk::offset(16)]]
#else
    uint3 Glow_pad4; // offset 4, zero
#endif
    float3 color;    // offset 16
};
cbuffer Draw : register(b1) // 96 bytes
{
    row_major float3x4 world : packoffset(c0); // offset 0, mul(world, v)
    Glow glow : packoffset(c3);                // offset 48
    bool lit : packoffset(c5);                 // offset 80
};";
    assert_eq!(code(&Header::new().cbuffer::<Draw>(1)), hlsl);

    let glsl = code(&Header::glsl().cbuffer::<Draw>((1, 2)));
    assert!(glsl.contains("#if defined(VULKAN)\nlayout(std140, set = 2, binding = 1)\n"), "{glsl}");
    assert!(glsl.contains("layout(row_major) highp mat4x3 world; // offset 0, world * v\n"), "{glsl}");

    let wgsl = "\
struct Glow // 32 bytes in the `portable` layout
{
    @align(16) power: f32, // offset 0
    color: vec3<f32>,      // offset 16
};
struct Draw // 96 bytes in the `portable` layout
{
    @align(16) world_transposed: mat3x4<f32>, // offset 0, v * world_transposed
    glow: Glow,                               // offset 48
    lit: u32,                                 // offset 80, a bool: 0 or 1
};
@group(2) @binding(1) var<uniform> draw: Draw; // 96 bytes";
    assert_eq!(code(&Header::wgsl().constant_buffer::<Draw>("draw", (1, 2))), wgsl);
}

#[test]
fn loose_uniforms_in_both_languages() {
    #[derive(GpuConstants)]
    #[gpu(layout = "d3d9", register = 2)]
    struct Old {
        clip: Mat4,
        count: u32,
    }
    let hlsl = "\
column_major float4x4 clip : register(c2); // offset 0, mul(clip, v)
float count : register(c6);                // offset 64, uint in Rust";
    assert_eq!(code(&Header::new().uniforms::<Old>()), hlsl);
    assert_eq!(
        code(&Header::glsl().constant("COUNT", 2_usize).uniforms::<Loose<[Mat2; 2]>>()),
        "const highp int COUNT = 2;\nuniform highp mat2 held[2]; // uniformMatrix2fv, held[i] * v"
    );
}

#[test]
fn two_layouts_share_a_struct_exactly_if_one_declaration_is_right_in_both() {
    let light = Header::new().cbuffer::<Constant<Light>>(0).structured_buffer::<Element<Light>>("all", 0);
    let text = light.constant_buffer::<Portable<Light>>("one", 1).render().unwrap();
    assert_eq!(text.matches("\nstruct Light ").count(), 1, "{text}");

    let glow = Header::new().cbuffer::<Constant<Glow>>(0).constant_buffer::<Portable<Glow>>("one", 1);
    assert_refused(&glow, "struct `Glow` is used in the `cbuffer` and the `portable` layout");

    let guard = |header: Header| {
        header
            .render()
            .unwrap()
            .lines()
            .find(|line| line.starts_with("#define GPU_CONSTANTS_STRUCT_Glow"))
            .unwrap()
            .to_owned()
    };
    let in_cbuffer = guard(Header::new().declare::<Constant<Glow>>());
    assert_eq!(in_cbuffer, guard(Header::new().declare::<Element<Glow>>()));
    assert_ne!(in_cbuffer, guard(Header::new().declare::<Portable<Glow>>()));
}

#[test]
fn a_binding_takes_only_the_layouts_that_it_reads() {
    assert_refused(
        &Header::new().structured_buffer::<Light>("all", 0),
        "structured buffer `all` cannot be declared: `Light` has the `cbuffer` layout, which HLSL would not read that way. \
         Pass it to `cbuffer` or `constant_buffer` of `Header::new()`, or give it `#[gpu(layout = \"structured\")]`",
    );
    for (header, start) in [
        (
            Header::new().cbuffer::<Element<f32>>(0),
            "cbuffer `Element` cannot be declared: `Element` has the `structured`",
        ),
        (Header::new().constant_buffer::<Push<f32>>("p", 0), "constant buffer `p` cannot be declared"),
        (Header::new().push_constants::<Light>("p"), "push constants `p` cannot be declared"),
        (Header::new().uniforms::<Loose<f32>>(), "the uniforms of `Loose` cannot be declared"),
        (
            Header::glsl().cbuffer::<Light>(0),
            "cbuffer `Light` cannot be declared: `Light` has the `cbuffer` layout, which GLSL",
        ),
        (Header::wgsl().cbuffer::<Draw>(0), "cbuffer `Draw` cannot be declared: in WGSL"),
    ] {
        assert_refused(&header, start);
    }
}

#[test]
fn each_class_of_registers_has_its_own_slots() {
    let header = Header::new()
        .cbuffer::<Light>(0)
        .structured_buffer::<Element<f32>>("a", 0)
        .rw_structured_buffer::<Element<f32>>("b", 0);
    assert!(
        header.render().unwrap().contains("RWStructuredBuffer<Element_float> b : register(u0); // stride 4")
    );
    assert_refused(
        &header.structured_buffer::<Element<f32>>("c", 0),
        "structured buffer `a` and structured buffer `c` are both bound to register(t0)",
    );
}

#[test]
fn a_header_has_one_block_of_push_constants() {
    let header = Header::new().push_constants::<Push<f32>>("a").push_constants::<Push<u32>>("b");
    assert_refused(&header, "push constants `a` and push constants `b` are both bound to the one block");
}

#[test]
fn the_spirv_guard_takes_no_slot_that_a_shift_could_free() {
    let text = Header::new().structured_buffer::<Element<Vec3>>("all", 0).render().unwrap();
    assert!(text.contains("cbuffer gpu_constants_guard : register(b0, space255)"), "{text}");
}

#[test]
fn what_glsl_or_wgsl_cannot_say_is_refused_by_name() {
    #[derive(GpuConstants)]
    #[gpu(layout = "portable")]
    struct Words {
        target: f32,
        input: f32,
    }
    for (header, start) in [
        (
            Header::wgsl().declare::<Portable<[f32; 8]>>(),
            "`Portable.held` cannot be declared: WGSL cannot space",
        ),
        (Header::wgsl().declare::<Portable<Mat2>>(), "`Portable.held` cannot be declared: WGSL stores"),
        (
            Header::wgsl().declare::<Words>(),
            "`Words.target` cannot be declared: `target` is reserved in WGSL",
        ),
        (Header::glsl().declare::<Words>(), "`Words.input` cannot be declared: `input` is reserved in GLSL"),
        (Header::glsl().constant("step", 1), "constant `step` cannot be declared"),
        (
            Header::glsl().constant("samplerCubeArrayShadow", 1),
            "constant `samplerCubeArrayShadow` cannot be declared",
        ),
        (Header::glsl().constant("mat3x2", 1), "constant `mat3x2` cannot be declared"),
        (
            Header::glsl().constant("FAR", f32::INFINITY),
            "constant `FAR` holds inf, which only HLSL can spell",
        ),
        (Header::wgsl().constant("BIG", 1_u64), "constant `BIG` holds a uint64_t, which only HLSL has"),
    ] {
        assert_refused(&header, start);
    }
}
