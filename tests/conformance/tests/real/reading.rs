//! The hand-written shaders through both compilers.

use std::fmt::Write;
use std::{env, fs};

use gpu_constants::__private::Outline;
use gpu_constants::Shader;
use gpu_constants_conformance::fixtures::{answers_file, fixtures};
use gpu_constants_conformance::reflection::Reflection;

use crate::compilers::{bytecode, compile};
use crate::probing::{first_member, include};

const DXC: &[&str] = &["dxc", "-T", "ps_6_6"];
const FXC: &[&str] = &["fxc", "-T", "ps_5_1"];

fn compiled(bytes: &[u8]) -> Reflection {
    Reflection::of(&Outline::of(&Shader::compiled(bytes).buffer("B")).unwrap())
}

#[test]
fn the_compilers_give_the_recorded_layouts_and_their_output_reads_the_same() {
    let mut answers = String::new();
    for fixture in fixtures() {
        let (label, flags) = (fixture.label(), &fixture.flags);
        let outline = Outline::of(&fixture.shader()).unwrap();
        let member = first_member(&outline);
        let source =
            format!("{}float main() : SV_Target {{ return (float){member}; }}", include(&fixture.path));
        let listed = |listing: &[u8]| {
            Reflection::listed(&String::from_utf8_lossy(listing), "B")
                .unwrap()
                .named_as(&Reflection::of(&outline))
        };

        let listing = compile(DXC, flags, std::slice::from_ref(&source)).all().remove(0);
        writeln!(answers, "{label}: DXC: {}", listed(&listing)).unwrap();
        assert_eq!(compiled(&listing), listed(&listing), "{label}");

        // FXC has not these features, and as it is run here finds no include beside another.
        if !["modern", "sixteen_bit", "includes"].iter().any(|name| label.starts_with(name)) {
            let listing = compile(FXC, flags, std::slice::from_ref(&source)).all().remove(0);
            writeln!(answers, "{label}: FXC: {}", listed(&listing)).unwrap();
            assert_eq!(compiled(&bytecode(FXC, flags, &source)), listed(&listing), "{label}");
        }
    }
    if env::var_os("REFRESH_ANSWERS").is_some() {
        fs::write(answers_file(), &answers).unwrap();
    }
    assert!(
        fs::read_to_string(answers_file()).unwrap().lines().eq(answers.lines()),
        "they now say:\n{answers}"
    );
}
