//! HLSL to bytecode, with the compiler that comes with Windows.

use std::ffi::CStr;
use std::slice;

use windows::Win32::Graphics::Direct3D::Fxc::{D3DCOMPILE_WARNINGS_ARE_ERRORS, D3DCompile};
use windows::Win32::Graphics::Direct3D::ID3DBlob;
use windows::core::PCSTR;

use crate::Result;

pub fn compile(source: &str, entry: &CStr, profile: &CStr) -> Result<Vec<u8>> {
    let (mut code, mut messages) = (None, None);
    // SAFETY: the source goes with its length, the names end in zero, and the outputs are locals.
    let status = unsafe {
        D3DCompile(
            source.as_ptr().cast(),
            source.len(),
            PCSTR::null(),
            None,
            None,
            PCSTR(entry.as_ptr().cast()),
            PCSTR(profile.as_ptr().cast()),
            D3DCOMPILE_WARNINGS_ARE_ERRORS,
            0,
            &raw mut code,
            Some(&raw mut messages),
        )
    };
    if let (Err(_), Some(messages)) = (&status, &messages) {
        return Err(String::from_utf8_lossy(bytes(messages)).into());
    }
    status?;
    Ok(bytes(&code.ok_or("no bytecode")?).to_vec())
}

fn bytes(blob: &ID3DBlob) -> &[u8] {
    // SAFETY: a blob owns that many bytes for as long as it lives.
    unsafe { slice::from_raw_parts(blob.GetBufferPointer().cast(), blob.GetBufferSize()) }
}
