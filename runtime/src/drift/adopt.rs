//! Prints the Rust structs that match a shader's buffer.

use gpu_constants_hlsl::Element;

use super::matrices::{COPIED, TRANSPOSED, copying_constructor, mul};
use super::{Buffer, Member, Struct};
use crate::layout::extent;
use crate::layout::rules::{Footprint, REGISTER, Rule};
use crate::text::Piece::{Number, Str};
use crate::text::{Text, Writer};
use crate::types::{Convention, Grid, LayoutKind, Options, Order, Scalar, Shape, Type};

/// One way to declare a field.
#[derive(Clone, Copy)]
struct Spelling {
    /// glam's name for the element, if it is one of glam's matrices.
    glam_matrix: Option<&'static str>,
    convention: Convention,
    /// The field joins a struct that may give it another convention, unless it names its own.
    names_convention: bool,
}

/// The buffer's own struct, then those that it holds.
pub(crate) const fn structs(out: &mut Writer<'_>, buffer: &Buffer<'_>) {
    structure(out, buffer, buffer.root(), true);
    let mut nested = buffer.structs.split_at(buffer.structs.len() - 1).0;
    while let [rest @ .., each] = nested {
        out.str("\n");
        structure(out, buffer, each, false);
        nested = rest;
    }
}

const fn structure(out: &mut Writer<'_>, buffer: &Buffer<'_>, declared: &Struct<'_>, is_root: bool) {
    let mut fields: &[Member<'_>] = declared.members;
    while let [rest @ .., last] = fields
        && last.is_padding()
    {
        fields = rest;
    }
    // A struct needs a field.
    let keeps_padding = fields.is_empty();
    if keeps_padding {
        fields = declared.members;
    }
    out.str("#[derive(gpu_constants::GpuConstants)]\n");
    let (kind, fields_end) = (buffer.reading.layout, fields[fields.len() - 1].end());
    let unpadded = Footprint::of_struct(Rule::of(kind), fields_end, declared.footprint.alignment).size;
    if is_root {
        root_attributes(out, buffer);
    }
    if is_root && extent::size(kind, fields_end, unpadded) < buffer.size {
        out.format("#[gpu(pad_to = {})]\n", &[Number(buffer.size)]);
    } else if !is_root && unpadded < declared.footprint.size {
        out.format("#[gpu(pad_to = {})]\n", &[Number(declared.footprint.size.next_multiple_of(4))]);
    }
    out.format("pub struct {} {", &[Str(declared.rust_name)]);
    let mut free = 0;
    while let [member, rest @ ..] = fields {
        if keeps_padding || !member.is_padding() {
            let is_moved = member.footprint.place(free).offset < member.offset;
            lines(out, buffer, member, if is_moved { member.offset - free } else { 0 }, false);
            free = member.end();
        }
        fields = rest;
    }
    out.str("\n}\n");
}

const fn root_attributes(out: &mut Writer<'_>, buffer: &Buffer<'_>) {
    let kind = buffer.reading.layout;
    if !matches!(kind, LayoutKind::Cbuffer) {
        out.format("#[gpu(layout = \"{}\"", &[Str(kind.name())]);
        if buffer.start > 0 {
            out.format(", register = {}", &[Number(buffer.start / REGISTER)]);
        }
        if matches!(kind, LayoutKind::PushConstants) && buffer.size > extent::PUSH_CONSTANT_BYTES {
            out.format(", max_size = {}", &[Number(buffer.size)]);
        }
        out.str(")]\n");
    }
    if !buffer.attribute.is_empty() {
        out.format("{}\n", &[Str(buffer.attribute)]);
    }
}

/// A field for the user's own struct.
pub(super) const fn field(out: &mut Writer<'_>, buffer: &Buffer<'_>, member: &Member<'_>) {
    lines(out, buffer, member, 0, true);
}

/// The lines that declare one field, each after a line break.
const fn lines(
    out: &mut Writer<'_>,
    buffer: &Buffer<'_>,
    member: &Member<'_>,
    pad_before: usize,
    names_convention: bool,
) {
    let plain = Spelling { glam_matrix: None, convention: Convention::ColumnVectors, names_convention };
    let Element::Matrix(scalar, rows, columns, order) = member.facts.element else {
        out.str("\n    ");
        return line(out, buffer, member, pad_before, plain);
    };
    let by_columns = Spelling { glam_matrix: glam_matrix(scalar, rows, columns), ..plain };
    let by_rows = Spelling {
        glam_matrix: glam_matrix(scalar, columns, rows),
        convention: Convention::RowVectors,
        names_convention: true,
    };
    let (first, second) = match (by_columns.glam_matrix, by_rows.glam_matrix, order) {
        (None, None, _) => {
            matrix_comment(out, order, "For `mul(M, v)` or `mul(v, M)`");
            out.str("\n    ");
            return line(out, buffer, member, pad_before, plain);
        }
        (Some(_), None, _) | (Some(_), _, Order::ColumnMajor) => (by_columns, by_rows),
        _ => (by_rows, by_columns),
    };
    let mut spellings: &[(Spelling, &str)] = &[(first, "\n    "), (second, "\n    // ")];
    while let [(spelling, margin), rest @ ..] = spellings {
        let lead = if rest.is_empty() { "Or for" } else { "For" };
        let lead = Text::format("{} {}", &[Str(lead), Str(mul(spelling.convention))]);
        if spelling.glam_matrix.is_some() {
            let upload = if is_transposed(order, spelling.convention) { TRANSPOSED } else { COPIED };
            out.format("\n    // {}: {}.", &[Str(lead.as_str()), Str(upload)]);
        } else {
            matrix_comment(out, order, lead.as_str());
        }
        out.str(margin);
        line(out, buffer, member, pad_before, *spelling);
        spellings = rest;
    }
}

/// Whether one of glam's matrices is, under these attributes. They are all stored alike.
const fn is_transposed(order: Order, convention: Convention) -> bool {
    const GLAM: &Shape = &Shape::Matrix {
        grid: Grid::vector(Scalar::F32, 4).times(4),
        order: Order::ColumnMajor,
        convention: Some(Convention::ColumnVectors),
    };
    let options = Options { order: Some(order), convention: Some(convention), ..Options::NONE };
    Type { shape: GLAM, options }.is_transposed()
}

const fn matrix_comment(out: &mut Writer<'_>, order: Order, lead: &str) {
    out.format(
        "\n    // {}: `{}` keeps its argument's bytes as they are, and the other constructor transposes them.",
        &[Str(lead), Str(copying_constructor(order))],
    );
}

/// The attributes stand on the field's own line, so that two spellings are swapped by their `//`.
const fn line(
    out: &mut Writer<'_>,
    buffer: &Buffer<'_>,
    member: &Member<'_>,
    pad_before: usize,
    spelling: Spelling,
) {
    match (member.facts.element, member.lengths, spelling) {
        (
            Element::Matrix(.., order),
            _,
            Spelling { glam_matrix: Some(_), names_convention: true, convention },
        ) => {
            out.format("#[{}] #[gpu({})] ", &[Str(order.keyword()), Str(convention.attribute())]);
        }
        (Element::Matrix(.., order), ..) => out.format("#[{}] ", &[Str(order.keyword())]),
        (Element::Vector(_, 1), [.., 2..=4], _) => out.str("#[gpu(array)] "),
        _ => {}
    }
    if pad_before > 0 {
        out.format("#[gpu(pad_before = {})] ", &[Number(pad_before)]);
    }
    if !member.answers_to(member.rust_name) {
        out.format("#[gpu(name = \"{}\")] ", &[Str(member.name)]);
    }
    out.format("pub {}: ", &[Str(member.rust_name)]);
    let mut lengths = member.lengths;
    while let [_, rest @ ..] = lengths {
        out.str("[");
        lengths = rest;
    }
    element(out, buffer, member.facts.element, spelling);
    lengths = member.lengths;
    while let [outer @ .., len] = lengths {
        out.format("; {}]", &[Number(*len)]);
        lengths = outer;
    }
    out.str(",");
}

const fn element(out: &mut Writer<'_>, buffer: &Buffer<'_>, element: Element, spelling: Spelling) {
    match (element, spelling.glam_matrix) {
        (_, Some(name)) => out.format("glam::{}", &[Str(name)]),
        (Element::Struct(index), _) => out.str(buffer.structs[index].rust_name),
        (Element::Matrix(scalar, rows, columns, _), _) => out.format(
            "gpu_constants::Matrix<{}, {}, {}>",
            &[Str(scalar_name(scalar)), Number(rows), Number(columns)],
        ),
        (Element::Vector(scalar, 1), _) => out.str(scalar_name(scalar)),
        (Element::Vector(scalar, len), _) => match names(scalar) {
            (_, Some(prefix)) if cfg!(feature = "glam") => {
                out.format("glam::{}Vec{}", &[Str(prefix), Number(len)]);
            }
            (name, _) => out.format("[{}; {}]", &[Str(name), Number(len)]),
        },
    }
}

pub(super) const fn scalar_name(scalar: Scalar) -> &'static str {
    names(scalar).0
}

