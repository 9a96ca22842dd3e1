//! Generated headers in real compilers, and packed bytes on a real Vulkan driver. Needs `dxc` and
//! `fxc` on the `PATH`. A missing tool or driver is a failure.

mod compiled;
mod compilers;
mod direct3d;
mod drift_layouts;
mod headers;
mod listing;
mod matrices;
mod names;
mod probing;
mod reading;
mod spirv;
mod spirv_offsets;
mod survey;
mod vulkan;
