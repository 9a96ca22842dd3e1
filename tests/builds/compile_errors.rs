//! Each file in `ui/` is one kind of mistake, and its `.stderr` is what the user then reads.

use std::fs;

use crate::scratch::{Crate, repository};

/// rustc's framing changes between versions, so only the one that wrote the snapshots is held to it.
#[rustversion::attr(not(stable(1.95)), ignore = "the snapshots are Rust 1.95's")]
#[test]
fn the_output_is_the_snapshot() {
    trybuild::TestCases::new().compile_fail("ui/*.rs");
}

/// On any compiler: the same errors in the same words on the same lines, and nothing more.
#[test]
fn the_errors_are_those_of_the_snapshot() {
    let cases = Crate::with_build_script("compile-errors");
    let mut expected = Vec::new();
    for path in fs::read_dir(repository().join("tests/ui")).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.file_name().unwrap().to_str().unwrap();
            cases.write(&format!("src/bin/{name}"), &fs::read_to_string(&path).unwrap());
            let errors = errors_in(&fs::read_to_string(path.with_extension("stderr")).unwrap());
            assert!(!errors.is_empty(), "{name} has no error");
            expected.extend(errors);
        }
    }
    let messages = cases.cargo("check --bins --keep-going").messages;
    let mut actual: Vec<&str> = messages
        .lines()
        .filter_map(|line| line.strip_prefix("src/bin/"))
        .filter(|line| !line.contains(": note: "))
        .collect();
    for (place, message) in expected {
        let found = actual.iter().position(|line| line.starts_with(&place) && line.contains(&message));
        actual.remove(found.unwrap_or_else(|| panic!("no error at {place} says: {message}\n{messages}")));
    }
    assert!(actual.is_empty(), "errors or warnings beyond the snapshots: {actual:#?}");
}

/// Each error's `file:line:` and its message.
fn errors_in(snapshot: &str) -> Vec<(String, String)> {
    let pairs =
        snapshot.lines().zip(snapshot.lines().skip(1)).filter(|(first, _)| first.starts_with("error"));
    let errors = pairs.map(|(heading, arrow)| {
        let message = heading.split_once(": ").unwrap().1.trim_start_matches("evaluation panicked: ");
        let place = arrow.split_once("--> ui/").unwrap().1;
        (place.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), message.to_owned())
    });
    errors.collect()
}
