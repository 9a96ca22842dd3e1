//! A shader's buffer, placed by the same rule as a Rust struct.

use gpu_constants_hlsl::{Element, Facts, Form, Twin, same_name};

use crate::layout::rules::{self, Footprint, Rule};
use crate::text::Piece::{Number, Str};
use crate::text::Writer;
use crate::types::{Grid, Order};

/// A constant buffer, with every struct that it reaches.
pub struct Buffer<'a> {
    /// Such as "`cbuffer View` in view.hlsl".
    pub(crate) title: &'a str,
    /// The `#[gpu(matches)]` that asks for this buffer, if one can.
    pub(crate) attribute: &'a str,
    pub(crate) form: Form,
    /// Each comes after those that it holds, so the last is the buffer itself.
    pub(crate) structs: &'a [Struct<'a>],
}

/// A struct or a `cbuffer` block of a shader.
pub struct Struct<'a> {
    pub(crate) name: &'a str,
    pub(crate) rust_name: &'a str,
    pub(crate) members: &'a mut [Member<'a>],
    pub(crate) end: usize,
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
    /// Of one element, and then of the whole.
    pub(crate) element: Footprint,
    pub(crate) footprint: Footprint,
}

impl<'a> Buffer<'a> {
    /// Places every member whose offset the shader does not state.
    #[must_use]
    pub const fn new(title: &'a str, attribute: &'a str, form: Form, structs: &'a mut [Struct<'a>]) -> Self {
        let mut index = 0;
        while index < structs.len() {
            let (placed, rest) = structs.split_at_mut(index);
            rest[0].place(placed);
            index += 1;
        }
        Self { title, attribute, form, structs }
    }

    pub(crate) const fn root(&self) -> &'a Struct<'a> {
        &self.structs[self.structs.len() - 1]
    }

    pub(crate) const fn size(&self) -> usize {
        rules::whole_registers(self.root().end)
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
        Self { name, rust_name, members, end: 0 }
    }

    const fn place(&mut self, earlier: &[Self]) {
        let mut members = &mut *self.members;
        while let [member, rest @ ..] = members {
            member.element = match (member.facts.element, member.grid()) {
                (Element::Struct(nested), _) => Footprint::of_struct(Rule::Cbuffer, earlier[nested].end, 1),
                (_, Some(grid)) => Footprint::of_lines(Rule::Cbuffer, &grid),
                (_, None) => unreachable!(),
            };
            (member.footprint, member.offset) = member.placed(member.element, self.end);
            if member.end() > self.end {
                self.end = member.end();
            }
            members = rest;
        }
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
        let unplaced = Footprint::of_struct(Rule::Cbuffer, 0, 1);
        Self { name, rust_name, place, lengths, facts, offset: 0, element: unplaced, footprint: unplaced }
    }

    /// Its footprint and its offset, given its `element`'s footprint and the first free byte.
    pub(crate) const fn placed(&self, element: Footprint, free: usize) -> (Footprint, usize) {
        let footprint = if self.lengths.is_empty() { element } else { element.times(self.count()) };
        match self.facts.offset {
            Some(stated) => (footprint, stated),
            None => (footprint, footprint.place(free).offset),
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
