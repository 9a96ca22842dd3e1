//! Runs the compiler and the runners, each test in a folder of its own.

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

/// A scratch folder. A failing test leaves its own behind, with the shaders in it.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("apis-{}-{}", process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn url(&self, name: &str) -> String {
        format!("file://{}", self.0.join(name).display())
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    pub fn read_floats(&self, name: &str) -> Vec<f32> {
        self.read(name).as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }

    /// Runs a command line of plain words, which must succeed, and returns what it printed.
    pub fn run(&self, line: &str) -> String {
        self.run_with(line, &[])
    }

    /// The same, followed by arguments that may hold spaces.
    pub fn run_with(&self, line: &str, arguments: &[&str]) -> String {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap();
        let run = Command::new(program).args(words).args(arguments).current_dir(&self.0).output();
        let run = run.unwrap_or_else(|error| panic!("cannot run {program}: {error}; see docs/testing.md"));
        assert!(run.status.success(), "{line}: {}\n{}", run.status, String::from_utf8_lossy(&run.stderr));
        String::from_utf8(run.stdout).unwrap()
    }

    /// Compiles `source` into a file named as the profile is.
    pub fn fxc(&self, profile: &str, source: &str) {
        self.write(&format!("{profile}.hlsl"), source);
        self.run(&format!("fxc -WX -T {profile} -Fo {profile} {profile}.hlsl"));
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("the files are in {}", self.0.display());
        } else {
            fs::remove_dir_all(&self.0).unwrap();
        }
    }
}
