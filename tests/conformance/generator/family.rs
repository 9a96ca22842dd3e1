//! What a random struct may hold.

use crate::catalogue::Leaf;

/// Each allows more than the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Widths {
    Narrow,
    /// Doubles too.
    Fxc,
    All,
}

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub attributes: &'static str,
    pub widths: Widths,
    /// Whether it may have the matrices that SPIR-V lacks: of integers, or in arrays of arrays.
    pub odd_matrices: bool,
    pub count: usize,
    pub most_scalars: usize,
    pub most_bytes: usize,
}

/// FXC's time grows much faster than a shader's length, hence the few scalars.
const CBUFFER: Family = Family {
    name: "Random",
    attributes: "",
    widths: Widths::Fxc,
    odd_matrices: true,
    count: 500,
    most_scalars: 200,
    most_bytes: 60_000,
};

const STRUCTURED: Family = Family {
    name: "Structured",
    attributes: r#"#[gpu(layout = "structured")] "#,
    count: 60,
    most_bytes: 2000,
    ..CBUFFER
};

pub const FAMILIES: [Family; 9] = [
    CBUFFER,
    Family { widths: Widths::All, count: 200, ..CBUFFER },
    STRUCTURED,
    Family { widths: Widths::All, count: 40, ..STRUCTURED },
    Family {
        name: "Portable",
        attributes: r#"#[gpu(layout = "portable")] "#,
        widths: Widths::Narrow,
        odd_matrices: false,
        count: 60,
        ..CBUFFER
    },
    Family {
        name: "Root",
        attributes: r#"#[gpu(layout = "root_constants")] "#,
        count: 20,
        most_bytes: 224,
        ..CBUFFER
    },
    Family {
        name: "Push",
        attributes: r#"#[gpu(layout = "push_constants", max_size = 256)] "#,
        widths: Widths::All,
        count: 60,
        odd_matrices: false,
        most_bytes: 208,
        ..CBUFFER
    },
    // A vertex shader has outputs for no more scalars.
    Family {
        name: "D3d9",
        attributes: r#"#[gpu(layout = "d3d9", register = 3)] "#,
        widths: Widths::Narrow,
        count: 40,
        odd_matrices: true,
        most_scalars: 40,
        most_bytes: 3000,
    },
    Family {
        name: "WebGl",
        attributes: r#"#[gpu(layout = "webgl")] "#,
        widths: Widths::Narrow,
        odd_matrices: false,
        count: 20,
        ..CBUFFER
    },
];

impl Widths {
    pub fn of(leaf: &Leaf) -> Self {
        match leaf.scalar {
            "f32" | "i32" | "u32" | "bool" => Self::Narrow,
            "f64" => Self::Fxc,
            _ => Self::All,
        }
    }
}
