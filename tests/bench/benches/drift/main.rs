//! What holding structs against shaders costs: in a program, and in `cargo check`.

mod cargo_check;
mod tree;

use std::env;
use std::path::{Path, PathBuf};

use divan::Bencher;
use gpu_constants::{GpuConstants, Shader};

fn main() {
    divan::main();
    cargo_check::compare(if env::args().any(|argument| argument == "--test") { 1 } else { 21 });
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
