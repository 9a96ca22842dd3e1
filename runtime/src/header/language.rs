//! What differs between shading languages. `render` and `body` do the rest for all of them.

mod glsl;
mod hlsl;
mod reserved;
mod spirv_guard;
mod wgsl;

use core::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

use gpu_constants_hlsl::Role;

pub(super) use self::glsl::Glsl;
pub(super) use self::hlsl::Hlsl;
pub(super) use self::wgsl::Wgsl;
use super::HeaderError;
use super::binding::Root;
use super::body::Line;
use super::constant::Value;
use super::render::File;
use crate::layout::{Layout, Member};
use crate::types::{Convention, Kind, LayoutKind, Order};

/// Where a struct's members are declared.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Struct,
    /// In a `cbuffer` or a uniform block.
    Block,
    /// Each as a global of its own.
    Loose,
}

pub(super) trait Language: Debug + Sync {
    fn name(&self) -> &'static str;

    /// The layouts that it can declare.
    fn layouts(&self) -> &'static [LayoutKind];

    /// Fails with the rest of a sentence about the name.
    fn check_name(&self, name: &str, role: Role) -> Result<(), String>;

    /// The declaration, or the rest of a sentence about why there is none.
    fn constant(&self, name: &str, value: &Value) -> Result<String, String>;

    fn lines(&self, layout: &Layout, place: Place) -> Result<Vec<Line>, HeaderError>;

    /// Declares a struct that the user named, whose layout fits its binding and this language.
    fn root(&self, file: &mut File, root: &Root) -> Result<(), HeaderError>;

    /// Guards, `#error` and the accessor of packed arrays all need one.
    fn has_preprocessor(&self) -> bool {
        true
    }

    /// The directive that stops a compiler with `message`.
    fn error(&self, message: &str) -> String {
        format!("#error {message}")
    }

    /// What has to come before the declarations of `roots`.
    fn preamble(&self, _roots: &[Root]) -> Vec<String> {
        Vec::new()
    }
}

/// A member where the language has only column-major matrices and a `*` operator.
struct ByColumns {
    /// A row-major matrix is declared as its transpose, under a name that says so.
    name: String,
    /// The columns and the rows of a matrix, as declared.
    matrix: Option<(usize, usize)>,
    /// How to multiply by it, after a comma.
    usage: String,
}

impl ByColumns {
    /// With `keeps_order`, the declaration itself says that the matrix is row-major.
    fn of(member: &Member, indices: usize, keeps_order: bool) -> Self {
        let Kind::Matrix(matrix) = member.ty().innermost().kind() else {
            return Self { name: member.name().into(), matrix: None, usage: String::new() };
        };
        let is_transposed = matrix.order == Order::RowMajor && !keeps_order;
        let name = format!("{}{}", member.name(), if is_transposed { "_transposed" } else { "" });
        let indexed = format!("{name}{}", "[i]".repeat(indices));
        let usage = match matrix
            .convention
            .map(|convention| (convention == Convention::ColumnVectors) != is_transposed)
        {
            Some(true) => format!(", {indexed} * v"),
            Some(false) => format!(", v * {indexed}"),
            None if is_transposed => String::from(", the transpose of Rust's"),
            None => String::from(", as built in Rust"),
        };
        let shape = if is_transposed { (matrix.rows, matrix.columns) } else { (matrix.columns, matrix.rows) };
        Self { name, matrix: Some(shape), usage }
    }
}
