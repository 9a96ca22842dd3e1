//! A turning quad in WebGL 2. To see it, with the `wasm-bindgen-cli` of the version in Cargo.lock:
//!
//! ```sh
//! cargo build -p webgl --target wasm32-unknown-unknown
//! wasm-bindgen --target web --out-dir target/webgl target/wasm32-unknown-unknown/debug/webgl.wasm
//! cp examples/webgl/index.html target/webgl
//! python3 -m http.server --bind 127.0.0.1 --directory target/webgl
//! ```

mod constants;
#[cfg(target_family = "wasm")]
mod page;
mod uniforms;

use constants::{Paint, Quad};
use glam::{Affine2, Vec2, Vec3};
use glow::{Context, HasContext, Program};
use uniforms::Locations;

const HEADER: &str = include_str!("../shaders/constants.glsl");
const STAGES: [(u32, &str); 2] = [
    (glow::VERTEX_SHADER, include_str!("../shaders/quad.vert")),
    (glow::FRAGMENT_SHADER, include_str!("../shaders/quad.frag")),
];

/// Draws the quad.
pub struct Renderer {
    gl: Context,
    program: Program,
    locations: Locations<Quad>,
}

impl Renderer {
    /// Compiles the shaders and finds their uniforms.
    ///
    /// # Errors
    ///
    /// The driver's log, if the shaders do not compile.
    ///
    /// # Safety
    ///
    /// `gl` must be current for as long as the renderer lives. A WebGL context always is.
    pub unsafe fn new(gl: Context) -> Result<Self, String> {
        // SAFETY: the caller vouches for the context, and every object is made here.
        unsafe {
            let program = gl.create_program()?;
            for (stage, source) in STAGES {
                let shader = gl.create_shader(stage)?;
                gl.shader_source(shader, &format!("#version 300 es\n{HEADER}{source}"));
                gl.compile_shader(shader);
                if !gl.get_shader_compile_status(shader) {
                    return Err(gl.get_shader_info_log(shader));
                }
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(gl.get_program_info_log(program));
            }
            Ok(Self { locations: Locations::find(&gl, program), program, gl })
        }
    }

    /// Draws one frame, with the quad turned counterclockwise by `radians`.
    pub fn draw(&self, radians: f32) {
        let quad = Quad {
            model: Affine2::from_scale_angle_translation(Vec2::new(1.2, 0.4), radians, Vec2::new(0.2, 0.1)),
            paint: Paint { color: Vec3::new(1.0, 0.5, 0.25), fades: true },
        };
        // SAFETY: `new` was promised a current context, and linked the program in it.
        unsafe {
            self.gl.clear(glow::COLOR_BUFFER_BIT);
            self.gl.use_program(Some(self.program));
            self.locations.upload(&self.gl, &quad);
            self.gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
        }
    }
}
