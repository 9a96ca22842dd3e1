//! Seeded random structs that go through the real derive and header, with what real compilers
//! made of them. `tests/real` asks the compilers; `verify` holds the packer to their answers.

#![expect(clippy::missing_panics_doc, reason = "a test fails by panicking")]

pub mod answers;
pub mod corpus;
mod emulated;
pub mod fixtures;
mod guarded;
pub mod reflection;
mod sample;
pub mod shader;
mod valgrind;
pub mod values;
pub mod verify;
