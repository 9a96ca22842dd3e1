//! The recorded conformance test as a WebAssembly module, for `run_wasm.mjs`. Rust's own test
//! harness cannot report from `wasm32-unknown-unknown`.

use gpu_constants_conformance::answers::Answers;
use gpu_constants_conformance::corpus::cases;
use gpu_constants_conformance::verify::verify;

#[cfg(target_arch = "wasm32")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn report(text: *const u8, len: usize);
}

/// Returns how many structs passed, or traps at the first that does not.
///
/// # Panics
///
/// Also if the module was built without simd128.
#[unsafe(no_mangle)]
pub extern "C" fn run() -> usize {
    #[cfg(target_arch = "wasm32")]
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        report(text.as_ptr(), text.len());
    }));
    assert!(std::hint::black_box(cfg!(target_feature = "simd128")), "build with -C target-feature=+simd128");
    let answers = Answers::dxc();
    cases().iter().map(|case| verify(case, &answers.get(case))).count()
}
