//! The corpus through `dxc -spirv`, and what compiles through the Vulkan driver.

use gpu_constants_conformance::answers::Answers;
use gpu_constants_conformance::corpus::{Case, Form, cases};
use gpu_constants_conformance::shader::shader;

use crate::compilers::{DX_LAYOUT, SPIRV, compile};
use crate::spirv_offsets::Reflection;
use crate::vulkan::Gpu;

/// The corpus, in the two forms by turns.
fn sources(cases: &[Case]) -> Vec<String> {
    cases
        .iter()
        .zip([Form::Cbuffer, Form::ConstantBuffer].iter().cycle())
        .map(|(case, form)| shader(case, *form))
        .collect()
}

#[test]
fn with_no_flag_a_header_compiles_exactly_if_the_layout_is_direct3ds() {
    let (same, different) = conform(&[]);
    assert!(same >= 300 && different >= 100, "both outcomes must be well covered");
}

#[test]
fn with_the_dx_flag_a_header_compiles_exactly_if_the_layout_is_direct3ds() {
    let (same, _) = conform(&[DX_LAYOUT]);
    assert!(same >= 500);
}

/// Counts the structs that compile, and those that only their header's guards keep from being wrong.
fn conform(flags: &[&str]) -> (usize, usize) {
    let (cases, answers, gpu) = (cases(), Answers::dxc(), Gpu::new());
    let sources = sources(&cases);
    let guarded = compile(SPIRV, flags, &sources).outputs;
    let refused = sources.iter().zip(&guarded).filter(|(_, output)| output.is_none());
    let unguarded: Vec<String> = refused.map(|(source, _)| source.replace("__spirv__", "NEVER")).collect();
    let mut bare = compile(SPIRV, flags, &unguarded).outputs.into_iter();
    let (mut same, mut different) = (0, 0);
    for (case, guarded) in cases.iter().zip(guarded) {
        let is_right = |binary: &Vec<u8>| {
            let reflection = Reflection::new(binary);
            reflection.last_offset() < case.layout().size()
                && case.probes.iter().map(|probe| reflection.offset(*probe)).eq(answers
                    .get(case)
                    .offsets
                    .into_iter()
                    .map(Some))
        };
        let context = || format!("{flags:?}\n{}", case.header(Form::Cbuffer));

        if let Some(binary) = guarded {
            assert!(is_right(&binary), "silently different with {}", context());
            round_trip(&gpu, case, &binary);
            same += 1;
        } else {
            if let Some(binary) = bare.next().unwrap() {
                assert!(!is_right(&binary), "needlessly refused with {}", context());
                different += 1;
            }
            assert!(!must_run(case), "no round trip for {}", context());
        }
    }
    println!(
        "{flags:?}: {same} as on Direct3D, {different} stopped by the guard, {} refused by DXC",
        cases.len() - same - different
    );
    (same, different)
}

/// Every type on its own, but for column-major integer matrices, which SPIR-V does not have.
fn must_run(case: &Case) -> bool {
    let is_column_major = case.layout().members()[0].ty().to_string().starts_with("column_major");
    case.name().starts_with("Single") && (case.probes[0].scalar == "f32" || !is_column_major)
}

fn round_trip(gpu: &Gpu, case: &Case, binary: &[u8]) {
    let (values, scalars) = case.draw(1, 1);
    let output = gpu.run(binary, &values.pack(), case.probes.len());
    for ((probe, expected), actual) in case.probes.iter().zip(&scalars[0]).zip(output) {
        assert_eq!(&actual[..expected.len()], expected, "{}{}", case.name(), probe.path);
    }
}
