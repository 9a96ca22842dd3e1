//! `#[gpu(matches)]` and `Shader` under Cargo: what fails a build, and what reruns the check.

use std::fs;

use gpu_constants::{LayoutKind, Shader};

use crate::scratch::{Crate, dependencies, repository};

const FOG: &str = "#[derive(gpu_constants::GpuConstants)]
ATTRIBUTES
pub struct Fog {
    pub bands: [f32; 5],
    pub view: glam::Mat4,
}";

fn fog(name: &str, attributes: &str) -> Crate {
    let app = Crate::with_build_script(name);
    app.write("src/lib.rs", &FOG.replace("ATTRIBUTES", attributes))
        .write(
            "shaders/fog.hlsl",
            "#include \"limits.hlsli\"\ncbuffer Fog { float bands[BANDS]; matrix view; }",
        )
        .write("shaders/limits.hlsli", "#ifndef BANDS\n#define BANDS 5\n#endif");
    app
}

fn edit(app: &Crate, path: &str, from: &str, to: &str) {
    let text = fs::read_to_string(app.0.join(path)).unwrap();
    assert!(text.contains(from));
    app.write(path, &text.replacen(from, to, 1));
}

/// Makes each edit, and takes it back.
fn assert_each_edit_fails_the_build(app: &Crate) {
    let row_major = "[package.metadata.gpu-constants]\nmatrix_order = 'row_major'\n[dependencies]";
    for (path, from, to, message) in [
        ("shaders/fog.hlsl", "float bands", "uint bands", "scalar types differ"),
        ("shaders/limits.hlsli", "5", "6", "array lengths differ"),
        ("Cargo.toml", "[dependencies]", row_major, "stored another way"),
    ] {
        app.cargo("check").assert_clean();
        edit(app, path, from, to);
        app.cargo("check").assert_fails_with(message);
        edit(app, path, to, from);
    }
    app.cargo("check").assert_clean();
    // Rust 1.90 leaves an old date on metadata that it reuses, so Cargo would check it again and again.
    let plain_check = || app.cargo("check --config build.incremental=false");
    plain_check().assert_clean();
    let again = plain_check().messages;
    assert!(!again.contains("Checking") && !again.contains("Compiling"), "nothing changed:\n{again}");
    fs::remove_file(app.0.join("shaders/limits.hlsli")).unwrap();
    plain_check().assert_fails_with("cannot find `limits.hlsli`");
}

