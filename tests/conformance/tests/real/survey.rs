//! The reader against DXC on a folder of other people's shaders. See docs/testing.md.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use gpu_constants::__private::Outline;
use gpu_constants::Shader;
use gpu_constants_conformance::reflection::Reflection;

use crate::compilers::compile;
use crate::probing::{configured, first_member, include};

const LIBRARY: &[&str] = &["dxc", "-T", "lib_6_6", "-Wno-everything", "-Vd"];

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
        let Some(listing) = listing(&[flags, &["-fcgl"]].concat(), include(file)) else { return };
        self.compiled += 1;
        let (mut read, mut probes) = (Vec::new(), String::new());
        for Found { name, is_array } in buffers(&listing) {
            match Outline::of(
                &configured(Shader::file(file), flags).define("__hlsl_dx_compiler").buffer(&name),
            ) {
                Ok(outline) => {
                    let member = first_member(&outline).replacen('.', if is_array { "[0]." } else { "." }, 1);
                    probes = format!("{probes} + (float){member}");
                    read.push((name, Reflection::of(&outline)));
                }
                Err(error) => *self.refused.entry(error.to_string()).or_default() += 1,
            }
        }
        if read.is_empty() {
            return;
        }
        let source = format!("{}export float probe() {{ return 0{probes}; }}", include(file));
        let listing = self::listing(&[flags, &["-exports", "probe"]].concat(), source).unwrap_or_default();
        for (name, ours) in read {
            match Reflection::listed(&listing, &name) {
                Some(theirs) if theirs == ours => {
                    self.agreed += 1;
                    self.layouts.insert(ours.to_string());
                }
                theirs => {
                    self.disagreements.push(format!("{name} in {}:\n{ours}\n{theirs:?}", file.display()))
                }
            }
        }
    }
}

fn listing(flags: &[&str], source: String) -> Option<String> {
    let output = compile(LIBRARY, flags, &[source]).outputs.pop()??;
    Some(String::from_utf8_lossy(&output).into())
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
