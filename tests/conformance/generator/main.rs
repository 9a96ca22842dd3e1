//! Writes the corpus: Rust structs for the real derive, and the HLSL expression of each of their
//! scalars. It knows what the manual promises about types, and no layout rule.

mod catalogue;
mod family;
mod structs;

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use family::FAMILIES;
use structs::Generator;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut generator = Generator::new(0x6770_755f_636f_6e73);
    generator.one_of_each_type();
    for family in &FAMILIES {
        (0..family.count).for_each(|_| generator.random(family));
    }

    let (mut rust, mut cases, mut probes) = (String::new(), String::new(), String::new());
    // Above 1, only every so many are packed, which is quicker to build for another target.
    let step: usize = env::var("CORPUS_STEP").map_or(Ok(1), |step| step.parse())?;
    rust.extend(generator.structs.iter().map(|each| each.rust.as_str()));
    for each in generator.structs.iter().step_by(step) {
        let constructor = if each.name.starts_with("WebGl") { "webgl_case" } else { "case" };
        writeln!(cases, "    {constructor}::<{}>(),", each.name)?;
        let scalars: Vec<String> =
            each.scalars.iter().map(|(scalar, path)| format!("{scalar}{path}")).collect();
        writeln!(probes, "{} {}", each.has_pad_before, scalars.join(" "))?;
    }
    let output = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(output.join("corpus.rs"), format!("{rust}static ENTRIES: &[Entry] = &[\n{cases}];\n"))?;
    fs::write(output.join("probes.txt"), probes)?;
    println!("cargo:rustc-env=CORPUS_STEP={step}");
    println!("cargo:rerun-if-env-changed=CORPUS_STEP");
    println!("cargo:rerun-if-changed=generator");
    Ok(())
}
