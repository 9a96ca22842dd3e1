//! `Shader::compiled` on what real compilers put out.

use std::slice;

use glam::{Mat4, Vec2, Vec3};
use gpu_constants::{GpuConstants, Shader};
use gpu_constants_conformance::corpus::{Case, Form, cases};
use gpu_constants_conformance::shader::shader;
use half::f16;

use crate::compilers::{DX_LAYOUT, DXC, FXC, FXC_5_0, SPIRV, bytecode, compile, storing};
use crate::vulkan::Gpu;

#[derive(GpuConstants)]
struct View {
    clip: Mat4,
    jitter: Vec2,
    eye: Vec3,
    lit: bool,
}

fn view() -> String {
    let header = "cbuffer View : register(b2) { float4x4 clip; float2 jitter; float3 eye; bool lit; }
        cbuffer cb2 : register(b0) { uint other; }";
    storing(header, &["asuint(eye.x) + other"])
}

/// DXBC, a DXIL listing and SPIR-V.
fn in_each_format(source: &String, flags: &[&str]) -> [Vec<u8>; 3] {
    let first = |compiler, flags: &[&str]| compile(compiler, flags, slice::from_ref(source)).all().remove(0);
    [bytecode(FXC_5_0, flags, source), first(DXC, flags), first(SPIRV, &[flags, &[DX_LAYOUT]].concat())]
}

#[track_caller]
pub fn assert_fails<T: GpuConstants>(shader: &Shader<'_>, words: &[&str]) {
    let error = shader.check::<T>().unwrap_err().to_string();
    assert!(words.iter().all(|word| error.contains(word)), "expected {words:?} in:\n{error}");
}

#[test]
fn every_generated_struct_matches_its_compiled_header_and_no_other() {
    let cases = cases();
    let check = |bytes: &[u8], case: &Case, form: Form| {
        let name = if form == Form::Cbuffer { case.name() } else { "root" };
        Shader::compiled(bytes).buffer(name).check_layout(case.layout())
    };
    let forms = || [Form::Cbuffer, Form::ConstantBuffer].into_iter().cycle();
    let sources: Vec<String> = cases.iter().zip(forms()).map(|(case, form)| shader(case, form)).collect();
    let (listings, modules) =
        (compile(DXC, &[], &sources).all(), compile(SPIRV, &[DX_LAYOUT], &sources).outputs);
    for (index, (case, form)) in cases.iter().zip(forms()).enumerate() {
        // FXC takes one call for each object file.
        let dxbc = (case.suits_fxc() && index % 5 == 0).then(|| bytecode(FXC, &[], &sources[index]));
        let other = &cases[(index + 1) % cases.len()];
        for bytes in [Some(&listings[index]), modules[index].as_ref(), dxbc.as_ref()].into_iter().flatten() {
            check(bytes, case, form).unwrap_or_else(|error| panic!("{error}\n{}", case.header(form)));
            if other.layout().size() != case.layout().size() {
                assert!(Shader::compiled(bytes).check_layout(other.layout()).is_err());
            }
        }
    }
}

#[test]
fn a_flag_that_flips_the_order_is_caught() {
    for bytes in in_each_format(&view(), &[]) {
        Shader::compiled(&bytes).check::<View>().unwrap();
    }
    for bytes in in_each_format(&view(), &["-Zpr"]) {
        assert_fails::<View>(
            &Shader::compiled(&bytes),
            &["`View.clip`", "HLSL: row_major float4x4 clip", "mul(v, M)", "mul(M, v)"],
        );
    }
}

#[test]
fn a_vulkan_layout_flag_is_caught_by_offsets_and_strides() {
    #[derive(GpuConstants)]
    struct Weights {
        all: [f32; 5],
    }
    #[derive(GpuConstants)]
    struct Basis {
        all: glam::Mat3,
    }
    let scalar = |source: String| compile(SPIRV, &["-fvk-use-scalar-layout"], &[source]).all().remove(0);
    let weights = scalar(storing("cbuffer Weights { float all[5]; }", &["asuint(all[1])"]));
    let basis = scalar(storing("cbuffer Basis { float3x3 all; }", &["asuint(all._m11)"]));
    assert_fails::<View>(
        &Shader::compiled(&scalar(view())),
        &["eye, at offset 80", "eye, at offset 72", DX_LAYOUT],
    );
    assert_fails::<Weights>(
        &Shader::compiled(&weights),
        &["16 bytes apart, and the shader's are 4", DX_LAYOUT],
    );
    assert_fails::<Basis>(&Shader::compiled(&basis), &["16 bytes apart, and the shader's are 12", DX_LAYOUT]);
    assert!(Shader::compiled(&weights).rust_struct().unwrap_err().to_string().contains(DX_LAYOUT));
}

