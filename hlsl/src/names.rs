//! Which names a header may declare.

use std::fmt;

use crate::reserved;

/// What a name is used for. Each role forbids more than the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// A member of a struct.
    Member,
    /// A constant, a `ConstantBuffer` or a member of a `cbuffer` block.
    Global,
    /// A struct.
    Type,
}

/// Why a name cannot be declared. It displays as the rest of a sentence about the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    /// It is not an ASCII identifier.
    Malformed,
    /// It is a keyword or a built-in type.
    Keyword,
    /// It starts like the macros of the compilers or of generated headers.
    ReservedPrefix,
    /// A compiler already declares it at global scope.
    Predeclared,
}

impl fmt::Display for NameFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Malformed => {
                "is not an HLSL identifier, which is ASCII letters, digits and `_`, with no digit first"
            }
            Self::Keyword => "is an HLSL keyword",
            Self::ReservedPrefix => "starts with `__` or `GPU_CONSTANTS_`, which are reserved for macros",
            Self::Predeclared => "is already declared by the shader compiler",
        })
    }
}

/// Checks that both FXC and DXC accept `name` in `role`.
///
/// # Errors
///
/// The reason why one of them would not.
pub fn check_name(name: &str, role: Role) -> Result<(), NameFault> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if !name.chars().all(is_word) || !name.starts_with(|c: char| !c.is_ascii_digit()) {
        Err(NameFault::Malformed)
    } else if reserved::is_keyword(name) {
        Err(NameFault::Keyword)
    } else if name.starts_with("__") || name.starts_with("GPU_CONSTANTS_") {
        Err(NameFault::ReservedPrefix)
    } else if (role >= Role::Global && reserved::is_predeclared(name))
        || (role == Role::Type && reserved::is_refused_as_type(name))
    {
        Err(NameFault::Predeclared)
    } else {
        Ok(())
    }
}
