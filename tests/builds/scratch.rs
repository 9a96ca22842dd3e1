//! Throwaway crates, all built in one target folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The lines that every scratch crate has in each of its dependency tables.
pub fn dependencies() -> String {
    dependencies_with("")
}

/// The same, with more `keys` for the library, each followed by a comma.
pub fn dependencies_with(keys: &str) -> String {
    let glam = "glam = { version = \"0.34\", default-features = false }";
    format!("gpu-constants = {{ {keys} path = '{}' }}\n{glam}\n", repository().join("runtime").display())
}

pub struct Crate(pub PathBuf);

pub struct Outcome {
    pub succeeded: bool,
    /// Cargo's messages, one line each.
    pub messages: String,
}

impl Crate {
    /// `manifest` follows the `[package]` table's name and edition.
    pub fn new(name: &str, manifest: &str) -> Self {
        let new = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("crates").join(name));
        drop(fs::remove_dir_all(&new.0));
        new.write(
            "Cargo.toml",
            &format!("[workspace]\n[package]\nname = \"{name}\"\nedition = \"2024\"\n{manifest}"),
        );
        fs::copy(repository().join("Cargo.lock"), new.0.join("Cargo.lock")).unwrap();
        new
    }

    /// One with the library as a dependency and as a build dependency.
    pub fn with_build_script(name: &str) -> Self {
        Self::new(name, &format!("[dependencies]\n{0}[build-dependencies]\n{0}", dependencies()))
    }

    pub fn write(&self, path: &str, text: &str) -> &Self {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn cargo(&self, arguments: &str) -> Outcome {
        let output = Command::new(env!("CARGO"))
            .args(arguments.split(' '))
            .args(["--offline", "--message-format=short", "--color=never", "--target-dir"])
            .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("crates-target"))
            .current_dir(&self.0)
            .output()
            .unwrap();
        Outcome {
            succeeded: output.status.success(),
            messages: String::from_utf8_lossy(&output.stderr).replace('\\', "/"),
        }
    }
}

impl Outcome {
    #[track_caller]
    pub fn assert_clean(&self) {
        assert!(self.succeeded && !self.messages.contains("warning"), "{}", self.messages);
    }

    #[track_caller]
    pub fn assert_fails_with(&self, text: &str) {
        assert!(!self.succeeded && self.messages.contains(text), "expected {text:?} in:\n{}", self.messages);
    }
}
