//! A scratch crate outside the workspace, whose builds are timed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::timing::seconds;

/// The dependencies of a crate that uses this library.
pub const GPU_CONSTANTS: &str = concat!(
    "glam = { version = '0.34', default-features = false }\ngpu-constants.path = '",
    env!("CARGO_MANIFEST_DIR"),
    "/../../runtime'"
);

/// A crate of one source file. Those in one parent folder share a target folder.
pub struct Package {
    source: PathBuf,
}

impl Package {
    /// The crate whose root is `source`, a `lib.rs` or a `main.rs`, named after its folder.
    #[must_use]
    pub fn new(source: PathBuf, dependencies: &str) -> Self {
        let folder = source.parent().unwrap();
        let name = folder.file_name().unwrap().display();
        let target = if source.ends_with("main.rs") {
            format!("[[bin]]\nname = '{name}'\npath = 'main.rs'")
        } else {
            "[lib]\npath = 'lib.rs'".into()
        };
        let manifest = format!(
            "[workspace]\n[package]\nname = '{name}'\nedition = '2024'\n{target}\n[dependencies]\n{dependencies}"
        );
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        let lock = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../Cargo.lock");
        fs::copy(lock, folder.join("Cargo.lock")).unwrap();
        Self { source }
    }

    /// Saves the source file.
    pub fn save(&self, text: &str) {
        fs::write(&self.source, text).unwrap();
    }

    /// Runs Cargo with some variables set, and returns its seconds and what it printed.
    #[must_use]
    pub fn cargo(&self, arguments: &[&str], variables: &[(&str, &str)]) -> (f64, String) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["-q", "--offline"]).args(arguments).current_dir(self.source.parent().unwrap());
        cargo.env("CARGO_TARGET_DIR", "../target").envs(variables.iter().copied()).stderr(Stdio::inherit());
        let mut printed = Vec::new();
        let seconds = seconds(|| {
            let output = cargo.output().unwrap();
            assert!(output.status.success(), "{cargo:?} failed");
            printed = output.stdout;
        });
        (seconds, String::from_utf8(printed).unwrap())
    }
}
