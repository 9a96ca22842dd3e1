//! Why a shader did not pass.

use std::error::Error;
use std::fmt;
use std::string::String;

/// Why a [`Shader`](crate::Shader) did not pass. `Debug` prints the same text as `Display`, since
/// that is what a `main` that returns it shows.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShaderError {
    /// The buffer was not found, or something that bears on it was not understood or is refused.
    Unreadable {
        /// The cause and the way out, after the file and line where there is one.
        cause: String,
    },
    /// The struct and the buffer differ.
    Mismatch {
        /// The Rust name of the field at or in which they first do. None if it is after the last.
        field: Option<&'static str>,
        /// The difference, both declarations, both offsets and the fix.
        explanation: String,
    },
}

impl fmt::Display for ShaderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Unreadable { cause: text } | Self::Mismatch { explanation: text, .. }) = self;
        f.write_str(text)
    }
}

impl fmt::Debug for ShaderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for ShaderError {}
