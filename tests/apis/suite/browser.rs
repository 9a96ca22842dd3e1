//! Draws in headless Chromium, through `runners/webgl.js`.

use gpu_constants::{GpuConstants, Uniform, UniformData};
use serde_json::{Value, json};

use crate::tools::Folder;

const CHROMIUM: &str = "chromium-headless-shell --use-angle=swiftshader --enable-unsafe-swiftshader \
    --disable-background-networking --user-data-dir=profile --dump-dom";

#[derive(Clone, Copy)]
pub enum Version {
    WebGl1 = 1,
    WebGl2 = 2,
}

/// Both stages get the `header`, and are written as for WebGL 1.
pub struct Drawing<'a> {
    pub version: Version,
    pub header: &'a str,
    /// The statements of the vertex shader, which has a `vec2 corner`.
    pub vertex: &'a str,
    /// The statements of the fragment shader, which set a `vec4 color`.
    pub fragment: &'a str,
    pub width: usize,
    pub height: usize,
}

impl Drawing<'_> {
    /// For each upload, the RGBA floats of the picture, bottom row first.
    pub fn draw<const N: usize>(&self, uploads: [Value; N]) -> [Vec<f32>; N] {
        let Self { version, header, vertex, fragment, width, height } = *self;
        let (first_line, input, output, ending) = match version {
            Version::WebGl1 => ("", "attribute", "vec4 color;", "gl_FragColor = color;"),
            Version::WebGl2 => ("#version 300 es", "in", "out vec4 color;", ""),
        };
        let fragment = format!("precision highp float;\n{output}\nvoid main() {{\n{fragment}\n{ending}\n}}");
        // No default precision comes before the header, which must need none.
        let job = json!({
            "version": version as u8,
            "vertex": format!("{first_line}\n{header}\n{input} vec2 corner;\nvoid main() {{\n{vertex}\n}}"),
            "fragment": format!("{first_line}\n{header}\n{fragment}"),
            "width": width,
            "height": height,
            "uploads": Value::from(uploads),
        });
        let folder = Folder::new();
        let printed = evaluate(&folder, &format!("JSON.stringify(run({job}))"));
        let pictures: Vec<Vec<f32>> = serde_json::from_str(&printed).unwrap_or_else(|_| panic!("{printed}"));
        pictures.try_into().unwrap()
    }
}

/// The value of a JavaScript expression, or what it threw.
fn evaluate(folder: &Folder, expression: &str) -> String {
    folder.write("webgl.js", include_str!("../runners/webgl.js"));
    folder.write(
        "job.js",
        format!(
            "try {{ document.body.append({expression}); }} catch (error) {{ document.body.append(error); }}"
        ),
    );
    folder.write("page.html", "<body><script src=webgl.js></script><script src=job.js></script>");
    // Chromium's sandbox does not start as root.
    let sandbox = if folder.run("id -u").trim() == "0" { "--no-sandbox" } else { "" };
    let page = folder.run_with(&format!("{CHROMIUM} {sandbox}"), &[&folder.url("page.html")]);
    let text = page.rsplit_once("</script>").and_then(|(_, rest)| rest.split_once("</body>"));
    text.unwrap_or_else(|| panic!("Chromium printed: {page}")).0.into()
}

/// An upload of loose uniforms, by the names, calls and data that the library gives.
pub fn uniforms<T: GpuConstants>(value: &T) -> Value {
    let packed = value.pack();
    let call = |uniform: &Uniform<T>| json!({ "name": uniform.name(), "call": uniform.call(), "data": numbers(uniform.data(&packed)) });
    json!({ "uniforms": Uniform::<T>::all().iter().map(call).collect::<Value>() })
}

/// An upload to the uniform block called `name`.
pub fn block<T: GpuConstants>(name: &str, value: &T) -> Value {
    json!({ "block": { "name": name, "bytes": value.pack().as_bytes() } })
}

fn numbers(data: UniformData<'_>) -> Value {
    use UniformData as Data;
    match data {
        Data::Uniform1iv(data) | Data::Uniform2iv(data) | Data::Uniform3iv(data) | Data::Uniform4iv(data) => {
            data.into()
        }
        Data::Uniform1uiv(data)
        | Data::Uniform2uiv(data)
        | Data::Uniform3uiv(data)
        | Data::Uniform4uiv(data) => data.into(),
        Data::Uniform1fv(data)
        | Data::Uniform2fv(data)
        | Data::Uniform3fv(data)
        | Data::Uniform4fv(data)
        | Data::UniformMatrix2fv(data)
        | Data::UniformMatrix3fv(data)
        | Data::UniformMatrix4fv(data)
        | Data::UniformMatrix2x3fv(data)
        | Data::UniformMatrix2x4fv(data)
        | Data::UniformMatrix3x2fv(data)
        | Data::UniformMatrix3x4fv(data)
        | Data::UniformMatrix4x2fv(data)
        | Data::UniformMatrix4x3fv(data) => data.into(),
    }
}
