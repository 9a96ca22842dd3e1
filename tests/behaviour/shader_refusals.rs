//! What is not understood never passes, and what cannot matter never fails.

use gpu_constants::{GpuConstants, ShaderError};

use crate::{assert_fails, shader};

#[derive(GpuConstants)]
struct B {
    a: f32,
}

#[test]
fn each_refusal_names_its_cause() {
    for (text, cause) in [
        ("cbuffer B { float a; Mystery pad; }", "a.hlsl:1: unknown type `Mystery`"),
        ("cbuffer B { float a; float pad[COUNT]; }", "unknown constant `COUNT`"),
        ("cbuffer B { float a; float pad[1 / 0]; }", "divides by zero"),
        ("cbuffer B { float a; float pad[]; }", "length of 1 or more"),
        ("cbuffer B { float a; MORE_MEMBERS }", "add it to `defines`"),
        ("cbuffer B { float a; MORE(b); }", "add it to `defines`"),
        ("cbuffer B { float a; MORE(b) float pad; }", "add it to `defines`"),
        ("cbuffer B { float a;", "ends within"),
        ("#include \"gone.hlsli\"\ncbuffer B { float a; }", "cannot find `gone.hlsli`"),
        ("cbuffer B { float a;\n#include <gone.hlsli>\n}", "cannot find `gone.hlsli`"),
        ("#error pick a platform\ncbuffer B { float a; }", "pick a platform"),
        ("#if 1\ncbuffer B { float a; }", "no `#endif`"),
        ("#if VERSION(2)\n#endif\ncbuffer B { float a; }", "`VERSION` is not defined"),
        ("cbuffer B { float a; } /*", "never closed"),
        ("struct S { float x; }; struct S { int x; }; cbuffer B { float a; S pad; }", "`S` is ambiguous"),
        (
            "namespace m { typedef float T; } typedef int T; using namespace m; cbuffer B { T a; }",
            "ambiguous",
        ),
        ("template <typename T> struct Box { T x; }; cbuffer B { Box<float> a; }", "is a template"),
        ("struct S { uint x : 33; }; cbuffer B { float a; S pad; }", "bit-field"),
        ("cbuffer B { float a; float2x1 pad; }", "one row or one column"),
        ("cbuffer B { float a; double2x2 pad; }", "64-bit matrix"),
        ("cbuffer B { float a; float16_t2x2 pad; }", "16-bit matrix"),
        ("cbuffer B { min16float a; }", "by some drivers"),
        ("cbuffer B { half a; }", "Set `enable_16bit_types`"),
        ("struct S {}; cbuffer B { float a; S pad; }", "empty struct"),
        ("struct S { Texture2D t; }; cbuffer B { float a; S pad; }", "is a resource"),
        ("cbuffer B { float a : packoffset(c0); float pad; }", "has no `packoffset`"),
        ("struct B { [[vk::offset(4)]] float a; };", "at 4 in Vulkan"),
        ("struct B { float a; }; StructuredBuffer<B> all;", "structured buffer"),
        ("struct B { float a; }; [[vk::push_constant]] ConstantBuffer<B> b;", "push constant"),
        ("cbuffer B { float a;\n#ifdef __spirv__\nfloat b;\n#endif\n}", "depend on `__spirv__`"),
        ("cbuffer B { float a;\n#if -1 < 0\nfloat b;\n#endif\n}", "for FXC"),
        ("cbuffer B { float a;\n#if true\nfloat b;\n#endif\n}", "for FXC"),
        (
            "typedef matrix M;\n#pragma pack_matrix(row_major)\ncbuffer B { M a; }",
            "Give the typedef an order",
        ),
        (
            "struct B { float a; };\n#ifdef __spirv__\n[[vk::push_constant]]\n#endif\nConstantBuffer<B> b;",
            "Built the other way",
        ),
        ("struct S { float a; }; [[vk::push_constant]] S b;", "push constant"),
        ("struct B { float a; }; [[vk::shader_record_ext]] ConstantBuffer<B> b;", "`shader_record_ext`"),
        ("struct B {\n#ifdef __spirv__\n[[vk::offset(8)]]\n#endif\nfloat a; };", "at 8 in Vulkan"),
        (
            "cbuffer B { float a;\n#if defined(__spirv__) && __SHADER_TARGET_STAGE == 0\nint b;\n#endif\n}",
            "depend on `__SHADER_TARGET_STAGE`",
        ),
        ("typedef float T; namespace n { typedef float T @; struct B { T a; }; }", "may be declared there"),
        ("typedef int T; namespace n { typedef float T; cbuffer B { T a; } }", "`T` is ambiguous"),
        ("enum E { A = 0x100000000 }; cbuffer B { float a; E pad; }", "64 bits wide"),
        ("cbuffer B { float a;\n#if defined(__FILE__)\nfloat b;\n#endif\n}", "for FXC"),
        ("#line 7\ncbuffer B { float a; float pad[__LINE__]; }", "unknown constant `__LINE__`"),
        ("#line 7\n#if __LINE__ == 7\n#endif\ncbuffer B { float a; }", "after `#line`"),
        ("cbuffer B { float a; float pad[0xFFFFFFFF > -1 ? 2 : 3]; }", "too large for an `int`"),
        ("cbuffer B { float a; // \\ \nfloat b;\n}", "backslash and a blank"),
    ] {
        let result = shader(text).check::<B>();
        assert!(matches!(result, Err(ShaderError::Unreadable { .. })), "{text}\n{result:?}");
        assert_fails(result, &[cause]);
    }
}

