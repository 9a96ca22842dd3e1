//! Why there is no header.

use std::error::Error;
use std::path::PathBuf;
use std::string::String;
use std::{fmt, io};

use crate::LayoutKind;

/// Why a [`Header`](crate::Header) failed. `Debug` prints the same sentence as `Display`, since
/// that is what a `main` that returns it shows.
#[non_exhaustive]
pub enum HeaderError {
    /// A shader compiler would refuse a name.
    InvalidName {
        /// What has the name.
        owner: String,
        /// The name.
        name: String,
        /// The rest of a sentence about the name.
        reason: String,
    },
    /// Two things have one name in the shader.
    NameClash {
        /// The name.
        name: String,
        /// What had it first.
        first: String,
        /// What has it too.
        second: String,
    },
    /// Two buffers are bound to one register.
    SlotClash {
        /// Such as `register(b1)`.
        register: String,
        /// The buffer that had it first.
        first: String,
        /// The buffer that has it too.
        second: String,
    },
    /// A struct is nested under two layouts that need different declarations of it.
    LayoutClash {
        /// The struct's name.
        name: String,
        /// The layout that it was declared for.
        first: LayoutKind,
        /// The layout that it is needed in too.
        second: LayoutKind,
    },
    /// The header's language cannot declare a struct, or a field, as it is packed.
    Inexpressible {
        /// What cannot be declared.
        owner: String,
        /// The cause, and the way out.
        reason: String,
    },
    /// A constant has no form in the header's language.
    InvalidConstant {
        /// The constant's name.
        name: String,
        /// The rest of a sentence about the constant.
        reason: String,
    },
    /// A file could not be written.
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The file to check could not be read.
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The file is not this header.
    Stale {
        /// The file.
        path: PathBuf,
        /// The lines to remove (`-`) and to add (`+`).
        difference: String,
    },
}

impl fmt::Display for HeaderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidName { owner, name, reason } => write!(
                f,
                "{owner} cannot be declared: `{}` {reason}. Choose another name; a struct or a field takes `#[gpu(name = \"...\")]`",
                name.escape_debug()
            ),
            Self::NameClash { name, first, second } => write!(
                f,
                "{first} and {second} are both named `{name}` in the shader. Rename one; a struct or a field takes `#[gpu(name = \"...\")]`, and `constant_buffer` keeps members out of the global scope"
            ),
            Self::SlotClash { register, first, second } => {
                write!(
                    f,
                    "{first} and {second} are both bound to {register}. Give one another slot or space, or a header of its own"
                )
            }
            Self::LayoutClash { name, first, second } => write!(
                f,
                "struct `{name}` is used in the `{}` and the `{}` layout, and no one declaration is right in both. Give each its own struct, or use headers that no shader includes together",
                first.name(),
                second.name()
            ),
            Self::Inexpressible { owner, reason } => write!(f, "{owner} cannot be declared: {reason}"),
            Self::InvalidConstant { name, reason } => write!(f, "constant `{name}` {reason}"),
            Self::Write { path, source } => write!(f, "cannot write {}: {source}", path.display()),
            Self::Read { path, source } => {
                write!(f, "cannot read {}: {source}. `Header::write` creates it", path.display())
            }
            Self::Stale { path, difference } => write!(
                f,
                "{} is stale. Regenerate it with `Header::write`, which would change:\n{difference}",
                path.display()
            ),
        }
    }
}

impl fmt::Debug for HeaderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for HeaderError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Write { source, .. } | Self::Read { source, .. } => Some(source),
            _ => None,
        }
    }
}
