//! A shader's buffer, in the terms of the comparison.

use gpu_constants_hlsl::{Element, Facts, LayoutKind, Reading, Twin, same_name};

use super::placing;
use super::registers::{self, Window};
use crate::layout::Layout;
use crate::layout::rules::{Footprint, Rule};
use crate::text::Piece::{Number, Str};
use crate::text::Writer;
use crate::types::{Grid, Order};

const UNPLACED: Footprint = Footprint::of_struct(Rule::Cbuffer, 0, 1);

/// A buffer, with every struct that it reaches.
pub struct Buffer<'a> {
    /// Such as "`cbuffer View` in view.hlsl".
    pub(crate) title: &'a str,
    /// The `#[gpu(matches)]` that asks for this buffer, if one can.
    pub(crate) attribute: &'a str,
    pub(crate) reading: Reading,
    /// What a struct must upload.
    pub(crate) size: usize,
    /// In Direct3D 9, the byte that offsets count from, and whether the first member lies before it.
    pub(crate) start: usize,
    pub(crate) starts_early: bool,
    /// Each comes after those that it holds, so the last is the buffer itself.
    pub(crate) structs: &'a [Struct<'a>],
}

/// A struct or a `cbuffer` block of a shader.
pub struct Struct<'a> {
    pub(crate) name: &'a str,
    pub(crate) rust_name: &'a str,
    pub(crate) members: &'a mut [Member<'a>],
    /// Where its last member ends in the shader.
    pub(crate) end: usize,
    /// Of its Rust twin.
    pub(crate) footprint: Footprint,
}

/// One member of a shader's struct.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub(crate) name: &'a str,
    pub(crate) rust_name: &'a str,
    /// `file:line`, or nothing in a compiled shader.
    pub(crate) place: &'a str,
    pub(crate) lengths: &'a [usize],
    pub(crate) facts: Facts,
    pub(crate) offset: usize,
    /// Where the members before it end in the shader.
    pub(crate) free: usize,
    /// It is a struct that aligns to 8, with a gap before it or in its tail.
    pub(crate) is_padded_for_doubles: bool,
    /// Of one element of its Rust twin, and then of the whole.
    pub(crate) element: Footprint,
    pub(crate) footprint: Footprint,
}

impl<'a> Buffer<'a> {
    /// Places every member. Of Direct3D 9's globals it keeps those that concern `layout`.
    pub(crate) const fn new(
        title: &'a str,
        attribute: &'a str,
        reading: Reading,
        structs: &'a mut [Struct<'a>],
        layout: Option<&Layout>,
    ) -> Self {
        let size = placing::place(structs, &reading);
        let Window { start, size, starts_early } = match (reading.layout, &mut *structs) {
            (LayoutKind::D3d9, [.., globals]) => registers::narrow(globals, layout),
            _ => Window { start: 0, size, starts_early: false },
        };
        Self { title, attribute, reading, size, start, starts_early, structs }
    }

    pub(crate) const fn root(&self) -> &'a Struct<'a> {
        &self.structs[self.structs.len() - 1]
    }

    /// `row_major float3x4 bones[64]`.
    pub(crate) const fn write_declaration(&self, out: &mut Writer<'_>, member: &Member<'_>) {
        match member.facts.element {
            Element::Vector(scalar, len) => out.vector(scalar, len),
            Element::Matrix(scalar, rows, columns, order) => {
                out.format("{} ", &[Str(order.keyword())]);
                out.matrix(scalar, rows, columns);
            }
            Element::Struct(index) => out.str(self.structs[index].name),
        }
        out.format(" {}", &[Str(member.name)]);
        let mut lengths = member.lengths;
        while let [len, rest @ ..] = lengths {
            out.format("[{}]", &[Number(*len)]);
            lengths = rest;
        }
    }
}

impl<'a> Struct<'a> {
    /// One whose members `Buffer::new` is yet to place.
    pub const fn new(name: &'a str, rust_name: &'a str, members: &'a mut [Member<'a>]) -> Self {
        Self { name, rust_name, members, end: 0, footprint: UNPLACED }
    }
}

impl<'a> Member<'a> {
    /// One that is yet to be placed.
    #[must_use]
    pub const fn new(
        name: &'a str,
        rust_name: &'a str,
        place: &'a str,
        lengths: &'a [usize],
        facts: Facts,
    ) -> Self {
        Self {
            name,
            rust_name,
            place,
            lengths,
            facts,
            offset: 0,
            free: 0,
            is_padded_for_doubles: false,
            element: UNPLACED,
            footprint: UNPLACED,
        }
    }

    pub(crate) const fn end(&self) -> usize {
        self.offset.saturating_add(self.footprint.size)
    }

    /// How many elements it has in all its dimensions.
    pub(crate) const fn count(&self) -> usize {
        let (mut count, mut lengths) = (1_usize, self.lengths);
        while let [len, rest @ ..] = lengths {
            (count, lengths) = (count.saturating_mul(*len), rest);
        }
        count
    }

    /// The lines in which an element is stored, unless it is a struct.
    pub(crate) const fn grid(&self) -> Option<Grid> {
        match self.facts.element {
            Element::Vector(scalar, len) => Some(Grid::vector(scalar, len)),
            Element::Matrix(scalar, lines, lanes, Order::RowMajor)
            | Element::Matrix(scalar, lanes, lines, Order::ColumnMajor) => {
                Some(Grid::vector(scalar, lanes).times(lines))
            }
            Element::Struct(_) => None,
        }
    }

    pub(crate) const fn is_padding(&self) -> bool {
        matches!(self.facts.twin, Twin::Optional)
    }

    /// Whether a Rust field of this HLSL name is its twin.
    pub(crate) const fn answers_to(&self, name: &str) -> bool {
        match self.facts.twin {
            Twin::Unnamed => return true,
            Twin::NamedExactly => {}
            _ => return same_name(self.name, name),
        }
        let (mut ours, mut theirs) = (self.name.as_bytes(), name.as_bytes());
        while let ([a, rest @ ..], [b, others @ ..]) = (ours, theirs)
            && *a == *b
        {
            (ours, theirs) = (rest, others);
        }
        ours.is_empty() && theirs.is_empty()
    }
}
