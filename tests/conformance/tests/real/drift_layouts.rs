//! Where the drift check places hand-written shaders of each layout, against where compilers do.

use std::fmt::Write;

use fastrand::Rng;
use glam::{Mat2, Vec2, Vec3};
use gpu_constants::__private::Outline;
use gpu_constants::{GpuConstants, LayoutKind, Shader};

use crate::compiled::assert_fails;
use crate::compilers::{DX_LAYOUT, DXC, FXC, FXC_5_0, SPIRV, bytecode, compile, storing};

const CASES: u64 = 120;
const WORDS: &[&str] = &["float", "int", "uint"];
const DOUBLES: &[&str] = &["float", "uint", "double"];
const ALL: &[&str] = &["float", "float", "int", "double", "uint64_t", "float16_t", "uint16_t"];

/// `struct B`, whose last member is `uint last`, after the structs that it may hold. `decorate` gives
/// what stands before each member, by its index.
fn random_struct(seed: u64, scalars: &[&str], decorate: fn(&mut Rng, usize) -> String) -> String {
    let (mut random, mut text) = (Rng::with_seed(seed), String::new());
    for (level, name) in ["S0", "S1", "B"].into_iter().enumerate() {
        write!(text, "struct {name} {{").unwrap();
        for index in 0..random.usize(1..4) {
            let (order, scalar) =
                (random.choice(["row", "column"]).unwrap(), random.choice(scalars).unwrap());
            let ty = match random.u8(..8) {
                0 => format!("{order}_major float{}x{}", random.u8(2..=4), random.u8(2..=4)),
                1..=3 if level > 0 => format!("S{}", random.usize(..level)),
                _ => format!("{scalar}{}", random.choice(["", "", "2", "3", "4"]).unwrap()),
            };
            let length = if !ty.contains("major") && random.u8(..4) == 0 { "[2]" } else { "" };
            write!(text, " {} {ty} m{index}{length};", decorate(&mut random, index + 4 * level)).unwrap();
        }
        text += if name == "B" { " uint last; };\n" } else { " };\n" };
    }
    text
}

fn sources(
    scalars: &[&str],
    decorate: fn(&mut Rng, usize) -> String,
    binding: &str,
    last: &str,
) -> Vec<String> {
    (0..CASES).map(|seed| storing(&(random_struct(seed, scalars, decorate) + binding), &[last])).collect()
}

fn plain(_: &mut Rng, _: usize) -> String {
    String::new()
}

fn text(source: &str) -> Shader<'_> {
    Shader::text("a.hlsl", source).enable_16bit_types(true)
}

fn placed(shader: &Shader<'_>) -> (Vec<(String, usize)>, usize) {
    let outline = Outline::of(shader).unwrap();
    (outline.members, outline.size)
}

/// What follows `pub struct`, since only source has a `matches` attribute.
fn fields(shader: Shader<'_>, layout: LayoutKind) -> Option<String> {
    let printed = shader.layout(layout).rust_struct().ok()?;
    Some(printed.lines().filter(|line| !line.contains("matches")).collect())
}

#[test]
fn structured_elements_are_where_dxc_puts_them() {
    let sources = sources(ALL, plain, "StructuredBuffer<B> b;", "b[1].last");
    let (listings, modules) =
        (compile(DXC, &[], &sources).all(), compile(SPIRV, &[DX_LAYOUT], &sources).outputs);
    assert!(modules.iter().flatten().count() > sources.len() / 4);
    for ((source, listing), module) in sources.iter().zip(listings).zip(modules) {
        let ours = placed(&text(source).define("__hlsl_dx_compiler"));
        for bytes in [Some(listing), module].into_iter().flatten() {
            assert_eq!(ours, placed(&Shader::compiled(&bytes)), "{source}");
        }
    }
}

