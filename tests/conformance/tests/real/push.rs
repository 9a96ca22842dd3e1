//! Where DXC puts push constants.

use gpu_constants::LayoutKind;
use gpu_constants_conformance::answers::Answer;
use gpu_constants_conformance::corpus::{Case, Form, cases_of};
use gpu_constants_conformance::shader::shader;

use crate::compilers::{SPIRV, compile};
use crate::recording;
use crate::spirv_offsets::Reflection;

#[test]
fn dxc_has_the_same_offsets_with_the_headers_pins_and_without() {
    let cases = cases_of(LayoutKind::PushConstants);
    let ask = |sources: Vec<String>| -> Vec<Answer> {
        cases
            .iter()
            .zip(compile(SPIRV, &[], &sources).all())
            .map(|(case, binary)| answer(case, &binary))
            .collect()
    };
    let sources = cases.iter().map(|case| shader(case, Form::PushConstants));
    let answers = ask(sources.clone().collect());
    recording::confirm(&cases, &answers);

    let unpinned = ask(sources.map(|source| source.replace("[[vk::offset", "//")).collect());
    let moved: Vec<&Case> = cases
        .iter()
        .zip(answers.iter().zip(&unpinned))
        .filter(|(_, (a, b))| a != b)
        .map(|(case, _)| case)
        .collect();
    assert!(moved.iter().all(|case| case.has_pad_before), "only `pad_before` may need a pin");
    assert!(moved.len() < cases.len() / 4);
}

fn answer(case: &Case, binary: &[u8]) -> Answer {
    let reflection = Reflection::new(binary);
    let offsets: Vec<usize> = case.probes.iter().map(|probe| reflection.offset(*probe).unwrap()).collect();
    Answer {
        end: offsets.iter().zip(&case.probes).map(|(offset, probe)| offset + probe.size()).max().unwrap(),
        offsets,
    }
}
