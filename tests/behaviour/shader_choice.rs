//! Which of a shader's buffers a struct is held against.

use gpu_constants::GpuConstants;

use crate::{assert_fails, shader};

#[derive(GpuConstants)]
#[gpu(name = "PerView")]
struct View {
    zoom: f32,
}

const OTHER: &str = "cbuffer Other : register(b9) { int other; }\n";

#[test]
fn by_its_hlsl_name_in_any_form() {
    for declaration in [
        "cbuffer PerView { float zoom; }",
        "cbuffer per_view { float zoom; }",
        "struct PerView { float zoom; }; ConstantBuffer<PerView> a, b[4];",
        "struct T { float zoom; }; ConstantBuffer<T> perView : register(b0, space1);",
        "struct PerView { float zoom; };",
        "namespace camera { cbuffer PerView { float zoom; } }",
    ] {
        shader(&format!("{OTHER}{declaration}")).check::<View>().unwrap();
        let changed = format!("{OTHER}{}", declaration.replace("float", "uint"));
        assert_fails(shader(&changed).check::<View>(), &["scalar types differ"]);
    }
}

#[test]
fn the_only_buffer_whatever_its_name() {
    shader("cbuffer _ { float zoom; }").check::<View>().unwrap();
    let two = format!("{OTHER}cbuffer _ {{ float zoom; }}");
    assert_fails(shader(&two).check::<View>(), &["named `PerView`", "`cbuffer Other` (b9), `cbuffer _`"]);
    shader(&two).buffer("_").check::<View>().unwrap();
}

#[test]
fn a_name_that_is_asked_for_must_be_there() {
    assert_fails(shader("cbuffer _ { float zoom; }").buffer("Camera").check::<View>(), &["named `Camera`"]);
    assert_fails(shader("float zoom;").check::<View>(), &["no constant buffer"]);
}

#[test]
fn a_repeated_name_by_its_register() {
    let text = "cbuffer PerView : register(b0) { int other; }
        cbuffer PerView : register(b0, space2) { float zoom; }
        [[vk::binding(5)]] cbuffer PerView { float zoom_; }";
    assert_fails(shader(text).check::<View>(), &["ambiguous", "(b0, space2)", "register = "]);
    shader(text).register((0, 2)).check::<View>().unwrap();
    shader(text).register(5).check::<View>().unwrap();
    assert_fails(shader(text).register(0).check::<View>(), &["int other"]);
    assert_fails(shader(text).register(1).check::<View>(), &["at b1"]);
}

#[test]
fn under_each_set_of_defines() {
    let text = "cbuffer PerView { float zoom;\n#if LEVEL > 1 || defined(VR)\nfloat eye;\n#endif\n}";
    shader(text).define("LEVEL=1").check::<View>().unwrap();
    shader(text).define("VR").define("!VR").check::<View>().unwrap();
    assert_fails(shader(text).define("LEVEL=2").check::<View>(), &["with LEVEL=2", "`eye`"]);
    assert_fails(shader(text).define("VR").check::<View>(), &["`eye`"]);
}
