//! What index.html calls.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::WebGl2RenderingContext;

use crate::Renderer;

#[wasm_bindgen]
pub struct Demo(Renderer);

#[wasm_bindgen]
impl Demo {
    #[wasm_bindgen(constructor)]
    pub fn new(context: WebGl2RenderingContext) -> Result<Self, String> {
        // SAFETY: a WebGL context is always current.
        unsafe { Renderer::new(glow::Context::from_webgl2_context(context)) }.map(Self)
    }

    pub fn draw(&self, radians: f32) {
        self.0.draw(radians);
    }
}
