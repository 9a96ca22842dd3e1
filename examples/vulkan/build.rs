//! Writes the HLSL declarations of the structs in `src/constants.rs`.

#[path = "src/constants.rs"]
mod constants;

fn main() -> Result<(), gpu_constants::HeaderError> {
    gpu_constants::Header::new()
        .constant("GROUP_SIZE", constants::GROUP_SIZE)
        .constant("ATTRACTORS", constants::ATTRACTORS)
        .constant_buffer::<constants::World>("world", 0)
        // Not u0: DXC numbers Vulkan's bindings by register, whatever its letter.
        .rw_structured_buffer::<constants::Particle>("particles", 1)
        .push_constants::<constants::Step>("this_step")
        .write("shaders/constants.hlsli")
}
