//! The corpus through FXC and DXC.

use gpu_constants::LayoutKind;
use gpu_constants_conformance::answers::Answer;
use gpu_constants_conformance::corpus::{Case, Form, cases_of};
use gpu_constants_conformance::shader::shader;

use crate::compilers::{DXC, FXC, FXC_5_0, compile};
use crate::{listing, recording};

#[test]
fn both_compilers_read_every_scalar_of_a_constant_buffer_where_it_is_packed() {
    assert!(conform(LayoutKind::Cbuffer) >= 500);
}

#[test]
fn both_compilers_read_every_scalar_of_a_structured_buffer_where_it_is_packed() {
    assert!(conform(LayoutKind::Structured) >= 60);
}

#[test]
fn both_compilers_read_every_scalar_of_a_portable_struct_where_it_is_packed() {
    assert_eq!(conform(LayoutKind::Portable), 60);
}

#[test]
fn both_compilers_read_every_root_constant_where_it_is_packed() {
    assert_eq!(conform(LayoutKind::RootConstants), 20);
}

fn ask(compiler: &[&str], form: Form, flags: &[&str], pragma: &str, cases: &[&Case]) -> Vec<Answer> {
    let sources: Vec<String> = cases.iter().map(|case| format!("{pragma}\n{}", shader(case, form))).collect();
    compile(compiler, flags, &sources).all().iter().map(|text| listing::answer(text)).collect()
}

/// Holds each form, in each compiler, to DXC's answer for the first. Counts the structs that FXC had.
fn conform(kind: LayoutKind) -> usize {
    let (cases, &[first, second]) = (cases_of(kind), Form::of(kind)) else { unreachable!() };
    let answers = ask(DXC, first, &[], "", &cases.iter().collect::<Vec<_>>());
    recording::confirm(&cases, &answers);

    for (form, flags, pragma, only_matrices) in [
        (first, &[][..], "", false),
        (second, &[], "", false),
        (second, &["-Zpr"], "#pragma pack_matrix(column_major)", true),
        (first, &["-Zpc"], "#pragma pack_matrix(row_major)", true),
        (first, &["-Zpr"], "", true),
    ] {
        let dxc = (form != first || only_matrices).then_some(DXC);
        let fxc = (form != Form::ByteAddress).then_some(if form == Form::Cbuffer { FXC_5_0 } else { FXC });
        for compiler in dxc.into_iter().chain(fxc) {
            let is_wanted = |case: &Case| {
                (compiler == DXC || case.suits_fxc())
                    && (!only_matrices || case.probes.iter().any(|probe| probe.path.contains("._m")))
            };
            let (cases, expected): (Vec<&Case>, Vec<&Answer>) =
                cases.iter().zip(&answers).filter(|(case, _)| is_wanted(case)).unzip();
            for ((case, expected), actual) in
                cases.iter().zip(expected).zip(ask(compiler, form, flags, pragma, &cases))
            {
                // A byte address buffer has no reflection of its contents.
                let actual =
                    if form == Form::ByteAddress { Answer { end: expected.end, ..actual } } else { actual };
                assert_eq!(&actual, expected, "{compiler:?} {flags:?} {pragma}\n{}", shader(case, form));
            }
        }
    }
    cases.iter().filter(|case| case.suits_fxc() && !case.name().starts_with("Single")).count()
}
