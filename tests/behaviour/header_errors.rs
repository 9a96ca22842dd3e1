//! Headers that could not compile are refused first.

use glam::Mat4;
use gpu_constants::{GpuConstants, Header};

#[derive(GpuConstants)]
struct Light {
    time: f32,
}

#[derive(GpuConstants)]
struct Frame {
    time: f32,
}

#[track_caller]
pub fn assert_refused(header: &Header, start: &str) {
    let error = header.render().unwrap_err();
    assert!(error.to_string().starts_with(start), "{error}");
    assert_eq!(format!("{error:?}"), error.to_string());
}

#[test]
fn a_slot_is_used_once_in_each_space() {
    let first = Header::new().cbuffer::<Frame>(3);
    let twice = first.clone().constant_buffer::<Light>("sun", (3, 0));
    assert_refused(&twice, "cbuffer `Frame` and constant buffer `sun` are both bound to register(b3).");
    assert!(first.constant_buffer::<Light>("sun", (3, 1)).render().is_ok());
}

#[test]
fn globals_share_one_scope() {
    let frame = || Header::new().cbuffer::<Frame>(0);
    assert_refused(&frame().cbuffer::<Light>(1), "`Frame.time` and `Light.time` are both named `time`");
    assert_refused(
        &frame().cbuffer::<Frame>(1),
        "cbuffer `Frame` and cbuffer `Frame` are both named `Frame`",
    );
    assert_refused(&frame().constant("time", 1.0_f32), "constant `time` and `Frame.time` are both");
    assert_refused(
        &frame().constant_buffer::<Light>("time", 1),
        "`Frame.time` and constant buffer `time` are both",
    );
    assert_refused(
        &frame().constant_buffer::<Light>("Light", 1),
        "struct `Light` (4 bytes) and constant buffer `Light`",
    );
}

#[test]
fn two_structs_may_share_a_name_only_if_they_are_the_same() {
    #[derive(GpuConstants)]
    #[gpu(name = "Light")]
    struct Lamp {
        watts: [f32; 2],
    }
    #[derive(GpuConstants)]
    #[gpu(name = "Light")]
    struct Twin {
        time: f32,
    }
    let light = || Header::new().declare::<Light>();
    assert_refused(
        &light().declare::<Lamp>(),
        "struct `Light` (4 bytes) and struct `Lamp` (8 bytes) are both named `Light`",
    );
    assert_eq!(light().declare::<Twin>().render().unwrap(), light().render().unwrap());
}

#[test]
fn a_member_may_not_hide_a_type_that_is_still_needed() {
    #[derive(GpuConstants)]
    #[gpu(rename_all = "PascalCase")]
    struct Pair {
        light: Light,
        other: Light,
    }
    assert_refused(
        &Header::new().declare::<Pair>(),
        "`Pair.light` and struct `Light` are both named `Light`",
    );
}

#[test]
fn names_given_to_the_header_are_checked_too() {
    #[derive(GpuConstants)]
    struct Grid {
        dx: f32,
    }
    assert_refused(
        &Header::new().constant("in", 1_u32),
        "constant `in` cannot be declared: `in` is an HLSL keyword",
    );
    assert_refused(
        &Header::new().constant_buffer::<Light>("a;\nb", 0),
        "constant buffer `a;\\nb` cannot be declared",
    );
    assert_refused(
        &Header::new().constant("", 1_u32),
        "constant `` cannot be declared: `` is not an HLSL identifier",
    );
    assert_refused(
        &Header::new().cbuffer::<Grid>(0),
        "`Grid.dx` cannot be declared: `dx` is already declared",
    );
    assert!(Header::new().constant_buffer::<Grid>("grid", 0).render().is_ok());
}

#[test]
fn a_constant_is_a_scalar_or_a_vector_that_fits() {
    assert_refused(
        &Header::new().constant("M", Mat4::ZERO),
        "constant `M` is a column_major float4x4, but only",
    );
    #[cfg(target_pointer_width = "64")]
    assert_refused(&Header::new().constant("N", 1_usize << 32), "constant `N` is 4294967296, but");
}
