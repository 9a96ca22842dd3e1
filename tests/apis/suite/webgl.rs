//! WebGL 1 and 2: each pixel of a row shows four of the floats that the fragment shader reads.

use gpu_constants::{GpuConstants, Header};
use serde_json::Value;

use crate::browser::{self, Drawing, Version};
use crate::probes::Language;
use crate::sample::Sample;
use crate::scene::{Portable, WebGl1, WebGl2};

#[test]
fn webgl_1_reads_loose_uniforms() {
    let header = Header::glsl().uniforms::<WebGl1>().render().unwrap();
    check::<WebGl1>(Version::WebGl1, Language::Glsl, &header, browser::uniforms);
}

#[test]
fn webgl_2_reads_loose_uniforms() {
    let header = Header::glsl().uniforms::<WebGl2>().render().unwrap();
    check::<WebGl2>(Version::WebGl2, Language::Glsl, &header, browser::uniforms);
}

#[test]
fn webgl_2_reads_a_portable_block() {
    let header = Header::glsl().cbuffer::<Portable>(0).render().unwrap();
    check::<Portable>(Version::WebGl2, Language::GlslBlock, &header, |value| {
        browser::block("Portable", value)
    });
}

fn check<T: GpuConstants + Sample>(
    version: Version,
    language: Language,
    header: &str,
    upload: fn(&T) -> Value,
) {
    let probes = T::sample().probes(language, "");
    let drawing = Drawing {
        version,
        header,
        vertex: "gl_Position = vec4(corner, 0.0, 1.0);",
        fragment: &format!("float index = floor(gl_FragCoord.x);\n{}", probes.selection()),
        width: probes.vectors().len(),
        height: 1,
    };
    let [read, control] = drawing.draw([upload(&T::sample()), upload(&T::transposed())]);
    probes.check(&read, &control);
}
