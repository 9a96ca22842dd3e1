//! Guards, comments and constants, as the compilers read them.

use glam::{DVec3, IVec2, Vec2, Vec3, Vec4};
use gpu_constants::{GpuConstants, Header};

use crate::compilers::{DX_LAYOUT, DXC, FXC, SPIRV, compile, storing};
use crate::listing;
use crate::spirv_offsets::Reflection;
use crate::vulkan::Gpu;

#[derive(GpuConstants)]
struct Light {
    position: Vec3,
    range: f32,
}

#[derive(GpuConstants)]
#[gpu(name = "Light")]
struct SwappedLight {
    range: f32,
    position: Vec3,
}

#[derive(GpuConstants)]
struct Lights<T, const N: usize> {
    all: [T; N],
}

fn sharing<T: GpuConstants>(name: &str, slot: u32, limit: u32) -> String {
    Header::new().constant("LIMIT", limit).constant_buffer::<T>(name, (slot, 1)).render().unwrap()
}

#[test]
fn headers_that_share_declarations_can_be_included_together_and_twice() {
    let (a, b) = (sharing::<Lights<Light, 2>>("near", 0, 4), sharing::<Lights<Light, 3>>("far", 1, 4));
    let block = Header::new().cbuffer::<Light>(0).declare::<Light>().render().unwrap();
    let values = ["asuint(near.all[1].range + far.all[2].range + range)", "LIMIT"];
    let source = storing(&[&*a, &b, &block, &a, &block].concat(), &values);
    for compiler in [FXC, DXC, SPIRV] {
        assert_eq!(compile(compiler, &[], std::slice::from_ref(&source)).all().len(), 1);
    }
}

#[test]
fn headers_that_disagree_stop_the_compiler() {
    let first = sharing::<Light>("a", 0, 4);
    for (second, message) in [
        (sharing::<SwappedLight>("b", 1, 4), "struct Light differs between two headers"),
        (sharing::<Light>("b", 1, 5), "constant LIMIT differs between two headers"),
        (sharing::<Light>("a", 1, 4), "buffer a differs between two headers"),
    ] {
        for compiler in [FXC, DXC] {
            let batch = compile(compiler, &[], &[storing(&format!("{first}{second}"), &["asuint(a.range)"])]);
            assert!(batch.outputs[0].is_none() && batch.messages.contains(message), "{}", batch.messages);
        }
    }
}

#[test]
fn the_examples_shader_compiles() {
    let header = include_str!("../../../../examples/frame/shaders/constants.hlsli");
    let shader = include_str!("../../../../examples/frame/shaders/object.hlsl");
    let source = [shader.replace("#include \"constants.hlsli\"", header)];
    for compiler in
        [&["fxc", "-T", "vs_4_0"][..], &["dxc", "-T", "vs_6_0"], &["dxc", "-T", "vs_6_0", "-spirv"]]
    {
        assert_eq!(compile(compiler, &["-WX"], &source).all().len(), 1);
    }
}

#[test]
fn a_doc_comment_stays_a_comment() {
    /// */ #error "escaped" /* it's \
    #[derive(GpuConstants)]
    struct Documented {
        /// C:\shaders\
        a: f32,
        #[doc = "trigraph ??/"]
        b: f32,
        #[doc = "blanks after it \\ \t"]
        c: f32,
        #[doc = "lone\r#error escaped\0\u{1a}\u{c}#error escaped\u{2028}#error escaped"]
        d: f32,
        /// Größe, 光の色表
        e: f32,
        /** A block
        #error escaped
        */
        f: f32,
    }
    let header = Header::new().cbuffer::<Documented>(0).render().unwrap();
    let values = ["a", "b", "c", "d", "e", "f"].map(|name| format!("asuint({name})"));
    // The second copy is text that the preprocessor has to skip.
    let source = storing(&header.repeat(2), &values);
    for compiler in [FXC, DXC] {
        let listings = compile(compiler, &[], &[source.clone(), source.replace('\n', "\r\n")]).all();
        for text in &listings {
            assert_eq!(listing::answer(text).offsets, [0, 4, 8, 12, 16, 20]);
        }
    }
}

