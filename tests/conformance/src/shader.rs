//! The compute shader that reads every scalar of a case.

use crate::corpus::{Case, Form};

/// The bytes between scalars in the shader's output: apart, so that no compiler merges the stores.
pub const SINK_STRIDE: usize = 16;

/// The case's header, then a shader that stores the bits of probe `i` at `i * SINK_STRIDE`. Of a
/// structured buffer it reads element 1. For Direct3D 9 it is a vertex shader that outputs them.
#[must_use]
pub fn shader(case: &Case, form: Form) -> String {
    if form == Form::Uniforms {
        return vertex_shader(case);
    }
    let stores = case.probes.iter().enumerate().map(|(index, probe)| {
        let value = match form {
            Form::Cbuffer => probe.path[1..].to_owned(),
            Form::Structured => format!("element{}", probe.path),
            // DXC reads the first element for any subscript of a matrix that is still in what `Load` gave.
            Form::ByteAddress if probe.path.contains("._m") => {
                format!("whole(root{}", probe.path.replace("._m", ")._m"))
            }
            _ => format!("root{}", probe.path),
        };
        let at = index * SINK_STRIDE;
        match probe.scalar {
            "bool" => format!("sink.Store({at}, {value} ? 1u : 0u);"),
            "f64" => format!("asuint({value}, low, high); sink.Store2({at}, uint2(low, high));"),
            "i64" | "u64" => {
                format!("sink.Store2({at}, uint2(uint({value}), uint(uint64_t({value}) >> 32)));")
            }
            "i16" | "u16" => format!("sink.Store({at}, uint(uint16_t({value})));"),
            _ => format!("sink.Store({at}, asuint({value}));"),
        }
    });
    let (buffer, load) = match form {
        Form::ByteAddress => (
            "ByteAddressBuffer bytes : register(t2);\ntemplate<typename T> T whole(T value) { return value; }",
            format!("{0} root = bytes.Load<{0}>(0);", case.name()),
        ),
        // FXC cannot index an array of arrays in a nested struct while that is still in the buffer.
        Form::Structured => ("", format!("{} element = root[1];", case.name())),
        _ => ("", String::new()),
    };
    format!(
        "{}\n{buffer}\nRWByteAddressBuffer sink : register(u1);\n[numthreads(1, 1, 1)]\nvoid main()\n{{\nuint low, high;\n{load}\n{}\n}}\n",
        case.header(form),
        stores.collect::<Vec<_>>().join("\n")
    )
}

/// Probe `i` goes to lane `i % 4` of `TEXCOORD{i / 4}`.
fn vertex_shader(case: &Case) -> String {
    let outputs = case.probes.chunks(4).enumerate().map(|(index, probes)| {
        let lanes: Vec<&str> = probes.iter().map(|probe| &probe.path[1..]).collect();
        let ty = format!("float{}", lanes.len());
        (
            format!(", out {ty} out{index} : TEXCOORD{index}"),
            format!("out{index} = {ty}({});\n", lanes.join(", ")),
        )
    });
    let (parameters, body): (String, String) = outputs.unzip();
    format!(
        "{}\nfloat4 main(float4 position : POSITION{parameters}) : POSITION\n{{\n{body}return position;\n}}\n",
        case.header(Form::Uniforms)
    )
}
