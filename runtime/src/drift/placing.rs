//! Places a shader's members as its compiler would.

use gpu_constants_hlsl::{Element, Form, LayoutKind, Reading};

use super::{Member, Struct};
use crate::layout::extent;
use crate::layout::rules::{self, Footprint, Rule};

/// Gives every member its offset and strides by the shader's rule, and then the footprint that its
/// Rust twin would have. Returns the size of the last struct, which is the buffer.
pub(super) const fn place(structs: &mut [Struct<'_>], reading: &Reading) -> usize {
    let (last, is_for_vulkan) =
        (structs.len() - 1, matches!(reading.form, Form::SourceForSpirV | Form::SourceWithDxLayout));
    let shaders_rule = match (reading.form, reading.layout) {
        (Form::SourceForSpirV, LayoutKind::Structured | LayoutKind::PushConstants) => Rule::Relaxed430,
        (Form::SourceForSpirV, _) => Rule::Relaxed140,
        (Form::Source | Form::SourceWithDxLayout | Form::Direct3D, LayoutKind::Portable) => Rule::Cbuffer,
        (_, layout) => Rule::of(layout),
    };
    let mut index = 0;
    while index <= last {
        let (earlier, rest) = structs.split_at_mut(index);
        rest[0].place(shaders_rule, is_for_vulkan, earlier);
        index += 1;
    }
    let size = match (reading.stride, shaders_rule) {
        (Some(stated), _) => stated,
        // Nothing reads the tail that Vulkan gives a uniform buffer.
        (None, Rule::Relaxed140) => extent::size(reading.layout, structs[last].end, structs[last].end),
        (None, _) => extent::size(reading.layout, structs[last].end, structs[last].footprint.size),
    };
    index = 0;
    while index <= last {
        let (earlier, rest) = structs.split_at_mut(index);
        rest[0].measure_twin(Rule::of(reading.layout), earlier);
        index += 1;
    }
    size
}

impl Struct<'_> {
    const fn place(&mut self, rule: Rule, is_for_vulkan: bool, earlier: &[Self]) {
        let (mut members, mut alignment) = (&mut *self.members, 1);
        while let [member, rest @ ..] = members {
            if is_for_vulkan && member.facts.offset.is_none() {
                member.facts.offset = member.facts.vulkan_offset;
            }
            member.element = member.element_under(rule, earlier);
            (member.footprint, member.offset) = member.placed(member.element, self.end);
            member.state_place(rule);
            member.free = self.end;
            if let Element::Struct(index) = member.facts.element {
                let has_gap = member.offset > self.end || earlier[index].end < member.element.size;
                member.is_padded_for_doubles = has_gap && member.element.alignment == size_of::<f64>();
            }
            self.end = larger(self.end, member.end());
            alignment = larger(alignment, member.footprint.alignment);
            members = rest;
        }
        self.footprint = Footprint::of_struct(rule, self.end, alignment);
    }

    /// The twin has no pad members, and so not their alignment, but it is padded to the same size.
    const fn measure_twin(&mut self, rule: Rule, earlier: &[Self]) {
        let (mut members, mut end, mut alignment) = (&mut *self.members, self.footprint.size, 1);
        while let [member, rest @ ..] = members {
            member.element = member.element_under(rule, earlier);
            member.footprint = member.placed(member.element, 0).0;
            if !member.is_padding() {
                (end, alignment) = (larger(end, member.end()), larger(alignment, member.footprint.alignment));
            }
            members = rest;
        }
        self.footprint = Footprint::of_struct(rule, end, alignment);
    }
}

impl Member<'_> {
    /// Its footprint and its offset, given its `element`'s footprint and the first free byte.
    pub(super) const fn placed(&self, element: Footprint, free: usize) -> (Footprint, usize) {
        let footprint = if self.lengths.is_empty() { element } else { element.times(self.count()) };
        match self.facts.offset {
            Some(stated) => (footprint, stated),
            None => (footprint, footprint.place(free).offset),
        }
    }

    const fn element_under(&self, rule: Rule, structs: &[Struct<'_>]) -> Footprint {
        match (self.facts.element, self.grid()) {
            (Element::Struct(index), _) => structs[index].footprint,
            (_, Some(grid)) => Footprint::of_lines(rule, &grid),
            (_, None) => unreachable!(),
        }
    }

    /// Fills in what SPIR-V would have stated, so that the comparison need not know the shader's rule.
    const fn state_place(&mut self, rule: Rule) {
        self.facts.offset = Some(self.offset);
        if let (None, 2..) = (self.facts.array_stride, self.count()) {
            self.facts.array_stride = Some(self.element.stride());
        }
        if let (None, Element::Matrix(..), Some(grid)) =
            (self.facts.matrix_stride, self.facts.element, self.grid())
        {
            self.facts.matrix_stride = Some(rules::line_stride(rule, &grid));
        }
    }
}

const fn larger(first: usize, second: usize) -> usize {
    if first > second { first } else { second }
}
