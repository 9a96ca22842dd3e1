//! `cargo check` of 100 structs, each against its own shader over one tree, and against none.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::{folder, tree};

const STRUCTS: usize = 100;

struct Package {
    folder: PathBuf,
    source: String,
}

/// The two are timed by turns, since a shared machine's speed drifts.
pub fn compare(pairs: usize) {
    let packages = [Package::new("unchecked", false), Package::new("checked", true)];
    for (label, incremental) in [("from scratch", false), ("incremental", true)] {
        let pair = || packages.each_ref().map(|package| package.seconds(incremental));
        pair();
        let times: Vec<[f64; 2]> = (0..pairs).map(|_| pair()).collect();
        let base = median(times.iter().map(|[without, _]| *without));
        let added = median(times.iter().map(|[without, with]| with - without));
        println!("cargo check of {STRUCTS} structs, {label}: {base:.2} s, and `matches` adds {added:.2} s");
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

impl Package {
    fn new(name: &str, is_checked: bool) -> Self {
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
                if is_checked { format!("#[gpu(matches = \"pass{pass}.hlsl\")]") } else { String::new() };
            format!(
                "#[derive(gpu_constants::GpuConstants)] {attribute} pub struct Pass{pass} {{ {} }}",
                tree::FIELDS
            )
        });
        Self { folder, source: structs.collect::<Vec<_>>().join("\n") }
    }

    /// Saves the source again, and checks it.
    fn seconds(&self, incremental: bool) -> f64 {
        fs::write(self.folder.join("lib.rs"), &self.source).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["check", "-q", "--offline", "--target-dir", "../target"]).current_dir(&self.folder);
        cargo.env("CARGO_INCREMENTAL", if incremental { "1" } else { "0" });
        let start = Instant::now();
        assert!(cargo.status().unwrap().success());
        start.elapsed().as_secs_f64()
    }
}
