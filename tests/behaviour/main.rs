//! The public interface at run time. Expected offsets were measured with FXC and DXC.

mod adoption;
mod allocation;
mod attributes;
mod destinations;
mod drift;
mod drift_layouts;
mod drift_matrices;
mod drift_registers;
mod drift_vulkan;
mod dynamic_buffer;
#[cfg(unix)]
mod guard_pages;
mod header_errors;
mod header_files;
mod header_text;
mod hygiene;
mod layout;
mod layout_headers;
mod layouts;
mod long_arrays;
#[cfg(feature = "math")]
mod math_libraries;
mod matrices;
mod own_types;
mod packing;
mod rust_features;
mod shader_bindings;
mod shader_choice;
mod shader_files;
mod shader_fuzz;
mod shader_limits;
mod shader_refusals;
mod stability;

use std::fs;
use std::path::{Path, PathBuf};

use gpu_constants::{GpuConstants, Member, Shader, ShaderError};

fn offsets<T: GpuConstants>() -> Vec<usize> {
    T::LAYOUT.members().iter().map(Member::offset).collect()
}

fn declarations<T: GpuConstants>() -> Vec<String> {
    T::LAYOUT.members().iter().map(|member| format!("{} {}", member.ty(), member.name())).collect()
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytemuck::pod_collect_to_vec(bytes)
}

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytemuck::pod_collect_to_vec(bytes)
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("files").join(name);
    drop(fs::remove_dir_all(&folder));
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn shader(text: &str) -> Shader<'_> {
    Shader::text("a.hlsl", text)
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, ShaderError>, parts: &[&str]) {
    let error = result.unwrap_err().to_string();
    for part in parts {
        assert!(error.contains(part), "expected {part:?} in:\n{error}");
    }
}
