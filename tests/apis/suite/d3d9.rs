//! Direct3D 9: each point of a row shows four of the floats that one stage reads.

use gpu_constants::{GpuConstants, Header};

use crate::probes::Language;
use crate::sample::Sample;
use crate::scene::Registers;
use crate::tools::Folder;

/// The pixel shader gets `color`: the vertex's number, unless `body` changes it.
fn vertex_shader(header: &str, body: &str) -> String {
    format!(
        "{header}
        void main(inout float4 place : POSITION, float index : TEXCOORD0, out float4 color : TEXCOORD0) {{
            color = index;
            {body}
        }}"
    )
}

fn pixel_shader(header: &str, body: &str) -> String {
    format!(
        "{header}
        float4 main(float4 color : TEXCOORD0) : COLOR {{
            float index = color.x;
            {body}
            return color;
        }}"
    )
}

#[test]
fn vertex_shader_constants_are_read() {
    check("vs", |header, body| [vertex_shader(header, body), pixel_shader("", "")]);
}

#[test]
fn pixel_shader_constants_are_read() {
    check("ps", |header, body| [vertex_shader("", ""), pixel_shader(header, body)]);
}

fn check(stage: &str, shaders: fn(&str, &str) -> [String; 2]) {
    let (start, count) = (Registers::START_REGISTER, Registers::REGISTER_COUNT);
    assert_eq!(start, 5);
    let header = Header::new().uniforms::<Registers>().render().unwrap();
    let probes = Registers::sample().probes(Language::Hlsl, "");
    let [vertex, pixel] = shaders(&header, &probes.selection());

    let folder = Folder::new();
    folder.fxc("vs_3_0", &vertex);
    folder.fxc("ps_3_0", &pixel);
    for (name, value) in [("upload", Registers::sample()), ("control", Registers::transposed())] {
        folder
            .write(name, value.pack().as_floats().iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>());
    }
    let pixels = probes.vectors().len();
    folder.run(&format!("d3d9 vs_3_0 ps_3_0 {stage} {start} {count} {pixels} upload control"));
    probes.check(&folder.read_floats("upload.out"), &folder.read_floats("control.out"));
}
