//! Input past a limit is refused, on a test thread's small stack; input at it is read.

use std::fmt::Write;
use std::fs;

use gpu_constants::{GpuConstants, Shader};

use crate::{assert_fails, empty_folder, shader};

#[derive(GpuConstants)]
struct B {
    a: f32,
}

const BUFFER: &str = "cbuffer B { float a; }";

/// A line for each of `1..=count`, in which `N` is that number and `M` the one before.
fn chain(line: &str, count: usize) -> String {
    (1..=count).fold(String::new(), |mut text, number| {
        writeln!(text, "{}", line.replace('N', &number.to_string()).replace('M', &(number - 1).to_string()))
            .unwrap();
        text
    })
}

/// Shaders that nest `depth` deep, each in another way.
fn nested(depth: usize) -> Vec<String> {
    let around =
        |open: &str, inside: &str, close: &str| [&open.repeat(depth), inside, &close.repeat(depth)].concat();
    let length = |before: &str, length: &str| format!("{before}\ncbuffer B {{ float a[{length}]; }}");
    vec![
        length("", &around("(", "1", ")")),
        length("", &around("- - ", "1", "")),
        length("", &around("0 ? 0 : ", "1", "")),
        length("#define f(x) x", &around("f(", "1", ")")),
        length(&format!("#define m0 1\n{}", chain("#define mN mM", depth)), &format!("m{depth}")),
        length(
            &format!("static const int c0 = 1;{}", chain("static const int cN = cM;", depth)),
            &format!("c{depth}"),
        ),
        format!("#if {}\n{BUFFER}\n#endif", around("(", "1", ")")),
        format!("typedef float t0;{}cbuffer B {{ t{depth} a; }}", chain("typedef tM tN;", depth)),
        format!("struct s0 {{ int x; }};{}cbuffer B {{ s{depth} a; }}", chain("struct sN { sM x; };", depth)),
        format!("struct s0 {{ int x; }};{}cbuffer B {{ s{depth} a; }}", chain("struct sN : sM {};", depth)),
        format!("cbuffer B {{ {} }}", around("struct { ", "float a;", " } a;")),
        around("namespace n { ", BUFFER, "}"),
    ]
}

#[test]
fn deep_nesting_of_every_kind() {
    for text in nested(49) {
        shader(&text).rust_struct().unwrap_or_else(|error| panic!("{text}\n{error}"));
    }
    for text in nested(3000) {
        assert_fails(shader(&text).rust_struct(), &["over the limit of"]);
    }
}

#[test]
fn nesting_that_needs_no_stack_has_no_limit() {
    let (open, close) = ("#if 1\n{\n".repeat(20_000), "}\n#endif\n".repeat(20_000));
    shader(&format!("void f()\n{open}{close}{BUFFER}")).check::<B>().unwrap();
}

#[test]
fn a_macro_that_doubles_and_doubles() {
    let macros = format!("#define m0 ;\n{}", chain("#define mN mM mM", 60));
    assert_fails(shader(&format!("{macros}m60 {BUFFER}")).check::<B>(), &["`m60` expands over the limit"]);
    shader(&format!("{macros}{BUFFER}")).check::<B>().unwrap();
}

#[test]
fn a_macro_that_names_itself_stops_as_in_c() {
    shader("#define a b\n#define b a\ncbuffer B { float a; }").check::<B>().unwrap();
}

#[test]
fn structs_that_double_and_double_are_not_walked() {
    let text = format!(
        "struct s0 {{ int x; }};{}cbuffer B {{ float a; s45 pad; }}",
        chain("struct sN { sM x, y; };", 45)
    );
    assert_fails(shader(&text).check::<B>(), &["no field for `pad`"]);
    assert_fails(
        shader("cbuffer B { float a, pad[2000000000][2000000000][2000000000]; }").check::<B>(),
        &["16 bytes"],
    );
}

#[test]
fn includes_in_a_cycle_or_that_double_and_double() {
    let folder = empty_folder("cycles");
    let write = |name: &str, text: String| fs::write(folder.join(name), text).unwrap();
    let check = |name: &str| Shader::file(folder.join(name)).check::<B>();
    write("a", format!("#include \"b\"\n{BUFFER}"));
    write("b", "#include \"a\"".into());
    assert_fails(check("a"), &["includes nest over the limit", "#pragma once"]);
    write("a", format!("#pragma once\n#include \"b\"\n{BUFFER}"));
    check("a").unwrap();

    write("0", String::new());
    for number in 1..=60 {
        write(&number.to_string(), format!("#include \"{}\"\n", number - 1).repeat(2));
    }
    assert_fails(check("60"), &["over the limit of 8000000 tokens"]);
}

#[test]
fn a_file_that_is_too_long_and_a_buffer_of_too_many_members() {
    assert_fails(shader(&" ".repeat((16 << 20) + 1)).check::<B>(), &["over the limit of 16 MiB"]);
    let repeated = format!("{}cbuffer B {{ T a; }}", "typedef float T;".repeat(129));
    assert_fails(shader(&repeated).check::<B>(), &["over the limit of 128 times"]);
    let wide = format!("cbuffer B {{ {} }}", chain("float mN;", 32_769));
    assert_fails(shader(&wide).check::<B>(), &["over the limit of 32768 members"]);
}
