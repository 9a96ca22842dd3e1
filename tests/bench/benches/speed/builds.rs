//! Compile times beside crevice, and the time to write a large header.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use gpu_constants_bench::package::{GPU_CONSTANTS, Package};
use gpu_constants_bench::table;
use gpu_constants_bench::timing::{by_turns, is_dry_run};

const TYPES: [&str; 11] =
    ["Mat4", "Vec3", "f32", "Vec4", "u32", "Vec2", "f32", "Mat3", "i32", "Vec3", "UVec4"];

struct Library {
    name: &'static str,
    dependencies: &'static str,
    prelude: &'static str,
    derive: &'static str,
    /// Writes `value` to `to`.
    pack: &'static str,
    /// Writes `values` to `to`, `stride` bytes apart.
    pack_slice: &'static str,
}

const LIBRARIES: [Library; 2] = [
    Library {
        name: "ours",
        dependencies: GPU_CONSTANTS,
        prelude: "use gpu_constants::GpuConstants;",
        derive: "GpuConstants",
        pack: "value.pack_into(to).unwrap();",
        pack_slice: "gpu_constants::pack_slice(values, stride, to).unwrap();",
    },
    Library {
        name: "with_crevice",
        dependencies: "crevice = { version = '0.20', features = ['glam'] }\nglam = '0.33'",
        prelude: "use crevice::std140::AsStd140;",
        derive: "AsStd140",
        pack: "let padded = value.as_std140(); to[..size_of_val(&padded)].copy_from_slice(padded.as_bytes());",
        pack_slice: "for (value, to) in values.iter().zip(to.chunks_mut(stride)) { let padded = value.as_std140(); to[..size_of_val(&padded)].copy_from_slice(padded.as_bytes()); }",
    },
];

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("builds").join(name)
}

/// Structs of 12 fields, no two alike, each with a function that packs it. `edit` renames a field of one.
fn source(library: &Library, structs: usize, edit: usize, slices: bool) -> String {
    let Library { prelude, derive, pack, pack_slice, .. } = library;
    let mut text = format!("use glam::*;\n{prelude}\n");
    for index in 0..structs {
        writeln!(text, "#[derive({derive})]\npub struct S{index} {{").unwrap();
        for field in 0..12 {
            let ty = TYPES[(index + field * (index / 11) + field * field * (1 + index / 121)) % TYPES.len()];
            let suffix = if (index, field) == (structs / 2, 0) { edit % 10 } else { 0 };
            writeln!(text, "    pub field{field}_{suffix}: {ty},").unwrap();
        }
        let function = if slices {
            format!("(values: &[S{index}], stride: usize, to: &mut [u8]) {{ {pack_slice} }}")
        } else {
            format!("(value: &S{index}, to: &mut [u8]) {{ {pack} }}")
        };
        writeln!(text, "}}\n#[inline(never)]\npub fn pack{index}{function}").unwrap();
    }
    text
}

pub fn report() {
    let structs = if is_dry_run() { 2 } else { 200 };
    let packages =
        LIBRARIES.map(|library| Package::new(folder(library.name).join("lib.rs"), library.dependencies));
    table::head("200 structs of 12 fields", &["", "gpu-constants", "crevice", "Share of crevice's"]);
    let mut edits = [0; LIBRARIES.len()];
    let mut compare = |label: &str, rounds: usize, slices: bool, measure: &dyn Fn(&Package) -> f64| {
        let mut after_edit = |index: usize| {
            edits[index] += 1;
            packages[index].save(&source(&LIBRARIES[index], structs, edits[index], slices));
            measure(&packages[index])
        };
        by_turns(packages.len(), 1, &mut after_edit);
        let figures = by_turns(packages.len(), rounds, after_edit);
        table::row(label, [figures[0], figures[1], figures[0] / figures[1]]);
    };
    let incremental = |on| [("CARGO_INCREMENTAL", on)];
    compare("`cargo check` after an edit, in seconds", 9, false, &|each| {
        each.cargo(&["check"], &incremental("1")).0
    });
    if !is_dry_run() {
        compare("The same with no incremental cache", 2, false, &|each| {
            each.cargo(&["check"], &incremental("0")).0
        });
        compare("A release rebuild", 2, false, &|each| each.cargo(&["build", "--release"], &[]).0);
        compare("The same, packing slices", 2, true, &|each| each.cargo(&["build", "--release"], &[]).0);
        compare("Expanded lines a struct", 1, false, &|each| {
            let arguments =
                ["rustc", "--target-dir=../expanded", "--profile=check", "--", "-Zunpretty=expanded"];
            let (_, text) = each.cargo(&arguments, &[("RUSTC_BOOTSTRAP", "1")]);
            text.lines().map(|_| 1.0).sum::<f64>() / 200.0
        });
    }
    header(5 * structs);
}

/// Unoptimised, as a build script is.
fn header(structs: usize) {
    let mut text = source(&Library { pack: "let _ = (value, to);", ..LIBRARIES[0] }, structs, 0, false);
    text += "fn main() { let start = std::time::Instant::now(); let header = gpu_constants::Header::new();\n";
    (0..structs).for_each(|index| writeln!(text, "let header = header.declare::<S{index}>();").unwrap());
    text += "header.write(\"all.hlsli\").unwrap(); print!(\"{}\", start.elapsed().as_secs_f64()); }";
    let package = Package::new(folder("header").join("main.rs"), GPU_CONSTANTS);
    package.save(&text);
    let seconds = by_turns(1, 5, |_| package.cargo(&["run"], &[]).1.parse().unwrap());
    println!("\nA header of {structs} such structs takes {:.0} ms in a build script.", 1e3 * seconds[0]);
}
