//! Generated headers in real compilers, and packed bytes on a real Vulkan driver. Needs `dxc`,
//! `fxc` and `glslangValidator` on the `PATH`. A missing tool or driver is a failure.

mod compiled;
mod compilers;
mod d3d9;
mod direct3d;
mod drift_layouts;
mod headers;
mod languages;
mod listing;
mod matrices;
mod names;
mod probing;
mod push;
mod reading;
mod recording;
mod spirv;
mod spirv_offsets;
mod survey;
mod vulkan;
