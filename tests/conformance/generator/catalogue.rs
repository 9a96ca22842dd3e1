//! Every type that a field can have, short of arrays and structs.

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Scalar,
    Vector(usize),
    Matrix { rows: usize, columns: usize, glam: bool },
}

#[derive(Clone)]
pub struct Leaf {
    pub rust: String,
    pub scalar: &'static str,
    pub form: Form,
}

/// Each scalar, with the prefix of glam's vectors of it.
const SCALARS: [(&str, &str); 9] = [
    ("f32", ""),
    ("i32", "I"),
    ("u32", "U"),
    ("bool", "B"),
    ("f64", "D"),
    ("i64", "I64"),
    ("u64", "U64"),
    ("i16", "I16"),
    ("u16", "U16"),
];

pub fn leaves() -> Vec<Leaf> {
    let mut leaves = Vec::new();
    let mut add = |rust: &str, scalar, form| leaves.push(Leaf { rust: rust.into(), scalar, form });
    for (scalar, prefix) in SCALARS {
        add(scalar, scalar, Form::Scalar);
        for len in 2..=4 {
            add(&format!("glam::{prefix}Vec{len}"), scalar, Form::Vector(len));
            add(&format!("[{scalar}; {len}]"), scalar, Form::Vector(len));
        }
    }
    for (name, scalar, len) in [
        ("Vec3A", "f32", 3),
        ("Quat", "f32", 4),
        ("DQuat", "f64", 4),
        ("BVec3A", "bool", 3),
        ("BVec4A", "bool", 4),
    ] {
        add(&format!("glam::{name}"), scalar, Form::Vector(len));
    }
    for (name, rows, columns) in [
        ("Mat2", 2, 2),
        ("Mat3", 3, 3),
        ("Mat3A", 3, 3),
        ("Mat4", 4, 4),
        ("Affine2", 2, 3),
        ("Affine3", 3, 4),
        ("Affine3A", 3, 4),
    ] {
        add(&format!("glam::{name}"), "f32", Form::Matrix { rows, columns, glam: true });
    }
    let shapes = (2..=4).flat_map(|rows| (2..=4).map(move |columns| ("f32", rows, columns)));
    for (scalar, rows, columns) in shapes.chain([("i32", 2, 3), ("u32", 4, 4), ("bool", 3, 2)]) {
        add(
            &format!("Matrix<{scalar}, {rows}, {columns}>"),
            scalar,
            Form::Matrix { rows, columns, glam: false },
        );
    }
    leaves
}

impl Leaf {
    pub fn is_odd_matrix(&self) -> bool {
        matches!(self.form, Form::Matrix { .. }) && self.scalar != "f32"
    }

    /// The HLSL suffix of each scalar, in Rust's order: a matrix goes row by row. Under the other
    /// vector convention than its own, the shader sees the transpose.
    pub fn suffixes(&self, other_convention: bool) -> Vec<String> {
        match self.form {
            Form::Scalar => vec![String::new()],
            Form::Vector(len) => "xyzw".chars().take(len).map(|lane| format!(".{lane}")).collect(),
            Form::Matrix { rows, columns, .. } => (0..rows)
                .flat_map(|row| (0..columns).map(move |column| (row, column)))
                .map(|(row, column)| if other_convention { (column, row) } else { (row, column) })
                .map(|(row, column)| format!("._m{row}{column}"))
                .collect(),
        }
    }
}
