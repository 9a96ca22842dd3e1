//! What a user would see in a browser: which way a quad turns, and where it moves.

use glam::{Mat4, Vec2, Vec3};
use gpu_constants::{GpuConstants, Header};
use serde_json::{Value, json};

use crate::browser::{self, Drawing, Version};

/// The width and the height of the picture.
const SIDE: u8 = 128;

#[derive(GpuConstants)]
#[gpu(layout = "webgl")]
struct Quad {
    model: Mat4,
}

#[test]
fn webgl_1_turns_and_moves_a_quad() {
    check(Version::WebGl1);
}

#[test]
fn webgl_2_turns_and_moves_a_quad() {
    check(Version::WebGl2);
}

fn check(version: Version) {
    let turn = browser::uniforms(&Quad { model: Mat4::from_rotation_z(25_f32.to_radians()) });
    let transposed = transpose(turn.clone());
    let shift = browser::uniforms(&Quad { model: Mat4::from_translation(Vec3::new(-0.5, 0.25, 0.125)) });
    assert_eq!(shift["uniforms"][0]["data"].as_array().unwrap()[12..15], [-0.5, 0.25, 0.125]);

    let drawing = Drawing {
        version,
        header: &Header::glsl().uniforms::<Quad>().render().unwrap(),
        // A bar from the origin to the right, with its centre at (0.375, 0).
        vertex: "gl_Position = model * vec4(0.375 * (corner.x + 1.0), 0.125 * corner.y, 0.0, 1.0);",
        fragment: "color = vec4(1.0);",
        width: SIDE.into(),
        height: SIDE.into(),
    };
    let [turned, turned_back, shifted] = drawing.draw([turn, transposed, shift]).map(|it| centre(&it));

    let degrees = [turned, turned_back].map(|centre| centre.to_angle().to_degrees());
    assert!((degrees[0] - 25.0).abs() < 0.5, "it turned {} degrees counterclockwise", degrees[0]);
    assert!((degrees[1] + 25.0).abs() < 0.5, "transposed, it turned {} degrees counterclockwise", degrees[1]);
    assert!(shifted.abs_diff_eq(Vec2::new(0.375 - 0.5, 0.25), 0.01), "it moved to {shifted}");
}

/// Transposes the sixteen floats themselves, as WebGL 1 has no flag for it.
fn transpose(mut upload: Value) -> Value {
    let data = &mut upload["uniforms"][0]["data"];
    *data = json!((0..16).map(|at| &data[at % 4 * 4 + at / 4]).collect::<Vec<_>>());
    upload
}

/// The mean of the lit pixels, with x to the right and y up, each from -1 to 1.
fn centre(picture: &[f32]) -> Vec2 {
    let pixels = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| Vec2::new(x.into(), y.into()) + 0.5));
    let lit = pixels.zip(picture.chunks(4)).map(|(pixel, color)| pixel.extend(1.0) * color[0]).sum::<Vec3>();
    lit.truncate() / lit.z / f32::from(SIDE) * 2.0 - 1.0
}
