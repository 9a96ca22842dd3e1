//! Which API's rule a shader is placed by. The offsets under `dxc -spirv` are held to DXC in conformance.

use gpu_constants::{GpuConstants, Header};

use crate::{assert_fails, shader};

#[derive(GpuConstants)]
struct Inner {
    a: f32,
}

/// `b` is at 4.
#[derive(GpuConstants)]
struct Tight {
    inner: Inner,
    b: f32,
}

/// `b` is at 16.
#[derive(GpuConstants)]
#[gpu(layout = "portable")]
struct Padded {
    inner: Inner,
    b: f32,
}

fn block(attribute: &str) -> String {
    format!("struct Inner {{ float a; }};\n{attribute}\ncbuffer _ {{ Inner inner; float b; }};")
}

#[test]
fn a_buffer_that_is_meant_for_vulkan_must_suit_its_rule_unless_the_flag_is_stated() {
    let (plain, bound) = (block(""), block("[[vk::binding(0)]]"));
    let behind_a_macro = block("#ifdef __spirv__\n[[vk::binding(0)]]\n#endif");
    shader(&plain).check::<Tight>().unwrap();
    for meant in [
        shader(&bound),
        shader(&behind_a_macro),
        shader(&plain).define("__spirv__"),
        shader(&plain).use_dx_layout(false),
    ] {
        let parts = ["under `dxc -spirv`", "HLSL: float b, at offset 16", "`use_dx_layout = true`"];
        assert_fails(meant.check::<Tight>(), &parts);
        meant.clone().use_dx_layout(true).check::<Tight>().unwrap();
        meant.define("!__spirv__").check::<Tight>().unwrap();
    }
    shader("[[vk::binding(0)]] cbuffer _ { float a; };").check::<Inner>().unwrap();
}

#[test]
fn any_vulkan_binding_in_the_shader_is_a_sign() {
    let types = "static const int N = 1; struct Inner { float a; }; struct Tight { Inner inner; float b; };";
    for binding in [
        "[[vk::binding(N + 1)]] ConstantBuffer<Tight> t;",
        "[[vk::binding(0)]] cbuffer Outer { Tight t; };",
        "ConstantBuffer<Tight> t; [[vk::binding(1)]] Texture2D albedo;",
    ] {
        assert_fails(shader(&format!("{types} {binding}")).check::<Tight>(), &["float b, at offset 16"]);
    }
}

#[test]
fn a_portable_buffer_is_placed_as_the_stated_flag_would() {
    let padded_for_direct3d =
        block("").replace("float b", "\n#ifndef __spirv__\nfloat3 pad;\n#endif\nfloat b");
    shader(&padded_for_direct3d).check::<Padded>().unwrap();
    let with_flag = shader(&padded_for_direct3d).use_dx_layout(true).check::<Padded>();
    assert_fails(with_flag, &["under `-fvk-use-dx-layout`", "HLSL: float b, at offset 4"]);
    let pinned = Header::new().constant_buffer::<Padded>("root", 0).render().unwrap();
    shader(&pinned).use_dx_layout(true).check::<Padded>().unwrap();
}

#[test]
fn a_shader_for_vulkan_alone_need_not_suit_direct3d() {
    let text = block("[[vk::binding(0)]]");
    let error = shader(&text).check::<Padded>().unwrap_err().to_string();
    assert!(error.contains("`use_dx_layout = false`") && !error.contains("pad_to"), "{error}");
    assert!(shader(&text).define("__spirv__").check::<Padded>().is_err(), "it may have the flag");
    shader(&text).define("__spirv__").use_dx_layout(false).check::<Padded>().unwrap();
}

#[test]
fn a_structured_buffer_for_vulkan_has_vulkans_stride() {
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Point {
        p: [f32; 3],
    }
    let bound = shader("struct Point { float3 p; }; [[vk::binding(1)]] StructuredBuffer<Point> points;");
    assert_fails(bound.check::<Point>(), &["it is 12 bytes, and the buffer's stride is 16"]);
    bound.use_dx_layout(true).check::<Point>().unwrap();
}
