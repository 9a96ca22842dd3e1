//! GLSL through glslang and WGSL through naga, each run on the Vulkan driver.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use gpu_constants::{GpuConstants, Header, HeaderError, Kind, Layout, LayoutKind, Order};
use gpu_constants_conformance::corpus::{Case, Form, Probe, cases_of};
use gpu_constants_conformance::shader::SINK_STRIDE;

use crate::compilers::scratch_folder;
use crate::vulkan::Gpu;

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Glsl,
    Wgsl,
}

/// The expression for a scalar, as docs/layouts.md tells a shader's author to write it.
fn expression(language: Language, root: &'static Layout, probe: &Probe) -> String {
    let (mut layout, mut text, mut is_transposed) = (root, String::new(), false);
    for step in probe.path[1..].split('.') {
        let (name, indices) = step.split_at(step.find('[').unwrap_or(step.len()));
        if let [b'_', b'm', row, column] = *name.as_bytes() {
            let [first, second] = if is_transposed { [row, column] } else { [column, row] }.map(char::from);
            return format!("{text}[{first}][{second}]");
        }
        let Some(member) = layout.member(name) else { return format!("{text}.{name}") };
        let (mut ty, mut flat) = (member.ty(), 0);
        for index in indices.split(['[', ']']).filter_map(|index| index.parse::<usize>().ok()) {
            let Kind::Array { element, len, .. } = ty.kind() else { unreachable!() };
            (ty, flat) = (element, flat * len + index);
        }
        let keeps_order = language == Language::Glsl && text.is_empty();
        is_transposed =
            matches!(ty.kind(), Kind::Matrix(matrix) if matrix.order == Order::RowMajor && !keeps_order);
        let indices =
            if language == Language::Glsl && !indices.is_empty() { &format!("[{flat}]") } else { indices };
        text = format!("{text}.{name}{}{indices}", if is_transposed { "_transposed" } else { "" });
        if let Kind::Struct(nested) = ty.kind() {
            layout = nested;
        }
    }
    text
}

/// Statements that put the bits of each scalar in `sink`.
fn stores(language: Language, case: &Case, owner: &str) -> String {
    let stores = case.probes.iter().enumerate().map(|(index, probe)| {
        let value = format!("{owner}{}", expression(language, case.layout(), probe));
        let value = value.trim_start_matches('.');
        let bits = match (language, probe.scalar) {
            (Language::Glsl, "f32") => format!("floatBitsToUint({value})"),
            (Language::Glsl, _) => format!("uint({value})"),
            (Language::Wgsl, _) => format!("bitcast<u32>({value})"),
        };
        format!("sink[{}] = {bits};\n", index * SINK_STRIDE / 4)
    });
    stores.collect()
}

fn glslang(stage: &str, flags: &[&str], source: &str) -> (String, Vec<u8>) {
    try_glslang(stage, flags, source).unwrap_or_else(|printed| panic!("{printed}\n{source}"))
}

/// What glslang printed, and the SPIR-V if `flags` ask for it.
fn try_glslang(stage: &str, flags: &[&str], source: &str) -> Result<(String, Vec<u8>), String> {
    let (folder, name) = (scratch_folder(), format!("in.{stage}"));
    fs::write(folder.join(&name), source).unwrap();
    let run = Command::new("glslangValidator")
        .args(flags)
        .arg(name)
        .current_dir(&folder)
        .output()
        .expect("glslangValidator");
    let printed = String::from_utf8(run.stdout).unwrap();
    let spirv = fs::read(folder.join(format!("{stage}.spv"))).unwrap_or_default();
    fs::remove_dir_all(folder).unwrap();
    if run.status.success() { Ok((printed, spirv)) } else { Err(printed) }
}

#[test]
fn glsl_reads_every_scalar_of_a_portable_struct_where_it_is_packed() {
    let gpu = Gpu::new();
    let forms = [(Form::Cbuffer, "", "450"), (Form::ConstantBuffer, "root", "310 es")];
    for (case, (form, owner, version)) in cases_of(LayoutKind::Portable).iter().zip(forms.into_iter().cycle())
    {
        let header = case.bind(Header::glsl(), form).render().unwrap();
        // The header has to hold against a default that the shader sets, and against being included twice.
        let source = format!(
            "#version {version}\nlayout(row_major) uniform;\n{header}{header}\
             layout(std430, binding = 1) buffer Sink {{ uint sink[]; }};\nvoid main() {{\n{}}}\n",
            stores(Language::Glsl, case, owner)
        );
        gpu.round_trip(case, &glslang("comp", &["-V"], &source).1, 0);
        glslang("frag", &[], &format!("#version 300 es\n{header}void main() {{}}\n"));
    }
}

#[test]
fn glsl_binds_one_struct_twice_and_opengl_refuses_a_space() {
    #[derive(GpuConstants)]
    #[gpu(layout = "portable")]
    struct Frame {
        time: f32,
    }
    let header = Header::glsl()
        .declare::<Frame>()
        .constant_buffer::<Frame>("now", 0)
        .constant_buffer::<Frame>("before", (0, 1));
    let source =
        |version: &str| format!("#version {version}\n{}void main() {{}}\n", header.render().unwrap());
    glslang("vert", &["-V"], &source("450"));
    glslang("vert", &[], &source("300 es"));
    assert!(try_glslang("vert", &[], &source("430")).unwrap_err().contains("Frame_before is in space 1"));
}

