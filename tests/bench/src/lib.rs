//! What the benchmarks share.

#![expect(clippy::missing_panics_doc, reason = "a benchmark fails by panicking")]

pub mod package;
pub mod table;
pub mod timing;
