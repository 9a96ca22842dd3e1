#[path = "src/constants.rs"]
mod constants;

fn main() -> Result<(), gpu_constants::HeaderError> {
    gpu_constants::Header::new()
        .constant("MAX_LIGHTS", constants::MAX_LIGHTS)
        .cbuffer::<constants::Object>(0)
        .cbuffer::<constants::Frame>(1)
        .write("shaders/constants.hlsli")
}
