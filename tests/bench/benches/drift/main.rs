//! What holding structs against shaders costs: in a program, and in `cargo check`.

mod cargo_check;
mod tree;

use std::path::{Path, PathBuf};

use gpu_constants::{GpuConstants, Shader};
use gpu_constants_bench::table;
use gpu_constants_bench::timing::{by_turns, seconds};

fn main() {
    table::head("`Shader::check`, from opening the files to the verdict", &["Lines", "Milliseconds"]);
    for lines in [10_000, 100_000] {
        let folder = folder(&lines.to_string());
        tree::write(&folder, lines, 1);
        let check = || Shader::file("pass0.hlsl").package(&folder).check::<Pass0>().unwrap();
        table::row(&lines.to_string(), by_turns(1, 21, |_| 1e3 * seconds(check)));
    }
    cargo_check::compare();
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
