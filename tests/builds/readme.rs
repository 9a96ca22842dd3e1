//! The first examples of the README and of docs/drift.md are what the library really does.

use std::fs;

use crate::scratch::{Crate, repository};

fn read(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap().replace('\r', "")
}

/// A page's code blocks in `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    read(page)
        .split("```")
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(String::from)
        .collect()
}

#[test]
fn its_struct_gives_its_header_and_its_error() {
    let [constants, script, ..] = &blocks("README.md", "rust")[..] else { panic!("two Rust blocks") };
    let app = Crate::with_build_script("readme");
    app.write("src/constants.rs", constants)
        .write("build.rs", script)
        .write("src/lib.rs", "pub mod constants;");
    app.cargo("check").assert_clean();
    let header = fs::read_to_string(app.0.join("shaders/constants.hlsli")).unwrap();
    assert!(header.contains(&blocks("README.md", "hlsl")[0]), "{header}");

    let drifted = constants.replace("    #[gpu(offset", "    pub uv: glam::Vec2,\n    #[gpu(offset");
    let shown = &blocks("README.md", "text")[0];
    let message = shown.split_once("panicked: ").unwrap().1.split("-->").next().unwrap();
    let message = message.split_whitespace().collect::<Vec<_>>().join(" ");
    app.write("src/constants.rs", &drifted).cargo("check").assert_fails_with(&message);
}

#[test]
fn the_drift_pages_struct_gives_its_error() {
    let first = |language| blocks("docs/drift.md", language).remove(0);
    let app = Crate::with_build_script("drift-page");
    let outcome =
        app.write("shaders/view.hlsl", &first("hlsl")).write("src/lib.rs", &first("rust")).cargo("check");
    first("text").lines().for_each(|line| outcome.assert_fails_with(line.trim()));
}
