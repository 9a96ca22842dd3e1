//! Shaders on disk, as people save and arrange them.

use std::fs;
use std::path::Path;

use gpu_constants::{GpuConstants, Shader};

use crate::{assert_fails, empty_folder};

#[derive(GpuConstants)]
struct Fog {
    bands: [f32; 5],
    far: f32,
}

const LIMITS: &str = "#pragma once\n// © Größe\n#define BANDS \\\n  5\n";
const FOG: &str =
    "#include \"inc/limits.hlsli\"\ncbuffer Fog\n{\n  float bands[BANDS]; // 90°\n  float far;\n}\n";

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), bytes).unwrap();
}

#[test]
fn every_way_of_saving_gives_the_same_verdict_and_the_same_line() {
    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    }
    let ways: [fn(&str) -> Vec<u8>; 8] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| text.chars().map(|character| u8::try_from(character).unwrap()).collect(),
        |text| text.trim_end().into(),
    ];
    let folder = empty_folder("saved");
    let check = || Shader::file("fog.hlsl").package(&folder).check::<Fog>();
    for save in ways {
        write(&folder, "inc/limits.hlsli", save(LIMITS));
        write(&folder, "fog.hlsl", save(FOG));
        check().unwrap();
        write(&folder, "fog.hlsl", save(&FOG.replace("float far", "int far")));
        assert_fails(check(), &["int far, at offset 68 (fog.hlsl:5)"]);
    }
}

#[test]
fn an_include_is_found_as_windows_would_find_it() {
    let folder = empty_folder("spelled");
    write(&folder, "shaders/Inc/Limits.hlsli", LIMITS);
    for name in [r"inc\limits.hlsli", r"INC\\LIMITS.HLSLI", r".\..\Shaders/inc/limits.hlsli"] {
        write(&folder, "shaders/fog.hlsl", FOG.replace("inc/limits.hlsli", name));
        Shader::file(folder.join("shaders/fog.hlsl")).check::<Fog>().unwrap();
        Shader::file(r"Shaders\Fog.hlsl").package(&folder).check::<Fog>().unwrap();
    }
}

#[test]
fn the_manifest_gives_the_settings_and_a_call_overrides_them() {
    let folder = empty_folder("manifest");
    write(&folder, "fog.hlsl", FOG.replace("BANDS", "BANDS + MORE"));
    write(&folder, "five/inc/limits.hlsli", LIMITS);
    write(&folder, "six/inc/limits.hlsli", LIMITS.replace('5', "6"));
    let manifest =
        |table: &str| write(&folder, "Cargo.toml", format!("[package.metadata.gpu-constants]\n{table}"));
    let shader = || Shader::file("fog.hlsl").package(&folder);

    manifest("include_dirs = ['five']\ndefines = ['MORE=0']");
    shader().check::<Fog>().unwrap();
    assert_fails(shader().include_dir("six").check::<Fog>(), &["bands[6]"]);
    assert_fails(shader().define("MORE=2").check::<Fog>(), &["bands[7]"]);
    let files = ["Cargo.toml", "fog.hlsl", "five/inc/limits.hlsli"];
    assert_eq!(shader().files(), files.map(|name| folder.join(name).canonicalize().unwrap()));

    manifest("includes = ['five']");
    assert_fails(shader().check::<Fog>(), &["has no `includes`", "`include_dirs`"]);
    manifest("matrix_order = 'Zpr'");
    assert_fails(shader().check::<Fog>(), &["`matrix_order` takes", "\"row_major\""]);
}

#[test]
fn a_file_that_is_missing_or_is_no_text_is_an_error() {
    let folder = empty_folder("unreadable");
    write(&folder, "fog.cso", b"DXBC\0\0\0\0");
    assert_fails(Shader::file("fog.hlsl").package(&folder).check::<Fog>(), &["no file `fog.hlsl`"]);
    assert_fails(Shader::file("fog.cso").package(&folder).check::<Fog>(), &["zero byte"]);
}
