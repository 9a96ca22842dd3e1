//! Runs the compilers, on many shaders a call.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, process};

use gpu_constants_conformance::shader::SINK_STRIDE;

pub const FXC: &[&str] = &["fxc", "-WX", "-T", "cs_5_1"];
pub const FXC_5_0: &[&str] = &["fxc", "-WX", "-T", "cs_5_0"];
pub const DXC: &[&str] = &["dxc", "-WX", "-T", "cs_6_2", "-enable-16bit-types"];
pub const SPIRV: &[&str] =
    &["dxc", "-WX", "-T", "cs_6_2", "-enable-16bit-types", "-spirv", "-fspv-target-env=vulkan1.1"];
pub const DX_LAYOUT: &str = "-fvk-use-dx-layout";

pub struct Batch {
    /// For each source, its listing or its SPIR-V, if it compiled.
    pub outputs: Vec<Option<Vec<u8>>>,
    pub messages: String,
    first_failed: Option<String>,
}

impl Batch {
    /// The outputs, all of which must have compiled.
    pub fn all(self) -> Vec<Vec<u8>> {
        self.outputs
            .into_iter()
            .collect::<Option<_>>()
            .unwrap_or_else(|| panic!("{}\n{}", self.first_failed.unwrap_or_default(), self.messages))
    }
}

pub fn compile(compiler: &[&str], flags: &[&str], sources: &[String]) -> Batch {
    if sources.is_empty() {
        return Batch { outputs: Vec::new(), messages: String::new(), first_failed: None };
    }
    let folder = scratch_folder();
    let names: Vec<String> = (0..sources.len()).map(|index| format!("{index}.hlsl")).collect();
    for (name, source) in names.iter().zip(sources) {
        fs::write(folder.join(name), source).unwrap();
    }
    let run =
        Command::new(compiler[0]).args(&compiler[1..]).args(flags).args(&names).current_dir(&folder).output();
    let run = run.unwrap_or_else(|error| panic!("cannot run {}: {error}; see docs/testing.md", compiler[0]));
    let (printed, messages) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    assert!(matches!(run.status.code(), Some(0 | 1)), "{} crashed: {}\n{messages}", compiler[0], run.status);

    let listings: HashMap<&str, &str> =
        printed.split("// file: ").filter_map(|part| part.split_once('\n')).collect();
    let failed: HashSet<&str> =
        messages.lines().filter_map(|line| line.split_once(" failed")?.0.split(": ").nth(1)).collect();
    let outputs = names.iter().map(|name| {
        let listing = listings.get(name.as_str()).map(|listing| listing.as_bytes().to_vec());
        let output = listing.or_else(|| fs::read(folder.join(format!("{name}.spv"))).ok());
        assert!(output.is_some() != failed.contains(name.as_str()), "no verdict on {name}\n{messages}");
        output
    });
    let first_failed =
        names.iter().position(|name| failed.contains(name.as_str())).map(|index| sources[index].clone());
    let batch = Batch { outputs: outputs.collect(), messages: messages.as_ref().into(), first_failed };
    fs::remove_dir_all(&folder).unwrap();
    batch
}

/// A compute shader that stores each of `values`, a `uint` expression, `SINK_STRIDE` bytes apart.
pub fn storing(header: &str, values: &[impl AsRef<str>]) -> String {
    let stores = values
        .iter()
        .enumerate()
        .map(|(index, value)| format!("sink.Store({}, {});", SINK_STRIDE * index, value.as_ref()));
    let body = stores.collect::<Vec<_>>().join("\n");
    format!(
        "{header}\nRWByteAddressBuffer sink : register(u1);\n[numthreads(1, 1, 1)]\nvoid main()\n{{\n{body}\n}}\n"
    )
}

/// The compiler's object file, which must compile.
pub fn bytecode(compiler: &[&str], flags: &[&str], source: &str) -> Vec<u8> {
    let folder = scratch_folder();
    fs::write(folder.join("in.hlsl"), source).unwrap();
    let mut command = Command::new(compiler[0]);
    let run = command
        .args(&compiler[1..])
        .args(flags)
        .args(["-Fo", "out.bin", "in.hlsl"])
        .current_dir(&folder)
        .output();
    let bytes = fs::read(folder.join("out.bin"))
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&run.unwrap().stderr)));
    fs::remove_dir_all(&folder).unwrap();
    bytes
}

pub fn scratch_folder() -> PathBuf {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let name = format!("shaders-{}-{}", process::id(), CALLS.fetch_add(1, Ordering::Relaxed));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}
