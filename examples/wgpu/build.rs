//! Writes the HLSL declarations of the structs in `src/constants.rs`.

#[path = "src/constants.rs"]
mod constants;

fn main() -> Result<(), gpu_constants::HeaderError> {
    gpu_constants::Header::new()
        .constant("BONES", constants::BONES)
        .constant("LIGHTS", constants::LIGHTS)
        .constant_buffer::<constants::Frame>("frame", 0)
        .constant_buffer::<constants::Object>("object", 1)
        .write("shaders/constants.hlsli")
}
