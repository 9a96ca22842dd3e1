//! The `d3d9` layout through FXC, for Shader Model 3.

use std::collections::BTreeMap;

use glam::Mat4;
use gpu_constants::{GpuConstants, Header, LayoutKind};
use gpu_constants_conformance::answers::Answer;
use gpu_constants_conformance::corpus::{Case, Form, cases_of};
use gpu_constants_conformance::shader::shader;

use crate::compilers::compile;
use crate::recording;

const VERTEX: &[&str] = &["fxc", "-WX", "-T", "vs_3_0"];
const PIXEL: &[&str] = &["fxc", "-WX", "-T", "ps_3_0"];

/// The corpus's `register`.
const START: usize = 3;

fn listings(compiler: &[&str], flags: &[&str], sources: &[String]) -> Vec<String> {
    compile(compiler, flags, sources).all().into_iter().map(|text| String::from_utf8(text).unwrap()).collect()
}

#[test]
fn a_vertex_shader_reads_every_scalar_where_it_is_packed() {
    let cases = cases_of(LayoutKind::D3d9);
    let sources: Vec<String> = cases.iter().map(|case| shader(case, Form::Uniforms)).collect();
    let [plain, by_rows] = [&[][..], &["-Zpr"]].map(|flags| {
        let listings = listings(VERTEX, flags, &sources);
        cases.iter().zip(&listings).for_each(|(case, listing)| assert_table_agrees(case, listing));
        listings.iter().map(|listing| answer(listing)).collect::<Vec<_>>()
    });
    recording::confirm(&cases, &plain);
    assert_eq!(plain, by_rows);
}

#[test]
fn a_pixel_shader_has_the_same_register_table() {
    let cases = cases_of(LayoutKind::D3d9);
    let source = |case: &Case| {
        let terms: Vec<String> =
            case.probes.iter().map(|probe| format!("sum = sum * x + {};", &probe.path[1..])).collect();
        let header = case.header(Form::Uniforms);
        format!(
            "{header}float4 main(float x : TEXCOORD0) : COLOR {{ float sum = x; {} return sum; }}",
            terms.concat()
        )
    };
    for (case, listing) in
        cases.iter().zip(listings(PIXEL, &[], &cases.iter().map(source).collect::<Vec<_>>()))
    {
        assert_table_agrees(case, &listing);
    }
}

#[test]
fn a_row_vector_times_a_column_major_matrix_is_four_dp4() {
    #[derive(GpuConstants)]
    #[gpu(layout = "d3d9", register = 8)]
    struct Camera {
        #[column_major]
        #[gpu(row_vectors)]
        clip: Mat4,
    }
    let header = Header::new().uniforms::<Camera>().render().unwrap();
    let source = format!("{header}float4 main(float4 v : POSITION) : POSITION {{ return mul(v, clip); }}");
    let listing = listings(VERTEX, &[], &[source]).remove(0);
    let code: Vec<&str> = instructions(&listing).filter(|line| !line.starts_with("dcl")).collect();
    assert_eq!(
        code,
        ["vs_3_0", "dp4 o0.x, v0, c8", "dp4 o0.y, v0, c9", "dp4 o0.z, v0, c10", "dp4 o0.w, v0, c11"]
    );
    assert_eq!((Camera::START_REGISTER, Camera::REGISTER_COUNT), (8, 4));
    assert_eq!(table(&listing), BTreeMap::from([("clip", (8, 4))]));
}

fn instructions(listing: &str) -> impl Iterator<Item = &str> {
    listing.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
}

/// Each global's first register, and how many of them the shader uses.
fn table(listing: &str) -> BTreeMap<&str, (usize, usize)> {
    let rows = listing
        .split_once("// Registers:")
        .unwrap()
        .1
        .lines()
        .take_while(|line| line.trim().is_empty() || line.starts_with("//"));
    rows.filter_map(|row| match row.split_whitespace().collect::<Vec<_>>()[..] {
        ["//", name, register, count] if count.parse::<usize>().is_ok() => {
            let register = register.strip_prefix('c').expect("no `i` or `b` register");
            Some((name, (register.parse().unwrap(), count.parse().unwrap())))
        }
        _ => None,
    })
    .collect()
}

fn assert_table_agrees(case: &Case, listing: &str) {
    let table = table(listing);
    assert_eq!(table.len(), case.layout().members().len(), "{listing}");
    for member in case.layout().members() {
        let ((start, used), taken) = (table[member.name()], member.size().div_ceil(16));
        assert_eq!(start, START + member.offset() / 16, "{listing}");
        // The table stops at the last register that is used, and padding is not.
        assert!(used == taken || used < taken && case.header(Form::Uniforms).contains("_pad"), "{listing}");
    }
}

/// From the moves of constants to the outputs after the position.
fn answer(listing: &str) -> Answer {
    let mut offsets = BTreeMap::new();
    let split = |operand: &str| {
        let (register, lanes) = operand[1..].split_once('.').unwrap_or((&operand[1..], "xyzw"));
        (
            register.parse::<usize>().unwrap(),
            lanes.chars().map(|lane| "xyzw".find(lane).unwrap()).collect::<Vec<_>>(),
        )
    };
    for operands in instructions(listing).filter_map(|line| line.strip_prefix("mov ")) {
        let (to, from) = operands.split_once(", ").unwrap();
        if to.starts_with('o') && from.starts_with('c') {
            let ((output, mask), (register, swizzle)) = (split(to), split(from));
            for lane in mask {
                offsets.insert(
                    (output, lane),
                    16 * (register - START) + 4 * swizzle[lane.min(swizzle.len() - 1)],
                );
            }
        }
    }
    let offsets: Vec<usize> = offsets.into_values().collect();
    Answer { end: offsets.iter().max().unwrap() + 4, offsets }
}
