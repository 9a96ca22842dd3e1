//! Prints the tables of docs/performance.md. Name sections to run only those.

mod builds;
mod chart;
mod copy;
mod frames;
mod layouts;
mod race;
mod shapes;
mod unpacking;
mod workloads;

use std::env;
use std::process::Command;

use gpu_constants_bench::timing::is_dry_run;

const SECTIONS: [(&str, fn()); 8] = [
    ("packing", workloads::report),
    ("unpacking", unpacking::report),
    ("shapes", shapes::report),
    ("layouts", layouts::report),
    ("frames", frames::report),
    ("lto", || in_profile("lto", &["packing"])),
    ("debug", || in_profile("dev", &["packing", "unpacking"])),
    ("builds", builds::report),
];

fn main() {
    let named: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for name in &named {
        assert!(SECTIONS.iter().any(|(section, _)| section == name), "there is no section `{name}`");
    }
    for (name, report) in SECTIONS {
        if named.is_empty() || named.iter().any(|each| each == name) {
            report();
        }
    }
}

/// Runs sections of this benchmark, built under another profile.
fn in_profile(profile: &str, sections: &[&str]) {
    if is_dry_run() {
        return;
    }
    println!("\n# Under the `{profile}` profile");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["bench", "-q", "-p", env!("CARGO_PKG_NAME"), "--bench", "speed", "--profile", profile, "--"]);
    assert!(cargo.args(sections).env_remove(chart::VARIABLE).status().unwrap().success());
}
