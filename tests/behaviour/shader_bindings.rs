//! A struct's layout decides which kind of binding it is held against.

use gpu_constants::{GpuConstants, LayoutKind};

use crate::{assert_fails, shader};

macro_rules! in_layouts {
    ($($name:ident $layout:literal),*) => {$(
        #[derive(GpuConstants)]
        #[gpu(layout = $layout, name = "Item")]
        struct $name {
            color: [f32; 4],
        }
    )*};
}

// These bytes are the same under every rule, so only the binding can fail them.
in_layouts!(Constant "cbuffer", Portable "portable", Root "root_constants", Element "structured",
    Push "push_constants", Registers "d3d9", Loose "webgl");

const ITEM: &str = "struct Item { float4 color; };";

#[test]
fn each_binding_suits_its_own_layouts_and_names_one_to_the_others() {
    for (binding, suited) in [
        ("cbuffer Item { float4 color; }", "cbuffer"),
        ("struct Item { float4 color; }; ConstantBuffer<Item> item;", "cbuffer"),
        ("struct Item { float4 color; }; StructuredBuffer<Item> items : register(t0);", "structured"),
        ("struct T { float4 color; }; globallycoherent RWStructuredBuffer<T> all[2];", "structured"),
        (
            "struct T { float4 color; }; AppendStructuredBuffer<T> a; ConsumeStructuredBuffer<T> b;",
            "structured",
        ),
        ("struct T { float4 color; }; RasterizerOrderedStructuredBuffer<T> item;", "structured"),
        ("struct Item { float4 color; }; [[vk::push_constant]] Item pushed;", "push_constants"),
        ("struct T { float4 color; }; [[vk::push_constant]] ConstantBuffer<T> pushed;", "push_constants"),
        ("[[vk::push_constant]] struct Item { float4 color; } pushed;", "push_constants"),
        ("float4 color : register(c0);", "d3d9"),
    ] {
        let text = shader(binding);
        for (result, class) in [
            (text.check::<Constant>(), "cbuffer"),
            (text.check::<Portable>(), "cbuffer"),
            (text.check::<Root>(), "cbuffer"),
            (text.check::<Element>(), "structured"),
            (text.check::<Push>(), "push_constants"),
            (text.check::<Registers>(), "d3d9"),
        ] {
            if class == suited {
                result.unwrap_or_else(|error| panic!("{binding}\n{error}"));
            } else {
                assert!(result.is_err(), "{binding} passed as {class}");
                assert_fails(result, &[&format!("`#[gpu(layout = \"{suited}\")]`")]);
            }
        }
        let attribute = format!("#[gpu(layout = \"{suited}\")]");
        assert_eq!(text.rust_struct().unwrap().contains(&attribute), suited != "cbuffer", "{binding}");
        assert_fails(text.check::<Loose>(), &["GLSL"]);
    }
}

#[test]
fn naming_the_buffer_does_not_hide_its_kind() {
    let text = format!("{ITEM} cbuffer Frame {{ float4 color; }} StructuredBuffer<Item> items;");
    for name in ["Item", "items"] {
        assert_fails(shader(&text).buffer(name).check::<Constant>(), &["layout = \"structured\""]);
        assert!(shader(&text).buffer(name).rust_struct().unwrap().contains("layout = \"structured\""));
    }
    assert_fails(shader(&text).buffer("Frame").check::<Element>(), &["layout = \"cbuffer\""]);
}

#[test]
fn a_plain_struct_goes_by_what_holds_it() {
    shader(ITEM).check::<Element>().unwrap();
    let nested = format!("{ITEM} typedef Item Pair[2]; struct Outer {{ Pair pair; }};");
    let (in_block, in_element) = ("cbuffer C { Outer outer; }", "StructuredBuffer<Outer> all;");

    let text = format!("{nested} {in_element}");
    shader(&text).check::<Element>().unwrap();
    assert_fails(shader(&text).check::<Constant>(), &["\"structured\"", "buffer = \"struct Item\""]);
    shader(&text).buffer("struct Item").check::<Constant>().unwrap();

    assert_fails(shader(&format!("{nested} {in_block}")).check::<Element>(), &["layout = \"cbuffer\""]);
    let both = format!("{nested} {in_block} {in_element}");
    shader(&both).check::<Element>().unwrap();
    shader(&both).check::<Constant>().unwrap();
}

