//! Every Rust block of the README and of docs/ compiles, and does what its page says.
//!
//! A page is one crate. A block that starts with a path is that file of the crate, or a quotation if
//! the path is in `examples/`. Any other is run as the body of a function, with `manual/given.rs` in scope.

mod blocks;

use std::fmt::Write;
use std::fs;

use self::blocks::{Block, blocks, read};
use crate::scratch::{Crate, dependencies_with, repository};

/// The one page that needs other libraries.
const MOVING: &str = "docs/moving.md";

const LOCALS: &str = "let (object, objects, queue, buffer) = (object(), [object(), object()], Queue, ());
    let (mut mapped, bytes) = ([0_u8; 1024], Vec::<u8>::new());";

#[test]
fn every_example_in_the_manual_works() {
    check("README.md", "");
    for entry in fs::read_dir(repository().join("docs")).unwrap() {
        let page = format!("docs/{}", entry.unwrap().file_name().display());
        if page.strip_suffix(".md").is_some() && page != MOVING {
            check(&page, "");
        }
    }
}

#[cfg(feature = "peers")]
#[test]
fn a_struct_that_moves_from_another_library_keeps_its_bytes() {
    let peers = r#"bytemuck = { version = "1", features = ["derive"] }
        crevice = "0.20"
        encase = "0.13"
        mint = "0.5"
        [features]
        default = ["gpu-constants/mint", "glam/encase-013"]"#;
    check(MOVING, peers);
}

#[test]
fn the_readmes_struct_gives_its_header_and_its_error() {
    let blocks = blocks("README.md");
    let first = |label| &blocks.iter().find(|block| block.label == label).unwrap().text;
    let app = Crate::with_build_script("readme");
    write_files(&app, &blocks);
    app.write("src/lib.rs", "pub mod constants;").cargo("check").assert_clean();
    let header = fs::read_to_string(app.0.join("shaders/constants.hlsli")).unwrap();
    assert!(header.contains(first("hlsl")), "{header}");

    let drifted = first("rust").replace("    #[gpu(offset", "    pub uv: glam::Vec2,\n    #[gpu(offset");
    let message = first("text").split_once("panicked: ").unwrap().1.split("-->").next().unwrap();
    let message = message.split_whitespace().collect::<Vec<_>>().join(" ");
    app.write("src/constants.rs", &drifted).cargo("check").assert_fails_with(&message);
}

fn check(page: &str, more_dependencies: &str) {
    let blocks = blocks(page);
    let (mut bodies, mut failing) = (String::new(), Vec::new());
    for (index, block) in blocks.iter().enumerate() {
        let (place, text) = (format!("{page}:{}", block.line), &block.text);
        match (block.label.as_str(), block.path()) {
            (_, Some(path)) if path.starts_with("examples/") => assert_quotes(text, path, &place),
            ("rust" | "rust no_run", None) => {
                let runs = block.label == "rust";
                writeln!(bodies, "if {runs} {{ eprintln!({place:?}); {LOCALS}\n{{\n{text}}} }}").unwrap();
            }
            ("rust compile_fail", None) => failing.push((block, &blocks[index + 1])),
            ("rust", Some(_)) | ("hlsl" | "sh" | "text" | "toml", _) => {}
            (label, _) => panic!("{place}: nothing tests a block labelled `{label}`"),
        }
    }
    if bodies.is_empty() && failing.is_empty() {
        return;
    }

    let app = crate_for(page, more_dependencies);
    write_files(&app, &blocks);
    let main = |body: &str| {
        let start = "#![allow(unused)]\nmod given;\nuse given::*;";
        format!("{start}\nfn main() -> Result<(), Box<dyn std::error::Error>> {{\n{body}Ok(())\n}}")
    };
    app.write("src/main.rs", &main(&bodies)).cargo("run").assert_clean();
    for (block, error) in failing {
        let outcome = app.write("src/main.rs", &main(&block.text)).cargo("check");
        error.text.lines().for_each(|line| outcome.assert_fails_with(line.trim()));
    }
}

fn crate_for(page: &str, more_dependencies: &str) -> Crate {
    let library = dependencies_with(r#"features = ["compiled"],"#);
    let manifest = format!(
        "[build-dependencies]\n{library}[dependencies]\n{library}bitflags = \"2\"\n{more_dependencies}"
    );
    let app = Crate::new(&page.to_lowercase().replace(['/', '.'], "-"), &manifest);
    app.write("src/given.rs", &read("tests/builds/manual/given.rs"));
    app.write("src/frame.rs", &read("examples/frame/src/constants.rs"));
    for shader in ["shaders/mesh.hlsl", "shaders/sky.hlsl"] {
        app.write(shader, &read(&format!("tests/builds/manual/{shader}")));
    }
    app
}

fn write_files(app: &Crate, blocks: &[Block]) {
    for block in blocks {
        if let Some(path) = block.path() {
            app.write(path, &block.text);
        }
    }
}

fn assert_quotes(text: &str, path: &str, place: &str) {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let quotation = unindented(text.split_once('\n').unwrap().1);
    assert!(unindented(&read(path)).contains(&quotation), "{place} is not in {path}");
}