/// FXC's reflection has DXC's offsets even where its code has not, so the code is read.
#[test]
fn a_structured_element_that_fxc_loads_otherwise_is_refused() {
    let sources = sources(DOUBLES, plain, "StructuredBuffer<B> b;", "b[1].last");
    let (mut accepted, mut differing) = (0, 0);
    for (source, listing) in sources.iter().zip(compile(FXC_5_0, &[], &sources).all()) {
        let (members, stride) = placed(&text(source).define("__hlsl_dx_compiler"));
        let load = format!(
            "stride={stride})(mixed,mixed,mixed,mixed) r0.x, l(1), l({}),",
            members.last().unwrap().1
        );
        let agrees = String::from_utf8(listing).unwrap().contains(&load);
        match Outline::of(&text(source)) {
            Ok(_) => assert!(agrees, "{source}"),
            Err(error) => assert!(error.to_string().contains("explicit pads"), "{error}"),
        }
        accepted += usize::from(source.contains("double") && Outline::of(&text(source)).is_ok());
        differing += usize::from(!agrees);
    }
    assert!(accepted > 10 && differing > 3, "{accepted} accepted, {differing} differing");
}

#[test]
fn push_constants_are_where_dxc_puts_them() {
    // Each pin is past all that can come before it.
    let pinned = |random: &mut Rng, index: usize| match random.u8(..6) {
        0 => format!("[[vk::offset({})]]", (index % 4) * (256 << (3 * (index / 4))) + 32),
        _ => String::new(),
    };
    let sources = sources(ALL, pinned, "[[vk::push_constant]] B b;", "b.last");
    let modules = compile(SPIRV, &[], &sources).outputs;
    assert!(modules.iter().flatten().count() > sources.len() * 3 / 4);
    for (source, module) in sources.iter().zip(modules) {
        let Some(module) = module else { continue };
        assert_eq!(placed(&text(source)), placed(&Shader::compiled(&module)), "{source}");
        // This has the strides too.
        let [ours, theirs] =
            [text(source), Shader::compiled(&module)].map(|each| fields(each, LayoutKind::PushConstants));
        assert!(ours.is_some() && ours == theirs, "{source}\n{ours:?}\n{theirs:?}");
    }
}

#[test]
fn a_buffer_for_vulkan_alone_is_where_dxc_puts_it() {
    for (binding, last) in [("ConstantBuffer<B> b;", "b.last"), ("StructuredBuffer<B> b;", "b[1].last")] {
        let sources = sources(ALL, plain, binding, last);
        let modules = compile(SPIRV, &[], &sources).outputs;
        assert!(modules.iter().flatten().count() > sources.len() * 3 / 4);
        for (source, module) in sources.iter().zip(modules) {
            let Some(module) = module else { continue };
            let ours = placed(&text(source).define("__spirv__").use_dx_layout(false));
            assert_eq!(ours, placed(&Shader::compiled(&module)), "{source}");
        }
    }
}

#[test]
fn a_buffer_is_portable_exactly_if_both_compilers_make_the_same_std140_struct_of_it() {
    let padded = |random: &mut Rng, index: usize| match random.u8(..8) {
        0 => format!("float pad{index};"),
        1 => format!("\n#ifndef __spirv__\nfloat4 pad{index};\n#endif\n"),
        _ => String::new(),
    };
    let sources = sources(WORDS, padded, "ConstantBuffer<B> b;", "b.last");
    let (listings, modules) = (compile(DXC, &[], &sources).all(), compile(SPIRV, &[], &sources).all());
    let mut portable = 0;
    for ((source, listing), module) in sources.iter().zip(listings).zip(modules) {
        let [ours, direct3d, vulkan] = [text(source), Shader::compiled(&listing), Shader::compiled(&module)]
            .map(|each| fields(each, LayoutKind::Portable));
        assert_eq!(ours, direct3d.filter(|own| Some(own) == vulkan.as_ref()), "{source}");
        portable += u64::from(ours.is_some());
    }
    assert!((10..CASES - 10).contains(&portable), "{portable} are portable");
}

