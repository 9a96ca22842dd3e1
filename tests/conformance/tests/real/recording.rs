//! Keeps `answers/` equal to what the compilers say.

use std::path::Path;
use std::{env, fs};

use gpu_constants_conformance::answers::{Answer, Answers};
use gpu_constants_conformance::corpus::Case;
use gpu_constants_conformance::verify::verify;

/// Holds the packer and the recorded answers to `answers`, which are for all the cases of a layout.
pub fn confirm(cases: &[Case], answers: &[Answer]) {
    let kind = cases[0].layout().kind();
    if env::var_os("REFRESH_ANSWERS").is_some() {
        let lines: String = cases.iter().zip(answers).map(|(case, answer)| answer.line(case)).collect();
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("answers/{}.txt", kind.name())), lines)
            .unwrap();
    } else {
        let recorded = Answers::of(kind);
        cases
            .iter()
            .zip(answers)
            .for_each(|(case, answer)| assert_eq!(&recorded.get(case), answer, "{}", case.name()));
    }
    cases.iter().zip(answers).for_each(|(case, answer)| verify(case, answer));
}