#[test]
fn what_the_buffer_does_not_reach_is_skipped() {
    for text in [
        "struct S { Mystery m; half h; }; cbuffer B { float a; }",
        "groupshared vector<float, 1 << 1> v; shared cbuffer B { float a; }",
        "template <int N, bool S = N < 4> struct T { float x; }; cbuffer B { float a; }",
        "#ifndef __hlsl_dx_compiler\n#error DXC only\n#endif\ncbuffer B { float a; }",
        "cbuffer A { min16float2x1 m; } cbuffer B { float a; }",
        "float f() { not even <[(HLSL)] @ } cbuffer B { float a; }",
        "cbuffer B { float a; }\n#include \"gone.hlsli\"",
        "#ifdef __cplusplus\n#include <gone>\n#endif\ncbuffer B { float a; }",
        "#ifdef __spirv__\n[[vk::binding(0)]]\n#endif\ncbuffer B { float a; }",
        "technique11 T { pass P { SetVertexShader(NULL); } } cbuffer B { float a < string ui = \"x\"; >; }",
    ] {
        shader(text).check::<B>().unwrap_or_else(|error| panic!("{text}\n{error}"));
    }
}

#[test]
fn a_setting_lifts_the_refusal_that_asks_for_it() {
    shader("cbuffer B { half a; }").enable_16bit_types(false).check::<B>().unwrap();
    assert_fails(shader("cbuffer B { half a; }").enable_16bit_types(true).check::<B>(), &["half::f16"]);
    let text = "cbuffer B { float a;\n#ifdef __spirv__\nfloat b;\n#endif\n}";
    shader(text).define("!__spirv__").check::<B>().unwrap();
    assert_fails(shader(text).define("__spirv__").check::<B>(), &["no field for `b`"]);
}

#[test]
fn a_missing_semicolon_is_named_and_a_variable_is_not_taken_for_one() {
    let (output, item) = ("struct Output { float4 c : SV_Target; }", "cbuffer Item { float4 color; }");
    for rest in [item, "struct Item { float4 color; }; ConstantBuffer<Item> item;"] {
        let text = format!("\n{output}\n{rest}");
        assert_fails(
            shader(&text).buffer("Item").rust_struct(),
            &["a.hlsl:2: the type that starts here has no `;`"],
        );
    }
    for variable in ["a, b[2];", "const c;", "myBuffer <string label = \"a\";>;"] {
        shader(&format!("{output} {variable} {item}")).buffer("Item").rust_struct().unwrap();
    }
}
