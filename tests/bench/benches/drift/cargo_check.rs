//! `cargo check` of 100 structs, each against its own shader over one tree, and against none.

use gpu_constants_bench::package::{GPU_CONSTANTS, Package};
use gpu_constants_bench::table;
use gpu_constants_bench::timing::by_turns;

use crate::{folder, tree};

const STRUCTS: usize = 100;

pub fn compare() {
    let packages = [package("unchecked", false), package("checked", true)];
    table::head("`cargo check` of 100 structs, in seconds", &["", "Without `matches`", "What it adds"]);
    for (label, incremental) in [("From scratch", "0"), ("Incremental", "1")] {
        let mut check = |index: usize| {
            let (package, source) = &packages[index];
            package.save(source);
            package.cargo(&["check"], &[("CARGO_INCREMENTAL", incremental)]).0
        };
        by_turns(packages.len(), 1, &mut check);
        let times = by_turns(packages.len(), 21, check);
        table::row(label, [times[0], times[1] - times[0]]);
    }
}

fn package(name: &str, is_checked: bool) -> (Package, String) {
    tree::write(&folder(name), 10_000, STRUCTS);
    let structs = (0..STRUCTS).map(|pass| {
        let attribute =
            if is_checked { format!("#[gpu(matches = \"pass{pass}.hlsl\")]") } else { String::new() };
        format!(
            "#[derive(gpu_constants::GpuConstants)] {attribute} pub struct Pass{pass} {{ {} }}",
            tree::FIELDS
        )
    });
    (Package::new(folder(name).join("lib.rs"), GPU_CONSTANTS), structs.collect::<Vec<_>>().join("\n"))
}