/// Rust's name, and what starts the names of glam's vectors.
const fn names(scalar: Scalar) -> (&'static str, Option<&'static str>) {
    match scalar {
        Scalar::F32 => ("f32", Some("")),
        Scalar::I32 => ("i32", Some("I")),
        Scalar::U32 => ("u32", Some("U")),
        Scalar::Bool => ("bool", Some("B")),
        Scalar::F64 => ("f64", Some("D")),
        Scalar::I64 => ("i64", Some("I64")),
        Scalar::U64 => ("u64", Some("U64")),
        Scalar::I16 => ("i16", Some("I16")),
        Scalar::U16 => ("u16", Some("U16")),
        Scalar::F16 => ("half::f16", None),
        _ => unreachable!(),
    }
}

const fn glam_matrix(scalar: Scalar, rows: usize, columns: usize) -> Option<&'static str> {
    match (scalar, rows, columns) {
        _ if !cfg!(feature = "glam") => None,
        (Scalar::F32, 2, 2) => Some("Mat2"),
        (Scalar::F32, 3, 3) => Some("Mat3"),
        (Scalar::F32, 4, 4) => Some("Mat4"),
        (Scalar::F32, 2, 3) => Some("Affine2"),
        (Scalar::F32, 3, 4) => Some("Affine3A"),
        _ => None,
    }
}
