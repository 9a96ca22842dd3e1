//! Whether Rust's bytes already are the GPU's. `zero_copy` asserts it, and the packer then copies.

use super::{Layout, rules};
use crate::types::{Parts, Type};

/// The first thing that packing would change.
#[derive(Clone, Copy)]
pub(crate) enum Difference {
    Bool,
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
    ty.size() == size && type_difference(ty, 0).is_none()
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
        Parts::Lines(_) if ty.is_transposed() => Some(Difference::Transposed),
        Parts::Lines(grid) => {
            let (size, stride) =
                (rules::offset_in_grid(&grid, 0, grid.lanes), rules::offset_in_grid(&grid, 1, 0));
            repetition(grid.lines, at, size, grid.line_stride, stride)
        }
        Parts::Elements { element, len, source_stride } => match type_difference(element, at) {
            None => repetition(len, at, element.size(), source_stride, rules::stride(element)),
            difference => difference,
        },
        Parts::Members(layout) => {
            let mut index = 0;
            while index < layout.members().len() {
                if let Some(difference) = member_difference(layout, index, at) {
                    return Some(difference);
                }
                index += 1;
            }
            padding(at + layout.members_end(), at + layout.end())
        }
    }
}

const fn repetition(count: usize, at: usize, size: usize, rust: usize, gpu: usize) -> Option<Difference> {
    if count == 1 {
        None
    } else if rust != gpu {
        Some(Difference::Stride { rust, gpu })
    } else {
        padding(at + size, at + gpu)
    }
}

const fn padding(from: usize, to: usize) -> Option<Difference> {
    if from == to { None } else { Some(Difference::Padding { from, to }) }
}
