//! The corpus through FXC and DXC.

use std::path::Path;
use std::{env, fs};

use gpu_constants_conformance::answers::{Answer, Answers};
use gpu_constants_conformance::corpus::{Case, Form, cases};
use gpu_constants_conformance::shader::shader;
use gpu_constants_conformance::verify::verify;

use crate::compilers::{DXC, FXC, FXC_5_0, compile};
use crate::listing;

#[test]
fn dxc_reads_every_scalar_where_it_is_packed() {
    conform("dxc.txt", &Answers::dxc(), [DXC, DXC], &cases());
}

#[test]
fn fxc_reads_every_scalar_where_it_is_packed() {
    let cases: Vec<Case> = cases().into_iter().filter(Case::suits_fxc).collect();
    conform("fxc.txt", &Answers::fxc(), [FXC_5_0, FXC], &cases);
}

/// `compilers` are for `cbuffer` and for `ConstantBuffer<T>`.
fn conform(file: &str, recorded: &Answers, compilers: [&[&str]; 2], cases: &[Case]) {
    let ask = |form: Form, flags: &[&str], pragma: &str, cases: &[&Case]| -> Vec<Answer> {
        let sources: Vec<String> =
            cases.iter().map(|case| format!("{pragma}\n{}", shader(case, form))).collect();
        let listings = compile(compilers[usize::from(form == Form::ConstantBuffer)], flags, &sources).all();
        listings.iter().map(|text| listing::answer(text)).collect()
    };
    let all: Vec<&Case> = cases.iter().collect();
    let answers = ask(Form::Cbuffer, &[], "", &all);
    if env::var_os("REFRESH_ANSWERS").is_some() {
        let lines: String = cases.iter().zip(&answers).map(|(case, answer)| answer.line(case)).collect();
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("answers").join(file), lines).unwrap();
    } else {
        cases
            .iter()
            .zip(&answers)
            .for_each(|(case, answer)| assert_eq!(&recorded.get(case), answer, "{}", case.name()));
    }
    cases.iter().zip(&answers).for_each(|(case, answer)| verify(case, answer));

    for (form, flags, pragma, only_matrices) in [
        (Form::ConstantBuffer, &[][..], "", false),
        (Form::Cbuffer, &["-Zpr"], "", true),
        (Form::ConstantBuffer, &["-Zpr"], "#pragma pack_matrix(column_major)", true),
        (Form::Cbuffer, &["-Zpc"], "#pragma pack_matrix(row_major)", true),
    ] {
        let has_matrix = |case: &Case| case.probes.iter().any(|probe| probe.path.contains("._m"));
        let (cases, expected): (Vec<&Case>, Vec<&Answer>) =
            cases.iter().zip(&answers).filter(|(case, _)| !only_matrices || has_matrix(case)).unzip();
        for ((case, expected), actual) in cases.iter().zip(expected).zip(ask(form, flags, pragma, &cases)) {
            assert_eq!(&actual, expected, "{} as {form:?} with {flags:?} {pragma}", case.name());
        }
    }
}