#[test]
fn a_buffer_is_chosen_by_register_and_printed_as_from_source() {
    let from_source = Shader::text("view.hlsl", view()).register(2).rust_struct().unwrap();
    let fields = |text: &str| text.split_once("pub struct").unwrap().1.replace("bool", "u32");
    for bytes in in_each_format(&view(), &[]) {
        assert_eq!(
            fields(&Shader::compiled(&bytes).register(2).rust_struct().unwrap()),
            fields(&from_source)
        );
        assert!(Shader::compiled(&bytes).register(0).check::<View>().is_err());
    }
}

#[test]
fn a_block_that_is_named_as_its_one_array_keeps_the_length() {
    #[derive(GpuConstants)]
    struct Light {
        range: f32,
    }
    #[derive(GpuConstants)]
    struct Lights {
        lights: [Light; 4],
    }
    let source = storing(
        "struct Light { float range; }; cbuffer lights { Light lights[4]; }",
        &["asuint(lights[1].range)"],
    );
    for bytes in in_each_format(&source, &[]).into_iter().chain([bytecode(FXC, &[], &source)]) {
        Shader::compiled(&bytes).check::<Lights>().unwrap();
        assert!(Shader::compiled(&bytes).check::<Light>().is_err());
    }
}

#[test]
fn halves_and_bit_fields_match_in_source_and_compiled() {
    #[derive(GpuConstants)]
    struct Narrow {
        a: f16,
        b: [f16; 3],
        material: u32,
    }
    let header = "struct Narrow { half a; half3 b; uint material : 24, layer : 8; }; ConstantBuffer<Narrow> narrow : register(b0);";
    let source = [storing(header, &["asuint(float(narrow.b.y))"])];
    Shader::text("a.hlsl", &source[0]).enable_16bit_types(true).check::<Narrow>().unwrap();
    let [listing, module] = [DXC, SPIRV].map(|compiler| compile(compiler, &[], &source).all().remove(0));
    Shader::compiled(&listing).check::<Narrow>().unwrap();
    Shader::compiled(&module).check::<Narrow>().unwrap();

    let packed = Narrow { a: f16::ONE, b: [0.5, -2.0, 3.0].map(f16::from_f32), material: 7 }.pack();
    assert_eq!(Gpu::new().run(&module, packed.as_bytes(), 1)[0][..4], (-2.0_f32).to_le_bytes());
}

#[test]
fn truncated_and_damaged_bytes_give_an_error_and_never_a_panic() {
    let mut random = fastrand::Rng::with_seed(3);
    for bytes in in_each_format(&view(), &[]) {
        // A listing ends in metadata that says nothing of buffers.
        let needed = String::from_utf8_lossy(&bytes).find("!dx.entryPoints").unwrap_or(bytes.len());
        for len in 0..needed {
            assert!(Shader::compiled(&bytes[..len]).check::<View>().is_err(), "passed at {len} bytes");
        }
        let passed = (0..20_000).filter(|_| {
            let mut damaged = bytes.clone();
            for _ in 0..random.usize(1..4) {
                damaged[random.usize(..bytes.len())] =
                    random.choice([0, 1, 255, random.clone().u8(..)]).unwrap();
            }
            let shader = Shader::compiled(&damaged).buffer("View");
            shader.rust_struct().is_ok() & shader.check::<View>().is_ok()
        });
        assert!((1..20_000).contains(&passed.count()), "the damage must hit and miss the buffer");
    }
}

#[test]
fn what_cannot_be_read_says_how_to_get_what_can() {
    assert_fails::<View>(&Shader::compiled(&bytecode(DXC, &[], &view())), &["DXIL bytecode", "-Fc"]);
    assert_fails::<View>(&Shader::compiled(view().as_bytes()), &["not SPIR-V, DXBC"]);
    let unused = storing("cbuffer View { float4 eye; }", &["0"]);
    assert_fails::<View>(&Shader::compiled(&bytecode(FXC, &[], &unused)), &["leaves out a buffer"]);
}