#[test]
fn editing_only_a_shader_an_include_or_the_settings_reruns_the_check() {
    assert_each_edit_fails_the_build(&fog("reruns", r#"#[gpu(matches = "shaders/fog.hlsl")]"#));
}

#[test]
fn and_reruns_a_build_script_that_checks() {
    let app = fog("script-reruns", "");
    app.write(
        "build.rs",
        r#"#[path = "src/lib.rs"] mod types;
        fn main() -> Result<(), gpu_constants::ShaderError> {
            gpu_constants::Shader::file("shaders/fog.hlsl").check::<types::Fog>()
        }"#,
    );
    assert_each_edit_fails_the_build(&app);
}

#[test]
fn a_struct_is_held_against_several_files_and_sets_of_defines() {
    let app = fog(
        "several",
        r#"#[gpu(matches = "shaders/fog.hlsl", matches("shaders/fog.hlsl", defines = ["BANDS=2+3"],))]
        #[gpu(matches("other.hlsl", register = "b2", include_dirs = ["shaders"], matrix_order = "column_major"))]"#,
    );
    app.write(
        "other.hlsl",
        "#include <limits.hlsli>
        cbuffer _ : register(b1) { int x; }
        cbuffer _ : register(b2) { float bands[BANDS]; matrix view; }",
    );
    app.cargo("check").assert_clean();
    edit(&app, "src/lib.rs", "2+3", "2+4");
    app.cargo("check").assert_fails_with("with BANDS=2+4: the array lengths differ");
}

#[test]
fn a_shader_may_include_the_header_that_build_rs_writes() {
    let app = fog("own-header", r#"#[gpu(matches = "shaders/fog.hlsl")]"#);
    app.write("shaders/fog.hlsl", "#include \"generated.hlsli\"").write(
        "build.rs",
        r#"#[path = "src/lib.rs"] mod types;
        fn main() -> Result<(), gpu_constants::HeaderError> {
            gpu_constants::Header::new().cbuffer::<types::Fog>(0).write("shaders/generated.hlsli")
        }"#,
    );
    app.cargo("check").assert_clean();
}

#[test]
fn the_attribute_needs_its_feature_and_no_other() {
    let with = |name: &str, features: &str| {
        let runtime = repository().join("runtime");
        let table =
            format!("path = '{}'\ndefault-features = false\nfeatures = [{features}]", runtime.display());
        let app = Crate::new(name, &format!("[dependencies.gpu-constants]\n{table}"));
        let source = r#"#![no_std]
            #[derive(gpu_constants::GpuConstants)] #[gpu(matches = "a.hlsl")] pub struct A { pub a: f32 }"#;
        app.write("src/lib.rs", source).write("a.hlsl", "cbuffer A { float a; }").cargo("check")
    };
    with("only-matches", "'matches'").assert_clean();
    with("no-features", "").assert_fails_with("needs the `matches` feature");
}

#[test]
fn every_printed_struct_compiles_and_matches_in_both_its_spellings() {
    let app = Crate::new("adopted", &format!("[dependencies]\n{}", dependencies()));
    app.write("awkward.hlsl", "
        struct P { float x; }; struct D : P { float x; }; struct option { float pad; }; struct Option { float _1; float4 pad; };
        cbuffer _ { float P, p, self, fn, __x, a_b, aB; option o[2]; Option _; float tail; D d; bool2x4 m; float4 pad[3]; }");
    let entries = fs::read_dir(repository().join("tests/conformance/shaders")).unwrap();
    let fixtures = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let fixtures = fixtures.filter(|path| !path.ends_with("sixteen_bit.hlsl"));
    let shaders =
        fixtures.map(|path| Shader::file(path).buffer("B").enable_16bit_types(false).use_dx_layout(true));
    let texts = shaders
        .chain([Shader::file("awkward.hlsl").package(&app.0)])
        .map(|shader| shader.rust_struct().unwrap());
    let modules = texts.flat_map(|text| [other_spellings(&text), text]).enumerate();
    let modules: Vec<String> =
        modules.map(|(index, text)| format!("pub mod m{index} {{\n{text}}}\n")).collect();
    app.write("src/lib.rs", &modules.concat()).cargo("check").assert_clean();
}

#[test]
fn the_printed_struct_of_each_layout_compiles_and_matches() {
    let app = Crate::new("adopted-layouts", &format!("[dependencies]\n{}", dependencies()));
    let tight = "struct I { float x; float4 pad; };
        struct B { float2 a; float3 b; float pad0; I i[2]; float2x2 m; float c; float2 pad1; };";
    let portable = "struct I { float3 x; float4 pad; };
        cbuffer B { float a : packoffset(c0); I i[2] : packoffset(c2); float3 b : packoffset(c6); }";
    let shaders = [
        (LayoutKind::Structured, format!("{tight} StructuredBuffer<B> b;")),
        (LayoutKind::PushConstants, format!("{tight} [[vk::push_constant]] B b;")),
        (LayoutKind::RootConstants, format!("{tight} ConstantBuffer<B> b;")),
        (LayoutKind::D3d9, format!("{tight} B b : register(c2); float3 eye : register(c40);")),
        (LayoutKind::Portable, portable.into()),
    ];
    let modules = shaders.map(|(layout, text)| {
        let (name, path) = (layout.name(), format!("{}.hlsl", layout.name()));
        let printed =
            Shader::file(&path).package(&app.write(&path, &text).0).layout(layout).rust_struct().unwrap();
        assert!(printed.contains(&format!("layout = \"{name}\"")), "{printed}");
        format!("pub mod {name} {{\n{printed}}}\n")
    });
    app.write("src/lib.rs", &modules.concat()).cargo("check").assert_clean();
}

/// Moves each `//` from a matrix's second spelling to its first.
fn other_spellings(text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    for index in 0..lines.len() {
        if lines[index].contains("// Or for") {
            (lines[index - 1], lines[index + 1]) = ("", lines[index + 1].split_once("// ").unwrap().1);
        }
    }
    lines.join("\n")
}

#[test]
fn each_mistake_gives_one_error_on_its_own_line() {
    let app = Crate::new("mistakes", &format!("[dependencies]\n{}", dependencies()));
    app.write("a.hlsl", "cbuffer _\n{\n    float a;\n    int b[5];\n}")
        .write("odd.hlsl", "cbuffer _ { float a; float2x1 b; }");
    app.write("vk.hlsl", "struct Vk { [[vk::offset(8)]] float a; };");
    app.write("all.hlsl", "struct T { float a; float pad; }; RWStructuredBuffer<T> all : register(u1);")
        .write("split.hlsl", "cbuffer _ { float a[5]; float3 pad; float b; }")
        .write("fxc.hlsl", "struct I { double d; }; struct T { float a; I i; }; StructuredBuffer<T> all;");
    let lines = [
        (
            r#"#[derive(G)] #[gpu(matches = "all.hlsl")] struct H { a: f32 }"#,
            r#"`#[gpu(layout = "structured")]`"#,
        ),
        (r#"#[derive(G)] #[gpu(matches = "all.hlsl")] struct New {}"#, "`New` has no fields yet"),
        (
            r#"#[derive(G)] #[gpu(layout = "structured", matches("all.hlsl", register = "u1"))] struct I { a: f32 }"#,
            "stride is 8",
        ),
        (
            r#"#[derive(G)] #[gpu(layout = "structured", matches("all.hlsl", register = "t1"))] struct J { a: f32 }"#,
            "at t1",
        ),
        (r#"#[derive(G)] #[gpu(layout = "webgl", matches = "a.hlsl")] struct K { a: f32 }"#, "GLSL"),
        (r#"#[derive(G)] #[gpu(layout = "portable", matches = "split.hlsl")] struct L { a: [f32; 5],"#, ""),
        ("b: f32 }", "under `dxc -spirv`: the offsets differ"),
        (r#"#[derive(G)] #[gpu(layout = "structured", matches = "fxc.hlsl")] struct M { a: f32,"#, ""),
        ("i: Double } #[derive(G)] struct Double { d: f64 }", "explicit pads"),
        (r#"#[derive(G)] #[gpu(matches = "a.hlsl")] struct A { a: f32,"#, ""),
        ("b: [u32; 5] }", "`A.b` does not match `cbuffer _` in a.hlsl: the scalar types differ"),
        (r#"#[derive(G)] #[gpu(matches = "a.hlsl")] struct Short {"#, "it has no field for `b`"),
        ("a: f32 }", ""),
        (
            r#"#[derive(G)] #[gpu(matches = "a.hlsl", size = 96)] struct Empty {}"#,
            "`Empty` has no fields yet",
        ),
        (r#"#[derive(G)] #[gpu(matches = "a.hlsl")] struct Own { a: u8 }"#, "`Own.a` holds `u8`"),
        (r#"#[derive(G)] #[gpu(matches = "odd.hlsl")] struct Odd { a: f32,"#, ""),
        ("b: [f32; 2] }", "odd.hlsl:1: `column_major float2x1 b` is a matrix of one row"),
        (
            r#"#[derive(G)] #[gpu(matches = "gone.hlsl")]"#,
            "`Gone` cannot be checked: there is no file `gone.hlsl`",
        ),
        ("struct Gone { a: f32 }", ""),
        (r#"#[derive(G)] #[gpu(matches = "vk.hlsl")] struct Vk { a: f32 }"#, "at 8 in Vulkan"),
        ("#[derive(G)] #[gpu(matches)] struct B { a: f32 }", "`matches` needs a path"),
        (
            r#"#[derive(G)] #[gpu(matches("a.hlsl", slot = 1))] struct C { a: f32 }"#,
            "`matches` has no `slot`",
        ),
        (r#"#[derive(G)] #[gpu(matches("a.hlsl", register = 1))] struct D { a: f32 }"#, r#"such as `"b1"`"#),
        (r#"#[derive(G)] #[gpu(matches("a.hlsl", defines = [1]))] struct E { a: f32 }"#, "`defines` takes"),
        (
            r#"#[derive(G)] #[gpu(matches = "a.hlsl", defines = ["X"])] struct F { a: f32 }"#,
            "belongs to one shader",
        ),
        (r#"#[derive(G)] #[gpu(matches = "a.hlsl")] struct Generic<const N: usize> { a: f32,"#, ""),
        ("b: [i32; N] }", "the array lengths differ"),
        (
            "const _: usize = Generic::<5>::SIZE + Generic::<6>::SIZE; use gpu_constants::GpuConstants as G;",
            "",
        ),
    ];
    let source: Vec<&str> = lines.iter().map(|(code, _)| *code).collect();
    let messages = app.write("src/lib.rs", &source.join("\n")).cargo("check").messages;
    for (number, (_, expected)) in (1..).zip(lines) {
        let place = format!("src/lib.rs:{number}:");
        let errors: Vec<&str> =
            messages.lines().filter(|line| line.starts_with(&place) && line.contains(": error")).collect();
        assert_eq!(errors.len(), usize::from(!expected.is_empty()), "line {number} of:\n{messages}");
        assert!(errors.iter().all(|error| error.contains(expected)), "line {number} of:\n{messages}");
    }
    assert!(
        messages.contains("#[gpu(matches = \"a.hlsl\")]") && messages.contains("pub b: [i32; 5],"),
        "{messages}"
    );
    // Rust 1.90 joins a message's lines.
    let words = messages.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains(r#"GpuConstants)] #[gpu(layout = "structured")]"#), "{messages}");
}
