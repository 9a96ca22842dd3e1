//! What a shader says of a member, in types that const evaluation can hold too.

use crate::{LayoutKind, Order, Scalar};

/// A member's type under any array dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// Of 1 to 4 components, so a scalar too.
    Vector(Scalar, usize),
    /// With its rows, then its columns.
    Matrix(Scalar, usize, usize, Order),
    /// By its index among the buffer's structs.
    Struct(usize),
}

/// What a member asks of the Rust struct.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twin {
    /// A field whose name is the same but for case and underscores.
    Named,
    /// A field of exactly its name, since a neighbour's differs only in case or underscores.
    NamedExactly,
    /// As `Named`, although it is named like padding: the shader's code uses that name.
    NamedSinceUsed,
    /// A field of any name. DXIL keeps none for the integer that holds bit-fields.
    Unnamed,
    /// Nothing: it is padding.
    Optional,
}

/// What a buffer was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// HLSL text, to be placed as Direct3D does.
    Source,
    /// HLSL text, to be placed as `dxc -spirv` does with no layout flag.
    SourceForSpirV,
    /// HLSL text, to be placed as Direct3D does but for its `vk::offset`s: `-fvk-use-dx-layout`.
    SourceWithDxLayout,
    /// DXBC or DXIL, which keep only the product of an array's lengths.
    Direct3D,
    /// SPIR-V, where a matrix of integers is an array of its rows.
    SpirV,
}

/// What a shader says of a buffer as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The layout that it was read for.
    pub layout: LayoutKind,
    /// What it was read from.
    pub form: Form,
    /// It is a structured buffer's element, and FXC may be its compiler.
    pub has_fxc_quirks: bool,
    /// The size of a structured buffer's element, where a compiler states it.
    pub stride: Option<usize>,
}

/// All but the name and the lengths of a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    /// Its type.
    pub element: Element,
    /// Another scalar type that it may stand for, where the shader does not tell them apart.
    pub or_scalar: Option<Scalar>,
    /// Nothing in the text gives the matrix its order, so a compiler flag does.
    pub order_by_flag: bool,
    /// What it asks of the Rust struct.
    pub twin: Twin,
    /// From `packoffset`, or from the compiler.
    pub offset: Option<usize>,
    /// From `[[vk::offset]]`.
    pub vulkan_offset: Option<usize>,
    /// The distance between an array's innermost elements, where SPIR-V states it.
    pub array_stride: Option<usize>,
    /// The distance between a matrix's stored rows or columns, where SPIR-V states it.
    pub matrix_stride: Option<usize>,
}

impl Facts {
    /// A member of which nothing is said but its type.
    #[must_use]
    pub const fn of(element: Element) -> Self {
        Self {
            element,
            or_scalar: None,
            order_by_flag: false,
            twin: Twin::Named,
            offset: None,
            vulkan_offset: None,
            array_stride: None,
            matrix_stride: None,
        }
    }
}

/// Whether two names are the same but for case and underscores.
#[must_use]
pub const fn same_name(first: &str, second: &str) -> bool {
    let (mut first, mut second) = (first.as_bytes(), second.as_bytes());
    loop {
        // Const evaluation is slow at anything more, and most bytes are simply equal.
        while let [a, rest @ ..] = first
            && let [b, others @ ..] = second
            && *a == *b
        {
            first = rest;
            second = others;
        }
        match (first, second) {
            ([], []) => return true,
            ([b'_', rest @ ..], _) => first = rest,
            (_, [b'_', rest @ ..]) => second = rest,
            ([a, rest @ ..], [b, others @ ..]) if a.eq_ignore_ascii_case(b) => {
                (first, second) = (rest, others);
            }
            _ => return false,
        }
    }
}
