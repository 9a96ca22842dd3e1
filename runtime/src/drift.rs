//! Holds a struct against a shader's declarations. It is all `const`, so that `#[gpu(matches)]` and
//! `Shader` give one verdict in the same words.
//!
//! `compare` finds the first difference, `explain` words it, and `adopt` prints the struct that
//! would match. `declared` holds the shader's members, and `placing` places them.

pub(crate) mod adopt;
mod advice;
#[cfg(feature = "matches")]
mod at_compile_time;
pub(crate) mod compare;
mod declared;
pub(crate) mod explain;
mod matrices;
mod placing;
pub(crate) mod refusal;
mod registers;
mod types;

#[cfg(feature = "matches")]
pub use at_compile_time::{fault, members};
pub use declared::{Buffer, Member, Struct};