#[test]
fn a_structured_buffer_is_chosen_by_its_register() {
    let text = "struct A { float4 color; }; struct B { int4 color; };
        StructuredBuffer<A> a : register(t1); RWStructuredBuffer<B> b : register(u2, space3);";
    assert_fails(shader(text).check::<Element>(), &["single structured buffer", "a` (t1)", "(u2, space3)"]);
    shader(text).register(1).check::<Element>().unwrap();
    assert_fails(shader(text).register((2, 3)).check::<Element>(), &["scalar types differ"]);
}

#[test]
fn one_variable_is_push_constants_in_vulkan_and_root_constants_in_direct3d() {
    for attribute in ["[[vk::push_constant]]", "\n#ifdef __spirv__\n[[vk::push_constant]]\n#endif\n"] {
        let text = format!("{ITEM} {attribute} ConstantBuffer<Item> item : register(b0);");
        let for_direct3d = shader(&text).define("!__spirv__");
        for_direct3d.check::<Push>().unwrap();
        for_direct3d.check::<Root>().unwrap();
        assert_fails(shader(&text).check::<Root>(), &["push_constants"]);
        assert_fails(for_direct3d.check::<Portable>(), &["push_constants"]);
    }
}

#[test]
fn push_constants_that_only_vulkan_sees_are_found() {
    let text = format!("{ITEM}\n#ifdef __spirv__\n[[vk::push_constant]] Item item;\n#endif");
    shader(&text).check::<Push>().unwrap();
    assert_fails(shader(&text).check::<Constant>(), &["layout = \"push_constants\""]);
    for text in [shader(&text), shader(&text).buffer("Item")] {
        assert!(text.rust_struct().unwrap().contains("layout = \"push_constants\""));
    }
}

#[test]
fn the_only_buffer_is_still_checked_in_a_vulkan_build_that_has_more() {
    let text =
        "#ifdef __spirv__\ncbuffer Extra { int id; }\n#define COLOR int4\n#else\n#define COLOR float4\n#endif
        cbuffer Other { COLOR color; }";
    assert_fails(shader(text).check::<Portable>(), &["under `dxc -spirv`", "scalar types differ"]);
}

#[test]
fn a_layout_that_no_binding_shows_can_be_asked_for() {
    let text = shader("cbuffer Item { float a; float pad[2]; }").layout(LayoutKind::RootConstants);
    let printed = text.rust_struct().unwrap();
    assert!(printed.contains("\"root_constants\"") && printed.contains("pad_to = 36"), "{printed}");
}

#[test]
fn a_struct_that_is_loaded_from_bytes_is_structured() {
    for code in [
        "return bytes.Load<Item>(0).color;",
        "return bytes.Load<const struct Item>(0).color;",
        "Outer o; bytes.Store<Outer>(0, o); return 0;",
    ] {
        let text = format!(
            "{ITEM} struct Outer {{ Item item; }}; RWByteAddressBuffer bytes; float4 f() {{ {code} }}"
        );
        assert_fails(shader(&text).check::<Constant>(), &["layout = \"structured\""]);
        shader(&text).check::<Element>().unwrap();
        assert!(shader(&text).buffer("Item").rust_struct().unwrap().contains("layout = \"structured\""));
    }
}

#[test]
fn no_layout_is_guessed_for_a_struct_that_nothing_binds() {
    let lone = shader(ITEM).buffer("Item");
    assert_fails(lone.rust_struct(), &["nothing binds `struct Item`"]);
    assert!(lone.layout(LayoutKind::Cbuffer).rust_struct().unwrap().contains("pub color"));
}

#[test]
fn a_buffer_of_bare_matrices_is_refused_as_that() {
    assert_fails(
        shader("StructuredBuffer<row_major float4x4> item;").check::<Element>(),
        &["`float4x4` is no struct"],
    );
}
