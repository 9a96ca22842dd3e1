//! Writes the uniforms' declarations.

#[path = "src/constants.rs"]
mod constants;

fn main() -> Result<(), gpu_constants::HeaderError> {
    gpu_constants::Header::glsl().uniforms::<constants::Quad>().write("shaders/constants.glsl")
}
