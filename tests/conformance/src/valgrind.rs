//! Under valgrind, makes any read of Rust's padding an error. Elsewhere this does nothing.

const MAKE_MEM_NOACCESS: usize = 0x4d43_0000;
const MAKE_MEM_UNDEFINED: usize = 0x4d43_0001;
const GET_VBITS: usize = 0x4d43_0008;

/// Runs `fill`, then forbids each of the `len` bytes at `start` that it did not initialise.
pub fn forbid_what_is_left(start: *mut u8, len: usize, fill: impl FnOnce()) {
    let start = start.expose_provenance();
    request([MAKE_MEM_UNDEFINED, start, len, 0]);
    fill();
    let mut undefined_bits = vec![0_u8; len];
    request([GET_VBITS, start, undefined_bits.as_mut_ptr().expose_provenance(), len]);
    for offset in (0..len).filter(|offset| undefined_bits[*offset] != 0) {
        request([MAKE_MEM_NOACCESS, start + offset, 1, 0]);
    }
}

#[cfg(all(target_arch = "x86_64", unix))]
fn request([code, first, second, third]: [usize; 4]) {
    let arguments = [code, first, second, third, 0, 0];
    // SAFETY: valgrind's signal, which to a real CPU is rotations by 128 bits in all, and no change.
    unsafe {
        std::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") arguments.as_ptr(),
            inout("rdx") 0_usize => _,
        );
    }
}

#[cfg(not(all(target_arch = "x86_64", unix)))]
fn request(_: [usize; 4]) {}
