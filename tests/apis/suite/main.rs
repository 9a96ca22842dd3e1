//! Packed values, read back through real graphics APIs.
//!
//! The tests need an X display, and the commands of `tests/apis/install` and `tests/compilers/install`.

mod browser;
mod d3d11;
mod d3d9;
mod probes;
mod quad;
mod sample;
mod scene;
mod tools;
mod webgl;
