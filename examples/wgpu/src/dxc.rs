//! HLSL to SPIR-V. DXC runs with the program, so that building needs no shader compiler.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Compiles one entry point of `shaders/scene.hlsl`. The `portable` layout needs no layout flag.
pub fn compile(entry_point: &str, profile: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let spirv = folder.path().join("shader.spv");
    let output = Command::new("dxc")
        .args(["-spirv", "-WX", "-T", profile, "-E", entry_point, "-Fo"])
        .arg(&spirv)
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/scene.hlsl"))
        .output()
        .context("cannot run `dxc`: put the DirectX Shader Compiler on PATH (the Vulkan SDK has it)")?;
    ensure!(output.status.success(), "dxc failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(std::fs::read(spirv)?)
}
