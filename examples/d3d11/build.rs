#[path = "src/constants.rs"]
mod constants;

fn main() -> Result<(), gpu_constants::HeaderError> {
    gpu_constants::Header::new()
        .cbuffer::<constants::Camera>(constants::CAMERA_SLOT)
        .cbuffer::<constants::Shape>(constants::SHAPE_SLOT)
        .write("shaders/constants.hlsli")
}
