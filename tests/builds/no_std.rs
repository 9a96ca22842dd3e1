//! With default features off, the library brings in neither `std` nor `alloc`.

use crate::scratch::{Crate, dependencies_with};

/// rustc refuses a second panic handler, which `std` would bring, and `alloc` with no allocator.
const FIRMWARE: &str = "#![no_std]
    use gpu_constants::{GpuConstants, pack_slice};

    #[derive(GpuConstants)]
    struct Object { #[row_major] world: glam::Affine3A, lit: bool }

    #[unsafe(no_mangle)]
    extern \"C\" fn repack(bytes: &mut [u8; 512]) -> bool {
        Object::unpack(bytes).is_ok_and(|object| pack_slice(&[object], 256, bytes).is_ok())
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! { loop {} }";

#[test]
fn a_program_with_no_allocator_builds() {
    let library = dependencies_with(r#"default-features = false, features = ["glam"],"#);
    let manifest = format!(
        "[lib]\ncrate-type = [\"staticlib\"]\n[profile.dev]\npanic = \"abort\"\n[dependencies]\n{library}"
    );
    let firmware = Crate::new("firmware", &manifest);
    firmware.write("src/lib.rs", FIRMWARE).cargo("check").assert_clean();
    firmware.cargo("check --features gpu-constants/alloc").assert_fails_with("no global memory allocator");
}
