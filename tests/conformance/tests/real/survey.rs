//! The reader against DXC on a folder of other people's shaders. See docs/reader.md.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use gpu_constants::__private::Outline;
use gpu_constants::Shader;
use gpu_constants_conformance::fixtures::configured;
use gpu_constants_conformance::reflection::Reflection;

use crate::compilers::compile;
use crate::probing::{first_member, include};

const DXC: &[&str] = &["dxc", "-T", "cs_6_6", "-E", "probe", "-Wno-everything", "-Vd"];

#[derive(Default)]
struct Tally {
    files: usize,
    compiled: usize,
    agreed: usize,
    layouts: BTreeSet<String>,
    refused: BTreeMap<String, usize>,
    disagreements: Vec<String>,
}

/// A buffer that DXC found.
struct Found {
    name: String,
    is_array: bool,
}

#[test]
#[ignore = "needs SURVEY, a folder of shaders"]
fn the_reader_agrees_with_dxc_on_every_buffer() {
    let folder = PathBuf::from(env::var_os("SURVEY").expect("SURVEY names a folder")).canonicalize().unwrap();
    let flags = env::var("SURVEY_FLAGS").unwrap_or_default();
    let mut tally = Tally::default();
    for file in shaders(&folder) {
        tally.add(&file, &flags.split_whitespace().collect::<Vec<_>>());
    }
    let Tally { files, compiled, agreed, layouts, refused, disagreements } = tally;
    for (cause, count) in &refused {
        println!("refused {count} times: {cause}");
    }
    let refused: usize = refused.values().sum();
    println!(
        "{files} files, of which DXC takes {compiled}. Buffers: {agreed} agree ({} distinct), {refused} refused, {} disagree",
        layouts.len(),
        disagreements.len()
    );
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n\n"));
    assert!(agreed > 0 && agreed >= 99 * refused, "fewer than 99% were understood");
}

impl Tally {
    fn add(&mut self, file: &Path, flags: &[&str]) {
        self.files += 1;
        // Code generation stops early, and so keeps every buffer, though not its members' places.
        let Some(listing) = listings(file, &[flags, &["-fcgl"]].concat(), &["0".into()]).remove(0) else {
            return;
        };
        self.compiled += 1;
        let (mut read, mut probes) = (Vec::new(), Vec::new());
        for Found { name, is_array } in buffers(&listing) {
            match Outline::of(
                &configured(Shader::file(file), flags)
                    .define("__hlsl_dx_compiler")
                    .define("!__spirv__")
                    .buffer(&name),
            ) {
                Ok(outline) => {
                    probes.push(first_member(&outline).replacen('.', if is_array { "[0]." } else { "." }, 1));
                    read.push((name, Reflection::of(&outline)));
                }
                Err(error) => *self.refused.entry(error.to_string()).or_default() += 1,
            }
        }
        if read.is_empty() {
            return;
        }
        for ((name, ours), listing) in read.into_iter().zip(listings(file, flags, &probes)) {
            match listing.and_then(|listing| Some(Reflection::listed(&listing, &name)?.named_as(&ours))) {
                Some(theirs) if theirs == ours => {
                    self.agreed += 1;
                    self.layouts.insert(ours.to_string());
                }
                theirs => {
                    self.disagreements.push(format!("{name} in {}:\n{ours}\n{theirs:?}", file.display()));
                }
            }
        }
    }
}

/// The file under an entry point of our own, once for each of `values`: buffers may share a register.
fn listings(file: &Path, flags: &[&str], values: &[String]) -> Vec<Option<String>> {
    let source = |value| {
        format!(
            "{}RWBuffer<float> probed : register(u0, space999);
            [numthreads(1, 1, 1)] void probe() {{ probed[0] = (float){value}; }}",
            include(file)
        )
    };
    let outputs = compile(DXC, flags, &values.iter().map(source).collect::<Vec<_>>()).outputs;
    outputs.into_iter().map(|output| Some(String::from_utf8_lossy(&output?).into())).collect()
}

/// From the table of bindings. `$Globals` is the compiler's own.
fn buffers(listing: &str) -> impl Iterator<Item = Found> {
    let rows = listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    rows.filter_map(|row| match row[..] {
        [";", name, "cbuffer", .., count] if name != "$Globals" => {
            Some(Found { name: name.into(), is_array: count != "1" })
        }
        _ => None,
    })
}

fn shaders(folder: &Path) -> BTreeSet<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match path.extension().and_then(|extension| extension.to_str()) {
        _ if path.is_dir() => shaders(&path),
        Some("hlsl" | "hlsli" | "fx" | "fxh") => [path].into(),
        _ => [].into(),
    });
    found.collect()
}
