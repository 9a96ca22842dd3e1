//! The hand-written shaders in `shaders/`, one for each kind of construct. Each has a buffer `B`.

use std::fs;
use std::path::{Path, PathBuf};

use gpu_constants::{Order, Shader};

/// What DXC and FXC made of each: a line with its label, the compiler, and the layout.
#[must_use]
pub fn answers_file() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("answers/shaders.txt")
}

/// A shader under one set of flags.
pub struct Fixture {
    /// Where it is.
    pub path: PathBuf,
    /// For the compiler.
    pub flags: Vec<&'static str>,
}

/// Every shader, in both default matrix orders.
#[must_use]
pub fn fixtures() -> Vec<Fixture> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders")).unwrap();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    paths.sort();
    let both_orders = paths.into_iter().flat_map(|path| {
        let sixteen_bit = path.ends_with("sixteen_bit.hlsl").then_some("-enable-16bit-types");
        ["-Zpc", "-Zpr"].map(|order| Fixture {
            path: path.clone(),
            flags: sixteen_bit.into_iter().chain([order]).collect(),
        })
    });
    both_orders.collect()
}

impl Fixture {
    /// The file's name and the flags.
    #[must_use]
    pub fn label(&self) -> String {
        format!("{} {}", self.path.file_name().unwrap().display(), self.flags.join(" "))
    }

    /// The library's view of it.
    pub fn shader(&self) -> Shader<'static> {
        configured(Shader::file(&self.path), &self.flags).buffer("B")
    }
}

/// The reader, set as a compiler with these `flags` is.
pub fn configured<'a>(mut shader: Shader<'a>, flags: &[&str]) -> Shader<'a> {
    shader = shader.enable_16bit_types(flags.contains(&"-enable-16bit-types"));
    for (index, flag) in flags.iter().enumerate() {
        shader = match *flag {
            "-Zpr" => shader.matrix_order(Order::RowMajor),
            "-D" => shader.define(flags[index + 1]),
            "-I" => shader.include_dir(flags[index + 1]),
            _ => shader,
        };
    }
    shader
}
