//! The drift check under each layout's rule. `real/drift_layouts.rs` holds those rules against compilers.

use glam::{Mat2, Vec2, Vec3};
use gpu_constants::{GpuConstants, Header, LayoutKind, ShaderError};

use crate::{assert_fails, shader};

#[derive(GpuConstants)]
struct Point {
    at: Vec3,
}

#[test]
fn a_structured_element_is_tight_and_as_long_as_the_stride() {
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Particle {
        age: Vec2,
        speed: Vec3,
        trail: [Point; 2],
        spin: Mat2,
    }
    let text = "struct Point { float3 at; };
        struct Particle { float2 age; float3 speed; Point trail[2]; float2x2 spin; };
        RWStructuredBuffer<Particle> particles;";
    shader(text).check::<Particle>().unwrap();
    for (from, to, words) in [
        ("spin;", "spin; float pad;", &["60 bytes, and the buffer's stride is 64", "pad_to = 64"][..]),
        (
            "at;",
            "at; float pad;",
            &["12 bytes apart, and the shader's are 16", "`Point` `#[gpu(pad_to = 16)]`"],
        ),
        ("age;", "age; float pad;", &["speed, at offset 12", "pad_before = 4"]),
        ("float3 speed", "[[vk::offset(16)]] float3 speed", &["at 16 in Vulkan"]),
    ] {
        assert_fails(shader(&text.replace(from, to)).check::<Particle>(), words);
    }
}

