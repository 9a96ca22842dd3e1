//! The public interface at run time. Expected offsets were measured with FXC and DXC.

mod allocation;
mod attributes;
mod destinations;
#[cfg(unix)]
mod guard_pages;
mod header_errors;
mod header_files;
mod header_text;
mod hygiene;
mod layout;
mod long_arrays;
mod matrices;
mod packing;
mod rust_features;

use gpu_constants::{GpuConstants, Member};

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
