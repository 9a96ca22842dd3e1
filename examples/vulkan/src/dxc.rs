//! HLSL to SPIR-V. DXC runs with the program, so that building needs no shader compiler.

use std::fs::File;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Compiles `shaders/step.hlsl`. These structs need no layout flag.
pub fn compile() -> Result<Vec<u32>> {
    let folder = tempfile::tempdir()?;
    let spirv = folder.path().join("shader.spv");
    let output = Command::new("dxc")
        .args(["-spirv", "-WX", "-T", "cs_6_0", "-Fo"])
        .arg(&spirv)
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/step.hlsl"))
        .output()
        .context("cannot run `dxc`: put the DirectX Shader Compiler on PATH (the Vulkan SDK has it)")?;
    ensure!(output.status.success(), "dxc failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(ash::util::read_spv(&mut File::open(spirv)?)?)
}
