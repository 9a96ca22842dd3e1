#[path = "src/constants.rs"]
mod constants;

fn main() -> Result<(), gpu_constants::HeaderError> {
    gpu_constants::Header::new()
        .constant_buffer::<constants::Job>("job", constants::JOB_SLOT)
        .constant_buffer::<constants::Object>("object", constants::OBJECT_SLOT)
        .rw_structured_buffer::<constants::Bounds>("results", constants::RESULTS_SLOT)
        .write("shaders/constants.hlsli")
}
