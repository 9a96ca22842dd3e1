//! The build fails if build.rs saw another layout than the crate, and only then.
//!
//! `cfg(target)` stands for any setting that reaches the crate but not its build script.

use std::fs;

use crate::scratch::{Crate, dependencies};

const IMPORT: &str = "use gpu_constants::GpuConstants;\n";

/// A crate whose build.rs mounts `types` under another module name than main.rs does.
fn app(name: &str, types: &str, script: &str, main: &str) -> Crate {
    let app = Crate::with_build_script(name);
    app.write("src/gpu/types.rs", &format!("#![allow(dead_code)]\n{IMPORT}{types}"));
    app.write("src/main.rs", &format!("mod gpu {{ pub mod types; }}\nfn main() {{ {main} }}"));
    app.write(
        "build.rs",
        &format!(
            r#"#[path = "./src/../src/gpu/types.rs"] mod shared;
            use gpu_constants::Header;
            fn main() -> Result<(), gpu_constants::HeaderError> {{
                println!("cargo:rustc-check-cfg=cfg(target)\ncargo:rustc-cfg=target");
                {script}
            }}"#
        ),
    );
    let manifest = fs::read_to_string(app.0.join("Cargo.toml")).unwrap();
    app.write("Cargo.toml", &(manifest + "[lints.rust]\nunexpected_cfgs = \"allow\"\n"));
    app
}

const WRITE_FOG: &str = r#"Header::new().cbuffer::<shared::Fog>(0).write("shaders/fog.hlsli")"#;

#[test]
fn a_field_that_only_the_crate_has() {
    let types = "#[derive(GpuConstants)] pub struct Fog { a: [f32; 4], #[cfg(target)] b: f32 }";
    app("extra-field", types, WRITE_FOG, "").cargo("check").assert_fails_with(
        "`Fog` has another layout here (32 bytes, 2 members) than in the header that build.rs wrote (16 bytes, 1 members)",
    );
}

#[test]
fn a_nested_type_of_the_same_size_in_the_first_of_two_headers() {
    let types = "#[cfg(target)] type Level = u32; #[cfg(not(target))] type Level = f32;
        #[derive(GpuConstants)] pub struct Layer { level: Level }
        #[derive(GpuConstants)] pub struct Fog { layers: [Layer; 2] }
        #[derive(GpuConstants)] pub struct Sky { level: f32 }";
    let script = format!("{WRITE_FOG}?; Header::new().cbuffer::<shared::Sky>(0).render().map(drop)");
    app("nested-type", types, &script, "")
        .cargo("check")
        .assert_fails_with("`Layer` has another layout here");
}

#[test]
fn a_struct_nested_under_another_layout_is_covered_by_the_outer_one() {
    let types = |level: &str| {
        format!(
            "#[cfg(target)] type Level = {level}; #[cfg(not(target))] type Level = f32;
            #[derive(GpuConstants)] pub struct Layer {{ level: Level, color: [f32; 3] }}
            #[derive(GpuConstants)] #[gpu(layout = \"portable\")] pub struct Fog {{ layer: Layer }}"
        )
    };
    app("other-layout", &types("f32"), WRITE_FOG, "").cargo("check").assert_clean();
    app("other-layout", &types("u32"), WRITE_FOG, "")
        .cargo("check")
        .assert_fails_with("`Fog` has another layout here");
}

#[test]
fn two_declarations_chosen_by_cfg() {
    let types = "#[cfg(target)] #[derive(GpuConstants)] pub struct Fog { a: f32 }
        #[cfg(not(target))] #[derive(GpuConstants)] pub struct Fog { a: i32 }";
    let app = app("cfg-twins", types, WRITE_FOG, "");
    app.write("src/main.rs", "#[path = \"gpu/types.rs\"] mod shared;\nfn main() {}");
    app.cargo("check").assert_fails_with("`Fog` has another layout here");
    app.write("src/main.rs", "mod gpu { pub mod types; }\nfn main() {}");
    app.cargo("check").assert_fails_with("`Fog` has another layout here");
}

const PACK_TAPS: &str =
    "use gpu_constants::GpuConstants; let _ = gpu::types::Taps::<8>::unpack(&[0; 999]).unwrap().pack();";

#[test]
fn a_generic_struct_where_it_is_packed() {
    let types =
        "#[derive(GpuConstants)] pub struct Taps<const N: usize> { all: [f32; N], #[cfg(target)] b: f32 }";
    let script = "Header::new().cbuffer::<shared::Taps<8>>(0).render().map(drop)";
    app("generic-field", types, script, PACK_TAPS)
        .cargo("build")
        .assert_fails_with("`Taps` has another layout here");
}