#[test]
fn exported_constants_keep_their_bits() {
    let floats = [
        0.1_f32,
        -2.5,
        1e-30,
        3e38,
        16_777_216.0,
        0.0,
        -0.0,
        1e-45,
        f32::INFINITY,
        f32::from_bits(0x7fc0_1234),
    ];
    let mut header =
        Header::new().constant("LOWEST", i32::MIN).constant("HIGHEST", u32::MAX).constant("YES", true);
    header = header
        .constant("COUNT", 3_usize)
        .constant("CELL", IVec2::new(-1, 7))
        .constant("UP", [0.5_f32, 1.5, 2.5]);
    let mut expected: Vec<(String, u32)> = [
        ("asuint(LOWEST)", 0x8000_0000),
        ("HIGHEST", u32::MAX),
        ("YES ? 1u : 0u", 1),
        ("sizes[COUNT - 1]", 6),
        ("asuint(CELL.x)", u32::MAX),
        ("asuint(UP.z)", 2.5_f32.to_bits()),
    ]
    .map(|(value, bits)| (value.into(), bits))
    .into();
    for (index, value) in floats.into_iter().enumerate() {
        header = header.constant(&format!("F{index}"), value);
        expected.push((format!("asuint(F{index})"), value.to_bits()));
    }
    let doubles = [0.1_f64, -1e300, -0.0, f64::NEG_INFINITY];
    for (index, value) in doubles.into_iter().enumerate() {
        header = header.constant(&format!("D{index}"), value);
        expected.extend(halves(value.to_bits(), |half| format!("bits(D{index}).{half}")));
    }
    let source = |header: &Header, expected: &[(String, u32)]| {
        let helpers = "static const uint sizes[COUNT] = { 4, 5, 6 };\n\
                       uint2 bits(double d) { uint low, high; asuint(d, low, high); return uint2(low, high); }";
        [storing(
            &(header.render().unwrap() + helpers),
            &expected.iter().map(|(value, _)| value).collect::<Vec<_>>(),
        )]
    };
    compile(FXC, &[], &source(&header, &expected)).all();

    header = header
        .constant("LONG", i64::MIN)
        .constant("HUGE", u64::MAX)
        .constant("SHORT", i16::MIN)
        .constant("WORD", u16::MAX)
        .constant("NARROW", half::f16::from_f32(-1.5));
    let half_of = |name: &str, half| {
        format!("uint(uint64_t({name}) >> {} & 0xffffffffull)", if half == 'x' { 0 } else { 32 })
    };
    expected.extend(halves(i64::MIN.cast_unsigned(), |half| half_of("LONG", half)));
    expected.extend(halves(u64::MAX, |half| half_of("HUGE", half)));
    expected.extend([("asuint(int(SHORT))".into(), 0xffff_8000), ("uint(WORD)".into(), 0xffff)]);
    expected.push(("asuint(float(NARROW))".into(), (-1.5_f32).to_bits()));
    compile(DXC, &[], &source(&header, &expected)).all();
    let output =
        Gpu::new().run(&compile(SPIRV, &[], &source(&header, &expected)).all()[0], &[], expected.len());
    for ((value, bits), actual) in expected.iter().zip(output) {
        assert_eq!(actual[..4], bits.to_le_bytes(), "{value}");
    }
}

fn halves(bits: u64, expression: impl Fn(char) -> String) -> [(String, u32); 2] {
    [('x', bits & 0xffff_ffff), ('y', bits >> 32)]
        .map(|(half, bits)| (expression(half), bits.try_into().unwrap()))
}

#[test]
fn the_spirv_guard_names_its_flag_and_moves_no_binding() {
    #[derive(GpuConstants)]
    struct Wide {
        a: DVec3,
        b: Vec4,
    }
    #[derive(GpuConstants)]
    struct Tail {
        taps: [Vec2; 2],
        last: f32,
    }
    #[derive(GpuConstants)]
    #[gpu(pad_to = 32)]
    struct Padded {
        taps: [Vec2; 2],
    }
    // Only its padding moves, but past the end of the buffer.
    let padded = Header::new().constant_buffer::<Padded>("padded", 0).render().unwrap();
    // Every offset of `Wide` is the same in SPIR-V; only an array's stride is not.
    let stride = Header::new().constant_buffer::<Lights<Wide, 2>>("wide", 0).render().unwrap();
    let declared = Header::new().declare::<Tail>().render().unwrap() + "ConstantBuffer<Tail> tail;\n";
    let both = format!("{stride}{declared}");
    for (header, value, bindings) in [
        (&stride, "wide.all[1].b.x", &[0, 1][..]),
        (&declared, "tail.last", &[0, 1]),
        (&padded, "padded.taps[1].x", &[0, 1]),
        (&both, "wide.all[1].b.x + tail.last", &[0, 1, 2]),
    ] {
        let source = [storing(header, &[format!("asuint({value})")]).replace("sink : register(u1)", "sink")];
        let refused = compile(SPIRV, &[], &source);
        assert!(
            refused.outputs[0].is_none()
                && ["Needs -fvk-use-dx-layout", "`portable`"]
                    .iter()
                    .all(|way| refused.messages.contains(way)),
            "{}",
            refused.messages
        );
        assert_eq!(Reflection::new(&compile(SPIRV, &[DX_LAYOUT], &source).all()[0]).bindings(), bindings);
    }
}

#[test]
fn a_shader_reads_a_packed_array_and_compares_an_enum_with_its_constants() {
    #[derive(GpuConstants)]
    #[repr(i32)]
    enum Mode {
        Back = -1,
    }
    #[derive(GpuConstants)]
    struct Blur {
        #[gpu(packed)]
        taps: [u32; 8],
        mode: Mode,
        index: i32,
    }
    let header = Header::new().constant_buffer::<Blur>("blur", 0).render().unwrap();
    let source =
        storing(&header, &["packed_at(blur.taps, blur.index + 1)", "blur.mode == Mode_Back ? 1u : 0u"]);
    let [_, _, spirv] =
        [FXC, DXC, SPIRV].map(|compiler| compile(compiler, &[], std::slice::from_ref(&source)).all());
    let blur = Blur { taps: [10, 11, 12, 13, 14, 15, 16, 17], mode: Mode::Back, index: 5 };
    assert_eq!(Gpu::new().run_for_floats(&spirv[0], &blur.pack()).map(f32::to_bits), [16, 1]);
}
