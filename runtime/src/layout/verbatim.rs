//! Whether Rust's bytes already are the GPU's. `zero_copy` asserts it, and the packer then copies.

use super::{Layout, rules};
use crate::types::{Parts, Type};

/// The first thing that packing would change.
#[derive(Clone, Copy)]
pub(crate) enum Difference {
    Bool,
    /// An integer becomes a float.
    Converted,
    Transposed,
    /// A member's offset.
    Moved {
        rust: usize,
        gpu: usize,
    },
    /// The distance between array elements, or between a matrix's stored vectors.
    Stride {
        rust: usize,
        gpu: usize,
    },
    /// Bytes that belong to no scalar.
    Padding {
        from: usize,
        to: usize,
    },
}

/// Whether `ty`'s first `size` bytes are the same in Rust and on the GPU, and none is padding.
pub(crate) const fn is_verbatim(ty: Type, size: usize) -> bool {
    match ty.parts() {
        Parts::Members(layout) => layout.members_end() == size && members_difference(layout, 0).is_none(),
        _ => ty.size() == size && type_difference(ty, 0).is_none(),
    }
}

/// Compares member `index` of a struct that starts at byte `at`, and the gap before it.
pub(crate) const fn member_difference(layout: &Layout, index: usize, at: usize) -> Option<Difference> {
    let member = &layout.members()[index];
    let (rust, gpu) = (at + member.source_offset, at + member.offset());
    if rust != gpu {
        return Some(Difference::Moved { rust, gpu });
    }
    match padding(at + layout.free_before(index), gpu) {
        None => type_difference(member.ty(), gpu),
        gap => gap,
    }
}

const fn type_difference(ty: Type, at: usize) -> Option<Difference> {
    match ty.parts() {
        Parts::Lines(grid) if grid.scalar.is_bool() => Some(Difference::Bool),
        Parts::Lines(grid) if ty.converts_to_float(grid.scalar) => Some(Difference::Converted),
        Parts::Lines(_) if ty.is_transposed() => Some(Difference::Transposed),
        Parts::Lines(grid) => {
            let (size, stride) = (grid.lanes * grid.scalar.size(), rules::line_stride(ty.rule(), &grid));
            repetition(grid.lines, at + size, at + ty.size(), grid.line_stride, stride, size)
        }
        Parts::Elements { element, len, source_stride } => match type_difference(element, at) {
            None => repetition(
                len,
                at + element.size(),
                at + ty.size(),
                source_stride,
                rules::stride(element),
                element.size(),
            ),
            difference => difference,
        },
        Parts::Members(layout) => match members_difference(layout, at) {
            None => padding(at + layout.members_end(), at + layout.end()),
            difference => difference,
        },
    }
}

const fn members_difference(layout: &Layout, at: usize) -> Option<Difference> {
    let mut index = 0;
    while index < layout.members().len() {
        if let Some(difference) = member_difference(layout, index, at) {
            return Some(difference);
        }
        index += 1;
    }
    None
}

/// `count` things of `size` bytes, of which the first ends at `first_end` and the whole at `end`.
const fn repetition(
    count: usize,
    first_end: usize,
    end: usize,
    rust: usize,
    gpu: usize,
    size: usize,
) -> Option<Difference> {
    if count == 1 {
        padding(first_end, end)
    } else if rust != gpu {
        Some(Difference::Stride { rust, gpu })
    } else {
        padding(first_end, first_end - size + gpu)
    }
}

const fn padding(from: usize, to: usize) -> Option<Difference> {
    if from == to { None } else { Some(Difference::Padding { from, to }) }
}
