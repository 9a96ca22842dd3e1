//! The corpus through `dxc -spirv`, and what compiles through the Vulkan driver.

use gpu_constants::LayoutKind;
use gpu_constants_conformance::answers::Answers;
use gpu_constants_conformance::corpus::{Case, Form, cases_of};
use gpu_constants_conformance::shader::shader;

use crate::compilers::{DX_LAYOUT, SPIRV, compile};
use crate::spirv_offsets::Reflection;
use crate::vulkan::Gpu;

#[test]
fn with_no_flag_a_header_compiles_exactly_if_the_layout_is_direct3ds() {
    let (same, different) = conform(LayoutKind::Cbuffer, &[]);
    assert!(same >= 300 && different >= 100, "both outcomes must be well covered");
}

#[test]
fn with_the_dx_flag_a_header_compiles_exactly_if_the_layout_is_direct3ds() {
    assert!(conform(LayoutKind::Cbuffer, &[DX_LAYOUT]).0 >= 500);
}

#[test]
fn a_structured_buffer_compiles_exactly_if_it_has_direct3ds_offsets_and_stride() {
    let (same, different) = conform(LayoutKind::Structured, &[]);
    assert!(same >= 15 && different >= 30, "both outcomes must be well covered");
    assert!(conform(LayoutKind::Structured, &[DX_LAYOUT]).0 >= 70);
}

#[test]
fn a_portable_struct_is_right_with_the_flag_and_without() {
    assert_eq!(conform(LayoutKind::Portable, &[]).0, 60);
    assert_eq!(conform(LayoutKind::Portable, &[DX_LAYOUT]).0, 60);
}

#[test]
fn push_constants_are_right_with_no_flag_and_compile_with_it_exactly_if_they_still_are() {
    assert_eq!(conform(LayoutKind::PushConstants, &[]).0, 60);
    let (same, different) = conform(LayoutKind::PushConstants, &[DX_LAYOUT]);
    assert!(same >= 20 && different >= 5, "both outcomes must be well covered");
}

#[test]
fn a_byte_address_buffer_is_read_as_it_is_packed_or_does_not_compile() {
    let (cases, gpu) = (cases_of(LayoutKind::Structured), Gpu::new());
    let sources: Vec<String> = cases.iter().map(|case| shader(case, Form::ByteAddress)).collect();
    for (flags, least) in [(&[][..], 15), (&[DX_LAYOUT, "-Zpr"], 55)] {
        let compiled = cases.iter().zip(compile(SPIRV, flags, &sources).outputs);
        let compiled: Vec<_> = compiled.filter_map(|(case, binary)| Some((case, binary?))).collect();
        assert!(compiled.len() >= least, "only {} compile with {flags:?}", compiled.len());
        for (case, binary) in compiled {
            gpu.round_trip(case, &binary, 0);
        }
    }
}

/// Counts the structs that compile, and those that only their header's guards keep from being wrong.
fn conform(kind: LayoutKind, flags: &[&str]) -> (usize, usize) {
    let (cases, answers, gpu) = (cases_of(kind), Answers::of(kind), Gpu::new());
    // In its forms by turns, but for the one that has no decorations to read.
    let forms = Form::of(kind).iter().filter(|form| **form != Form::ByteAddress).cycle();
    let sources: Vec<String> = cases.iter().zip(forms).map(|(case, form)| shader(case, *form)).collect();
    let guarded = compile(SPIRV, flags, &sources).outputs;
    let refused = sources.iter().zip(&guarded).filter(|(_, output)| output.is_none());
    let unguarded: Vec<String> = refused
        .map(|(source, _)| {
            source.replace("defined(__spirv__)", "0").replace("#ifdef __spirv__\n#error", "#if 0\n#error")
        })
        .collect();
    let mut bare = compile(SPIRV, flags, &unguarded).outputs.into_iter();
    let (mut same, mut different, mut ran) = (0, 0, 0);
    for (case, guarded) in cases.iter().zip(guarded) {
        let is_right = |binary: &Vec<u8>| {
            let reflection = Reflection::new(binary);
            reflection.last_offset() < case.layout().size()
                && reflection.stride().is_none_or(|stride| stride == case.layout().size())
                && case.probes.iter().map(|probe| reflection.offset(*probe)).eq(answers
                    .get(case)
                    .offsets
                    .into_iter()
                    .map(Some))
        };
        let context = || format!("{flags:?}\n{}", case.header(Form::of(kind)[0]));

        if let Some(binary) = guarded {
            assert!(is_right(&binary), "silently different with {}", context());
            // A driver need not take more push constants.
            if kind != LayoutKind::PushConstants || case.layout().size() <= 128 {
                gpu.round_trip(case, &binary, usize::from(kind == LayoutKind::Structured));
                ran += 1;
            }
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
        "{kind:?} {flags:?}: {same} as packed, {different} stopped by the guard, {} refused by DXC",
        cases.len() - same - different
    );
    assert!(4 * ran >= 3 * same);
    (same, different)
}

/// Every type on its own, but for column-major integer matrices, which SPIR-V does not have.
fn must_run(case: &Case) -> bool {
    let is_column_major = case.layout().members()[0].ty().to_string().starts_with("column_major");
    case.name().starts_with("Single") && (case.probes[0].scalar == "f32" || !is_column_major)
}
