//! The recorded conformance test as a WebAssembly module, for `run_wasm.mjs`. Rust's own test
//! harness cannot report from `wasm32-unknown-unknown`.

use gpu_constants_conformance::verify::verify_all;

#[cfg(target_arch = "wasm32")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn report(text: *const u8, len: usize);
}

/// Returns how many structs passed, or traps at the first that does not.
#[unsafe(no_mangle)]
pub extern "C" fn run() -> usize {
    #[cfg(target_arch = "wasm32")]
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        report(text.as_ptr(), text.len());
    }));
    verify_all()
}

/// Lets the runner confirm which back end it has tested.
#[unsafe(no_mangle)]
pub extern "C" fn uses_simd128() -> bool {
    cfg!(target_feature = "simd128")
}
