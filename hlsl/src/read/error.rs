//! Why a shader could not be read.

use std::fmt;

use crate::LayoutKind;

/// The cause and the way out, after the file and line where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    /// The shader does not compile with these macros, or has no such buffer.
    rules_out_the_build: bool,
    /// The layout that the buffer has, where that is not the request's.
    suggestion: Option<LayoutKind>,
}

pub(super) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), rules_out_the_build: false, suggestion: None }
    }

    pub(super) fn ruling_out_the_build(self) -> Self {
        Self { rules_out_the_build: true, ..self }
    }

    pub(super) fn rules_out_the_build(&self) -> bool {
        self.rules_out_the_build
    }

    pub(super) fn suggesting(self, suggestion: Option<LayoutKind>) -> Self {
        Self { suggestion, ..self }
    }

    pub(super) fn suggestion(&self) -> Option<LayoutKind> {
        self.suggestion
    }

    /// Adds a sentence.
    pub(super) fn and(self, sentence: &str) -> Self {
        Self { message: format!("{self}. {sentence}"), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
