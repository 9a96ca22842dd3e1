//! What holding structs against shaders costs: in a program, and in `cargo check`.

mod tree;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use divan::Bencher;
use gpu_constants::{GpuConstants, Shader};

const STRUCTS: usize = 100;

fn main() {
    divan::main();
}

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("drift").join(name)
}

#[derive(GpuConstants)]
struct Pass0 {
    clip: glam::Mat4,
    eye: glam::Vec3,
    time: f32,
    jitter: glam::Vec2,
    frame: u32,
    planes: [glam::Vec4; 6],
    mode: i32,
    lit: bool,
}

/// From opening the files to the verdict.
#[divan::bench(args = [10_000, 100_000], sample_count = 20)]
fn check_a_shader_of_lines(bencher: Bencher<'_, '_>, lines: usize) {
    let folder = folder(&lines.to_string());
    tree::write(&folder, lines, 1);
    bencher.bench(|| Shader::file("pass0.hlsl").package(&folder).check::<Pass0>().unwrap());
}

/// Each struct has its own shader, and all include one tree of 10,000 lines.
#[divan::bench(args = ["unchecked", "checked"], sample_count = 15)]
fn cargo_check_100_structs(bencher: Bencher<'_, '_>, name: &str) {
    let (folder, repository) = (folder(name), Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    tree::write(&folder, 10_000, STRUCTS);
    let manifest = format!(
        "[workspace]\n[package]\nname = '{name}'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[dependencies]
        gpu-constants.path = '{}'\nglam = {{ version = '0.34', default-features = false }}",
        repository.join("runtime").display()
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(repository.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let structs = (0..STRUCTS).map(|pass| {
        let attribute =
            if name == "checked" { format!("#[gpu(matches = \"pass{pass}.hlsl\")]") } else { String::new() };
        format!(
            "#[derive(gpu_constants::GpuConstants)] {attribute} pub struct Pass{pass} {{ {} }}",
            tree::FIELDS
        )
    });
    let source = structs.collect::<Vec<_>>().join("\n");
    let check = || {
        fs::write(folder.join("lib.rs"), &source).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["check", "-q", "--offline", "--target-dir", "../target"]).env("CARGO_INCREMENTAL", "0");
        assert!(cargo.current_dir(&folder).status().unwrap().success());
    };
    check();
    bencher.bench(check);
}