#[test]
fn other_generic_arguments_only_across_platforms() {
    let types = "#[derive(GpuConstants)] pub struct Taps<const N: usize> { all: [f32; N] }";
    let script = "Header::new().cbuffer::<shared::Taps<5>>(0).render().map(drop)";
    app("generic-native", types, script, PACK_TAPS).cargo("build").assert_clean();

    let across = format!(r#"unsafe {{ std::env::set_var("TARGET", "elsewhere") }}; {script}"#);
    let outcome = app("generic-across", types, &across, PACK_TAPS).cargo("build");
    outcome.assert_fails_with("`Taps` is packed with other generic arguments (128 bytes) than build.rs wrote to a header (80 bytes)");
    let declared = across.replace(".render()", ".declare::<shared::Taps<8>>().render()");
    app("generic-declared", types, &declared, PACK_TAPS).cargo("build").assert_clean();
}

#[test]
fn a_generic_argument_whose_fields_differ() {
    let types = "#[derive(GpuConstants)] pub struct List<T> { all: [T; 2] }
        #[cfg(target)] #[path = \"a.rs\"] pub mod light; #[cfg(not(target))] pub mod host {
            #[derive(super::GpuConstants)] pub struct Light { a: f32 }
        }";
    let script = "Header::new().cbuffer::<shared::List<shared::host::Light>>(0).render().map(drop)";
    let main = "use {gpu::types::*, gpu_constants::GpuConstants}; let _ = List::<light::Light>::unpack(&[]).map(|list| list.pack());";
    let app = app("generic-argument", types, script, main);
    app.write("src/gpu/a.rs", "#[derive(super::GpuConstants)] pub struct Light { a: [f32; 5] }");
    app.cargo("build").assert_fails_with("`List` has another layout here (160 bytes");
}

#[test]
fn an_array_of_a_struct_is_another_argument_than_the_struct() {
    let types = "#[derive(GpuConstants)] pub struct Light { a: f32 }
        #[derive(GpuConstants)] pub struct Boxed<T> { value: T }
        pub type Fog = Boxed<Light>;";
    let main = "use {gpu::types::*, gpu_constants::GpuConstants}; let _ = Boxed::<[Light; 2]>::unpack(&[]).map(|two| two.pack());";
    app("array-argument", types, WRITE_FOG, main).cargo("build").assert_clean();
}

#[test]
fn a_listed_alias_holds_its_generic_arguments() {
    let types = "#[derive(GpuConstants)] pub struct Taps<const N: usize> { all: [f32; N] }
        pub type Fog = Taps<{ if cfg!(target) { 8 } else { 5 } }>;";
    let main = "gpu_constants::assert_headers_match!(gpu::types::Fog);";
    app("listed-alias", types, WRITE_FOG, main)
        .cargo("check")
        .assert_fails_with("`Taps` has another layout here (128 bytes");
}

#[test]
fn namesakes_and_host_only_details_raise_no_alarm() {
    let types = "#[derive(GpuConstants)] pub struct Fog { a: f32, #[cfg(target)] #[gpu(skip)] note: String }
        pub mod old { #[derive(super::GpuConstants)] pub struct Fog { a: [u32; 9] } }";
    let main = "#[derive(gpu_constants::GpuConstants)] #[allow(dead_code)] struct Fog { b: bool }";
    app("namesakes", types, WRITE_FOG, main).cargo("check").assert_clean();
}

#[test]
fn the_header_follows_the_struct_and_comes_back_when_deleted() {
    let app = app("rewritten", "#[derive(GpuConstants)] pub struct Fog { near: f32 }", WRITE_FOG, "");
    let header = app.0.join("shaders/fog.hlsli");
    app.cargo("check").assert_clean();
    app.write(
        "src/gpu/types.rs",
        &format!("{IMPORT}#[derive(GpuConstants)] pub struct Fog {{ pub far: f32 }}"),
    );
    assert!(app.cargo("check").succeeded);
    assert!(fs::read_to_string(&header).unwrap().contains("float far;"));
    app.cargo("check");
    fs::remove_file(&header).unwrap();
    assert!(app.cargo("check").succeeded && header.exists());
}

#[test]
fn a_types_crate_through_one_line() {
    let library = dependencies();
    let both = format!("{library}types.path = \"types\"\n");
    let app = Crate::new("with-types-crate", &format!("[dependencies]\n{both}[build-dependencies]\n{both}"));
    app.write("types/Cargo.toml", &format!("[package]\nname = \"types\"\nedition = \"2024\"\n[features]\nextra = []\n[dependencies]\n{library}"));
    app.write(
        "types/src/lib.rs",
        r#"use gpu_constants::GpuConstants;
        #[derive(GpuConstants)] pub struct Fog { pub a: [f32; 4], #[cfg(feature = "extra")] pub b: f32 }
        #[derive(GpuConstants)] pub struct Sky { pub c: f32 }
        #[derive(GpuConstants)] pub struct Unused { pub c: f32 }"#,
    );
    app.write(
        "build.rs",
        r#"fn main() -> Result<(), gpu_constants::HeaderError> {
            gpu_constants::Header::new().cbuffer::<types::Fog>(0).write("fog.hlsli")?;
            gpu_constants::Header::new().cbuffer::<types::Sky>(0).write("sky.hlsli")
        }"#,
    );
    let check = |list: &str, arguments: &str| {
        app.write("src/main.rs", &format!("gpu_constants::assert_headers_match!({list});\nfn main() {{}}"))
            .cargo(arguments)
    };
    check("types::Fog, types::Sky", "check").assert_clean();
    check("types::Fog", "check").assert_fails_with("build.rs wrote `Sky` to a header, but");
    check("types::Fog, types::Sky, types::Unused", "check").assert_fails_with("lists `Unused`, but");
    app.write(
        "Cargo.toml",
        &fs::read_to_string(app.0.join("Cargo.toml")).unwrap().replacen(
            "types.path = \"types\"",
            "types = { path = \"types\", features = [\"extra\"] }",
            1,
        ),
    );
    check("types::Fog, types::Sky", "check")
        .assert_fails_with("`Fog` has another layout here (32 bytes, 2 members)");
}
