//! The compute shader that reads every scalar of a case.

use crate::corpus::{Case, Form};

/// The bytes between scalars in the shader's output: apart, so that no compiler merges the stores.
pub const SINK_STRIDE: usize = 16;

/// The case's header, then a shader that stores the bits of probe `i` at `i * SINK_STRIDE`.
#[must_use]
pub fn shader(case: &Case, form: Form) -> String {
    let stores = case.probes.iter().enumerate().map(|(index, probe)| {
        let value = match form {
            Form::Cbuffer => probe.path[1..].to_owned(),
            Form::ConstantBuffer => format!("root{}", probe.path),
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
    format!(
        "{}\nRWByteAddressBuffer sink : register(u1);\n[numthreads(1, 1, 1)]\nvoid main()\n{{\nuint low, high;\n{}\n}}\n",
        case.header(form),
        stores.collect::<Vec<_>>().join("\n")
    )
}