#[test]
fn a_nested_double_needs_explicit_pads_unless_dxc_alone_builds_it() {
    #[derive(GpuConstants)]
    struct Sum {
        total: f64,
        count: u32,
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Cell {
        id: u32,
        sum: Sum,
    }
    let text = |before: &str, tail: &str| {
        format!(
            "struct Sum {{ double total; uint count; {tail} }}; struct Cell {{ uint id; {before} Sum sum; }};"
        )
    };
    shader(&text("uint pad;", "uint pad;")).check::<Cell>().unwrap();
    for text in [text("", "uint pad;"), text("uint pad;", "")] {
        let result = shader(&text).check::<Cell>();
        assert!(matches!(result, Err(ShaderError::Unreadable { .. })));
        assert_fails(result, &["`Sum sum` holds a `double`", "explicit pads", "__hlsl_dx_compiler"]);
        shader(&text).define("__hlsl_dx_compiler").check::<Cell>().unwrap();
    }
}

#[test]
fn a_parent_is_refused_where_it_is_more_than_its_members() {
    let printed = |parent: &str, binding: &str| {
        shader(&format!("struct P {{ {parent} a; float b; }}; struct C : P {{ float c; }}; {binding}"))
            .rust_struct()
    };
    printed("float", "StructuredBuffer<C> all;").unwrap();
    assert_fails(printed("double", "StructuredBuffer<C> all;"), &["`P` is a parent", "first member"]);
    assert_fails(printed("float", "[[vk::push_constant]] C c;"), &["`P` is a parent"]);
}

#[test]
fn push_constants_follow_vulkans_rule_and_its_offsets() {
    #[derive(GpuConstants)]
    #[gpu(layout = "push_constants")]
    struct Draw {
        #[gpu(array)]
        weights: [f32; 3],
        #[gpu(offset = 16)]
        shift: Vec2,
        #[gpu(pad_before = 16, offset = 40)]
        id: u32,
    }
    let text = "struct Draw { float weights[3]; float2 shift; [[vk::offset(40)]] uint id; };
        [[vk::push_constant]] Draw draw;";
    shader(text).check::<Draw>().unwrap();
    for (from, to, words) in [
        ("[[vk::offset(40)]]", "", &["id, at offset 24", "Remove the field's `pad_before`"][..]),
        ("(40)", "(44)", &["id, at offset 44", "pad_before = 20"]),
        ("id;", "id; uint pad;", &["44 bytes, and the buffer is 48"]),
        ("id;", "id; [[vk::offset(24)]] uint pad;", &["in order of offset"]),
    ] {
        assert_fails(shader(&text.replace(from, to)).check::<Draw>(), words);
    }
    let large = shader("struct B { float4 a[9]; }; [[vk::push_constant]] B b;").rust_struct().unwrap();
    assert!(large.contains(r#"#[gpu(layout = "push_constants", max_size = 144)]"#), "{large}");
}

#[test]
fn root_constants_are_counted_in_dwords() {
    #[derive(GpuConstants)]
    #[gpu(layout = "root_constants")]
    struct Draw {
        shift: Vec2,
        eye: Vec3,
    }
    shader("cbuffer Draw { float2 shift; float3 eye; }").check::<Draw>().unwrap();
    assert_fails(
        shader("cbuffer Draw { float2 shift; float3 eye; float pad; }").check::<Draw>(),
        &["7 DWORDs, and the buffer is 8", "pad_to = 32"],
    );
}

#[derive(GpuConstants)]
#[gpu(layout = "portable")]
struct Frame {
    time: f32,
    eye: Vec3,
    sun: Point,
    gain: f32,
}

#[test]
fn a_portable_buffer_has_std140s_offsets_in_direct3d_and_in_vulkan() {
    let point = "struct Point { float3 at; };";
    let block = "cbuffer Frame { float time : packoffset(c0); float3 eye : packoffset(c1);
        Point sun : packoffset(c2); float gain : packoffset(c3); }";
    shader(&format!("{point}{block}")).check::<Frame>().unwrap();

    let check = |before_eye: &str, before_gain: &str| {
        let members =
            format!("float time;\n{before_eye}\nfloat3 eye; Point sun;\n{before_gain}\nfloat gain;");
        shader(&format!("{point} struct Frame {{ {members} }}; ConstantBuffer<Frame> frame;"))
            .check::<Frame>()
    };
    let only_direct3d = |pad: &str| format!("#ifndef __spirv__\n{pad}\n#endif");
    let pinned = "#ifdef __spirv__\n[[vk::offset(16)]]\n#else\nfloat3 pad0;\n#endif";
    let tail = only_direct3d("float pad1;");
    check(pinned, &tail).unwrap();
    check("float3 pad0;", &tail).unwrap();

    assert_fails(check("", &tail), &["eye, at offset 4", "`portable`", "packoffset"]);
    assert_fails(check(pinned, ""), &["gain, at offset 44"]);
    // Vulkan puts this pad after the struct's tail, and Direct3D in it.
    assert_fails(check(pinned, "float pad1;"), &["under `dxc -spirv`", "gain, at offset 52"]);
    assert_fails(check(&only_direct3d("float3 pad0;"), &tail), &["under `dxc -spirv`", "[[vk::offset(16)]]"]);
    assert_fails(check(&pinned.replace("16", "20"), &tail), &["under `dxc -spirv`", "eye, at offset 20"]);
    assert_fails(check(&pinned.replace("[[", "int more; [["), &tail), &["no field for `more`"]);
}

#[test]
fn no_portable_struct_is_printed_for_a_buffer_that_is_not_portable() {
    let printed = |members: &str| {
        shader(&format!("cbuffer B {{ {members} }}")).layout(LayoutKind::Portable).rust_struct()
    };
    assert!(printed("float3 a; float b;").unwrap().contains(r#"#[gpu(layout = "portable")]"#));
    assert_fails(printed("float a; float3 b;"), &["`float3 b`, at offset 4", "`portable`"]);
    assert_fails(printed("float a[2]; float3 pad; float b;"), &["no one struct", "pad_before = 12"]);
}

#[test]
fn a_structured_elements_own_text_for_vulkan_is_placed_by_its_default_rule() {
    #[derive(GpuConstants)]
    #[gpu(layout = "structured", pad_to = 32)]
    struct Ray {
        from: Vec3,
        #[gpu(pad_before = 4)]
        to: Vec3,
    }
    let text = "#ifdef __spirv__\n#define PAD(n)\n#else\n#define PAD(n) float pad##n;\n#endif
        struct Ray { float3 from; PAD(0) float3 to; PAD(1) }; StructuredBuffer<Ray> rays;";
    shader(text).check::<Ray>().unwrap();
    let longer = text.replace("PAD(n)\n", "PAD(n) float2 pad##n;\n");
    assert_fails(shader(&longer).check::<Ray>(), &["under `dxc -spirv`", "to, at offset 32"]);
    shader(&longer).define("!__spirv__").check::<Ray>().unwrap();
}

#[test]
fn a_generated_header_passes_with_its_pins_pads_and_guards() {
    #[derive(GpuConstants)]
    struct Sum {
        total: f64,
        count: u32,
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Cell {
        at: Vec3,
        sum: Sum,
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "push_constants")]
    struct Draw {
        eye: Vec3,
        shift: Vec2,
        spin: Mat2,
    }
    let header = Header::new().structured_buffer::<Cell>("cells", 0).push_constants::<Draw>("draw");
    for header in [header.clone().cbuffer::<Frame>(0), header.constant_buffer::<Frame>("frame", 0)] {
        let text = header.render().unwrap();
        shader(&text).check::<Cell>().unwrap();
        shader(&text).check::<Draw>().unwrap();
        shader(&text).check::<Frame>().unwrap();
    }
}

#[test]
fn a_structured_bool_is_a_uint_wherever_fxc_may_read_it() {
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Cell {
        alive: bool,
    }
    let text = |ty: &str| format!("struct Cell {{ {ty} alive; }}; StructuredBuffer<Cell> cells;");
    shader(&text("uint")).check::<Cell>().unwrap();
    shader(&text("bool")).define("__hlsl_dx_compiler").check::<Cell>().unwrap();
    assert_fails(
        shader(&text("bool")).check::<Cell>(),
        &["FXC takes a `bool` for a mask", "Declare it with `uint`"],
    );
}
