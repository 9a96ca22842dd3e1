//! The packer and the reader against the compilers' recorded answers. Needs only Rust.

use std::fs;

use gpu_constants::__private::{InstructionSet, Outline};
use gpu_constants::Shader;
use gpu_constants_conformance::corpus::{Form, cases};
use gpu_constants_conformance::fixtures::{answers_file, fixtures};
use gpu_constants_conformance::reflection::Reflection;
use gpu_constants_conformance::verify::verify_all;

#[test]
fn every_back_end_puts_each_scalar_where_the_compiler_reads_it() {
    let available: Vec<_> = InstructionSet::available().collect();
    println!("instruction sets: {available:?}");
    assert_eq!(verify_all(), 1120_usize.div_ceil(env!("CORPUS_STEP").parse().unwrap()));
}

#[test]
fn the_reader_gives_each_hand_written_shader_the_compilers_layout() {
    let answers = fs::read_to_string(answers_file()).unwrap();
    for fixture in fixtures() {
        let (label, read) =
            (fixture.label(), Reflection::of(&Outline::of(&fixture.shader()).unwrap()).to_string());
        let lines = answers.lines().filter_map(|line| line.strip_prefix(&label)?.rsplit_once(": "));
        let compilers = lines.map(|(compiler, answer)| assert_eq!(read, answer, "{label}{compiler}"));
        assert!(compilers.count() > 0, "{label} has no answer; see docs/testing.md");
    }
}

#[test]
fn the_reader_finds_each_random_struct_in_its_header() {
    for (case, form) in cases().iter().zip([Form::Cbuffer, Form::ConstantBuffer].into_iter().cycle()) {
        Shader::text("header.hlsli", case.header(form)).check_layout(case.layout()).unwrap();
    }
}

#[test]
fn a_header_with_one_pad_more_or_fewer_passes_exactly_if_nothing_moves() {
    let places = |header: &str| {
        let Outline { mut members, end, .. } = Outline::of(&Shader::text("header.hlsli", header)).unwrap();
        members.retain(|(declaration, _)| !declaration.contains("_pad"));
        (members, end.next_multiple_of(16))
    };
    let (mut random, mut verdicts) = (fastrand::Rng::with_seed(1), [0, 0]);
    for case in cases() {
        let header = case.header(Form::Cbuffer);
        let lines: Vec<&str> = header.lines().filter(|line| line.contains("// offset")).collect();
        let removals =
            lines.iter().filter(|line| line.ends_with(", zero")).map(|pad| header.replacen(pad, "", 1));
        let line = random.choice(&lines).unwrap();
        for edited in removals.chain([header.replacen(line, &format!("{line}\nfloat _pad;"), 1)]) {
            let passed = Shader::text("header.hlsli", &edited).check_layout(case.layout()).is_ok();
            assert_eq!(passed, places(&edited) == places(&header), "{edited}");
            verdicts[usize::from(passed)] += 1;
        }
    }
    assert!(verdicts.iter().all(|count| *count >= 200), "both verdicts must be common: {verdicts:?}");
}