#[test]
fn direct3d_9s_globals_take_the_registers_that_fxc_gives_them() {
    let sources = (0..CASES).map(|seed| {
        let declarations = random_struct(seed, &["float"], plain).replace("uint last", "float last");
        declarations + "B b : register(c3); float4 main() : POSITION { return b.last; }"
    });
    let sources: Vec<String> = sources.collect();
    for (source, listing) in sources.iter().zip(compile(&["fxc", "-T", "vs_3_0"], &[], &sources).all()) {
        let register = 3 + placed(&text(source)).0.last().unwrap().1 / 16;
        let listing = String::from_utf8(listing).unwrap();
        assert!(listing.contains(&format!("mov o0, c{register}.x")), "{source}\n{listing}");
    }
}

#[derive(GpuConstants)]
#[gpu(layout = "structured")]
struct Particle {
    age: Vec2,
    speed: Vec3,
    spin: Mat2,
}

#[derive(GpuConstants)]
#[gpu(layout = "push_constants")]
struct Draw {
    #[gpu(array)]
    weights: [f32; 3],
    shift: Vec2,
}

#[test]
fn a_compiled_structured_buffer_is_checked_in_each_format() {
    let header = "struct Particle { float2 age; float3 speed; float2x2 spin; };
        RWStructuredBuffer<Particle> particles : register(u4); StructuredBuffer<uint> ids : register(t2);";
    let formats = |header: &str, flags: &[&str]| {
        let source = [storing(header, &["asuint(particles[ids[0]].spin._m01)"])];
        let first = |compiler, flags: &[&str]| compile(compiler, flags, &source).all().remove(0);
        let module = first(SPIRV, &[flags, &[DX_LAYOUT]].concat());
        [bytecode(FXC_5_0, flags, &source[0]), bytecode(FXC, flags, &source[0]), first(DXC, flags), module]
    };
    for bytes in formats(header, &[]) {
        Shader::compiled(&bytes).register(4).check::<Particle>().unwrap();
        assert_fails::<Particle>(&Shader::compiled(&bytes).register(2), &["at 2"]);
        assert_fails::<Draw>(&Shader::compiled(&bytes), &["layout = \"structured\""]);
    }
    for bytes in formats(&header.replace("spin;", "spin; uint pad;"), &[]) {
        assert_fails::<Particle>(&Shader::compiled(&bytes), &["36 bytes", "stride is 40"]);
    }
    for bytes in formats(header, &["-Zpr"]) {
        assert_fails::<Particle>(&Shader::compiled(&bytes), &["stored another way"]);
    }
    let module = compile(SPIRV, &[], &[storing(header, &["asuint(particles[0].age.x)"])]).all().remove(0);
    assert_fails::<Particle>(&Shader::compiled(&module), &["speed, at offset 16", DX_LAYOUT]);

    let nested = "struct I { double d; uint u; }; struct B { I i; uint last; }; StructuredBuffer<B> b;";
    let bytes = bytecode(FXC_5_0, &[], &storing(nested, &["b[1].last"]));
    assert!(Shader::compiled(&bytes).rust_struct().unwrap_err().to_string().contains("explicit pads"));
}

#[test]
fn compiled_push_constants_show_a_layout_flag() {
    for binding in ["Draw", "ConstantBuffer<Draw>"] {
        let header = format!(
            "struct Draw {{ float weights[3]; float2 shift; }}; [[vk::push_constant]] {binding} draw;"
        );
        let source = [storing(&header, &["asuint(draw.shift.x)"])];
        let [plain, flagged] =
            [&[][..], &[DX_LAYOUT]].map(|flags| compile(SPIRV, flags, &source).all().remove(0));
        Shader::compiled(&plain).check::<Draw>().unwrap();
        assert_fails::<Draw>(&Shader::compiled(&flagged), &["shift, at offset 12", "Compile without"]);
        assert_fails::<Particle>(&Shader::compiled(&plain), &["layout = \"push_constants\""]);
    }
}
