//! What `gpu-constants` knows of HLSL as a language, shared by its derive and its runtime.
//! It holds no layout rule. Depend on `gpu-constants`, not on this crate.

#![forbid(unsafe_code)]

mod names;
mod reserved;

pub use names::{NameFault, Role, check_name};
