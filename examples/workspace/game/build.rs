fn main() -> Result<(), gpu_constants::HeaderError> {
    gpu_constants::Header::new()
        .constant_buffer::<types::Frame>("frame", 0)
        .constant_buffer::<types::Object>("object", 1)
        .write("../shaders/constants.hlsli")
}
