//! Why a shader could not be read.

use std::fmt;

/// The cause and the way out, after the file and line where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

pub(super) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Adds a sentence.
    pub(super) fn and(self, sentence: &str) -> Self {
        Self(format!("{self}. {sentence}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
