//! What keeps reading quick and the stack shallow. docs/reader.md lists these.

/// The bytes in one file.
pub(super) const FILE_BYTES: usize = 16 << 20;

/// The tokens read and made for one shader: about 800,000 lines.
pub(super) const TOKENS: usize = 8_000_000;

/// The tokens made by one use of a macro.
pub(super) const MACRO_TOKENS: usize = 500_000;

/// What an `#include` counts as, in tokens.
pub(super) const INCLUDE_TOKENS: usize = 100;

/// Includes, macros, expressions, namespaces and definitions, each within its own kind.
pub(super) const NESTING: usize = 128;

/// Structs within a buffer. Const evaluation has to descend as deep.
pub(super) const STRUCT_NESTING: usize = 50;

/// Members in all the structs of a buffer: twice what 65,536 bytes of floats need.
pub(super) const MEMBERS: usize = 32_768;

/// The combinations of the compilers' own macros that are tried.
pub(super) const VARIANTS: usize = 400;
