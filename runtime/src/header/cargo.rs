//! What a header tells Cargo when it is made in a build script. Elsewhere this does nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::string::String;
use std::sync::{Mutex, PoisonError};
use std::{env, format, println};

use super::binding::Root;
use super::{HeaderError, file};
use crate::layout::{Fingerprint, Layout, Member};
use crate::record::Record;

/// All that this build script has reported. A later line replaces an earlier one's variable, so
/// each has to repeat what other headers gave.
static REPORTED: Mutex<Reported> = Mutex::new(Reported { local: BTreeMap::new(), roots: BTreeSet::new() });

struct Reported {
    /// For structs that the script compiled itself: each variable's records.
    local: BTreeMap<&'static str, BTreeSet<String>>,
    /// For each struct that the user named: a Rust expression that `assert_headers_match!` includes.
    roots: BTreeSet<String>,
}

/// `OUT_DIR`, if this is a build script. `cargo run` sets that one too, but not `HOST`.
fn build_script_output() -> Option<PathBuf> {
    env::var_os("HOST").and(env::var_os("TARGET")).and(env::var_os("OUT_DIR")).map(PathBuf::from)
}

/// Reruns the script when the file is edited or deleted.
pub(crate) fn watch(path: &Path) {
    if build_script_output().is_some_and(|output| !path.starts_with(output)) {
        println!("cargo:rerun-if-changed={}", path.display());
    }
}

pub(super) fn report_layouts(roots: &[Root]) -> Result<(), HeaderError> {
    let Some(output) = build_script_output() else { return Ok(()) };
    let across_platforms = env::var_os("HOST") != env::var_os("TARGET");
    let mut reported = REPORTED.lock().unwrap_or_else(PoisonError::into_inner);
    for Root { layout, .. } in roots {
        reported.add(layout, across_platforms);
        let (name, fingerprint, size) = (layout.rust_name(), Fingerprint::of(layout).0, layout.size());
        let (members, imported) = (layout.members().len(), layout.origin.is_none());
        reported.roots.insert(format!("({name:?}, {fingerprint}, {size}, {members}, {imported}),\n"));
    }
    let path = output.join("gpu_constants_roots.rs");
    println!("cargo:rustc-env=GPU_CONSTANTS_ROOTS={}", path.display());
    file::write(&path, &format!("&[\n{}]\n", concat(&reported.roots)))
}

impl Reported {
    /// Reports a local struct and those within it. An imported one within it needs no record, nor does one
    /// that has another layout of its own, since the outer fingerprint covers it.
    fn add(&mut self, layout: &Layout, bound_across_platforms: bool) {
        let (Some(origin), true) = (layout.origin, layout.is_own) else { return };
        let records = self.local.entry(origin.variable).or_default();
        if records.insert(Record::new(layout, origin, bound_across_platforms).encode()) {
            println!("cargo:rustc-env={}={}", origin.variable, concat(records));
            layout.members().iter().filter_map(Member::nested).for_each(|nested| self.add(nested, false));
        }
    }
}

fn concat(parts: &BTreeSet<String>) -> String {
    parts.iter().map(String::as_str).collect()
}