#[test]
fn glsl_reads_a_packed_array_through_its_accessor() {
    #[derive(GpuConstants)]
    #[gpu(layout = "portable")]
    struct Blur {
        #[gpu(packed)]
        taps: [u32; 8],
        index: i32,
    }
    let source = format!(
        "#version 310 es\n{}layout(std430, binding = 1) buffer Sink {{ uint sink[]; }};\n\
         void main() {{ sink[0] = packed_at(taps, index + 1); }}",
        Header::glsl().cbuffer::<Blur>(0).render().unwrap()
    );
    let blur = Blur { taps: [10, 11, 12, 13, 14, 15, 16, 17], index: 5 };
    let spirv = glslang("comp", &["-V"], &source).1;
    assert_eq!(Gpu::new().run_for_floats(&spirv, &blur.pack()).map(f32::to_bits), [16]);
}

#[test]
fn wgsl_reads_every_scalar_where_it_is_packed_or_the_header_is_refused() {
    let (gpu, mut counts) = (Gpu::new(), [0, 0]);
    for case in cases_of(LayoutKind::Portable) {
        let header = match case.bind(Header::wgsl(), Form::ConstantBuffer).render() {
            Err(HeaderError::Inexpressible { .. }) => {
                counts[1] += 1;
                continue;
            }
            header => header.unwrap(),
        };
        let source = format!(
            "{header}@group(0) @binding(1) var<storage, read_write> sink: array<u32>;\n\
             @compute @workgroup_size(1) fn main() {{\n{}}}\n",
            stores(Language::Wgsl, &case, "root")
        );
        gpu.round_trip(&case, &naga_spirv(&source), 0);
        counts[0] += 1;
    }
    assert!(counts.iter().all(|count| *count >= 15), "both outcomes must be well covered: {counts:?}");
}

fn naga_spirv(source: &str) -> Vec<u8> {
    use naga::valid::{Capabilities, ValidationFlags, Validator};
    let module = naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module);
    let info = info.unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    let options = naga::back::spv::Options { fake_missing_bindings: true, ..Default::default() };
    naga::back::spv::write_vec(&module, &info, &options, None)
        .unwrap()
        .iter()
        .flat_map(|word| word.to_le_bytes())
        .collect()
}

#[test]
fn glslang_finds_each_loose_uniform_by_its_name_with_the_type_of_its_call() {
    for case in cases_of(LayoutKind::WebGl) {
        let header = case.bind(Header::glsl(), Form::Uniforms).render().unwrap();
        let source = format!(
            "#version 300 es\n{header}flat out uint result;\nvoid main() {{\nuint sink[800];\n{}result = sink[gl_VertexID];\n}}\n",
            stores(Language::Glsl, &case, "")
        );
        let reflection = glslang("vert", &["-l", "-q"], &source).0;
        let uniforms = reflection
            .split("Uniform reflection:\n")
            .nth(1)
            .unwrap()
            .lines()
            .take_while(|line| !line.is_empty());
        let found: BTreeSet<(String, &str)> = uniforms
            .map(|line| {
                let (name, rest) = line.split_once(": ").unwrap();
                (name.into(), call_for(rest.split_once("type ").unwrap().1.split(',').next().unwrap()))
            })
            .collect();
        assert_eq!(BTreeSet::from_iter(case.uniforms()), found, "{source}");
    }
}

/// By OpenGL's number for a type.
fn call_for(ty: &str) -> &'static str {
    match ty {
        "1406" => "uniform1fv",
        "8b50" => "uniform2fv",
        "8b51" => "uniform3fv",
        "8b52" => "uniform4fv",
        "1404" | "8b56" => "uniform1iv",
        "8b53" | "8b57" => "uniform2iv",
        "8b54" | "8b58" => "uniform3iv",
        "8b55" | "8b59" => "uniform4iv",
        "1405" => "uniform1uiv",
        "8dc6" => "uniform2uiv",
        "8dc7" => "uniform3uiv",
        "8dc8" => "uniform4uiv",
        "8b5a" => "uniformMatrix2fv",
        "8b5b" => "uniformMatrix3fv",
        "8b5c" => "uniformMatrix4fv",
        "8b65" => "uniformMatrix2x3fv",
        "8b66" => "uniformMatrix2x4fv",
        "8b67" => "uniformMatrix3x2fv",
        "8b68" => "uniformMatrix3x4fv",
        "8b69" => "uniformMatrix4x2fv",
        "8b6a" => "uniformMatrix4x3fv",
        _ => panic!("no call takes type {ty}"),
    }
}

#[test]
fn constants_have_their_values_in_both_languages() {
    let header = |header: Header| {
        let header =
            header.constant("COUNT", 7_usize).constant("LOWEST", i32::MIN).constant("MASK", u32::MAX);
        header
            .constant("SCALE", glam::Vec2::new(1e-7, -2.0))
            .constant("ON", glam::BVec2::new(false, true))
            .render()
            .unwrap()
    };
    let glsl = format!(
        "#version 450\n{}layout(std430, binding = 1) buffer Sink {{ uint sink[]; }};\nvoid main() {{ sink[0] = uint(COUNT); \
         sink[4] = uint(LOWEST); sink[8] = MASK; sink[12] = floatBitsToUint(SCALE.x); sink[16] = uint(ON.y); }}",
        header(Header::glsl())
    );
    let wgsl = format!(
        "{}@group(0) @binding(1) var<storage, read_write> sink: array<u32>;\n@compute @workgroup_size(1) fn main() {{ sink[0] = COUNT; \
         sink[4] = bitcast<u32>(LOWEST); sink[8] = MASK; sink[12] = bitcast<u32>(SCALE.x); sink[16] = u32(ON.y); }}",
        header(Header::wgsl())
    );
    let gpu = Gpu::new();
    for spirv in [glslang("comp", &["-V"], &glsl).1, naga_spirv(&wgsl)] {
        assert_eq!(
            gpu.run_for_floats(&spirv, &[]).map(f32::to_bits),
            [7, 1 << 31, u32::MAX, 1e-7_f32.to_bits(), 1]
        );
    }
}
