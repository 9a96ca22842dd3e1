//! `zero_copy`.

use super::is_settled;
use crate::layout::Layout;
use crate::layout::verbatim::{Difference, member_difference};
use crate::text::Piece::{Number, Str};
use crate::text::Text;

/// The rest of a sentence about the member.
pub(super) const fn member_fault(layout: &Layout, index: usize) -> Option<Text> {
    if layout.zero_copy_size.is_none() || layout.members()[index].end() > layout.limit() {
        return None;
    }
    match member_difference(layout, index, 0) {
        Some(difference) if is_first_fault(layout, index) => Some(explain(difference)),
        _ => None,
    }
}

/// The rest of a sentence about the struct.
pub(super) const fn struct_fault(layout: &Layout) -> Option<Text> {
    let Some(rust_size) = layout.zero_copy_size else { return None };
    if !is_first_fault(layout, layout.members().len()) {
        None
    } else if layout.members_end() != layout.size() {
        Some(explain(Difference::Padding { from: layout.members_end(), to: layout.size() }))
    } else if rust_size != layout.size() {
        Some(Text::format(
            "is {} bytes in Rust but {} on the GPU, and `#[gpu(zero_copy)]` needs them equal. Remove any skipped field or `repr(align)` that adds to it, or drop `zero_copy` and use `pack()`",
            &[Number(rust_size), Number(layout.size())],
        ))
    } else {
        None
    }
}

/// Whether every member before `index` is the same on both sides, and no other check fails.
const fn is_first_fault(layout: &Layout, mut index: usize) -> bool {
    let count = layout.members().len();
    if layout.size() > layout.limit() {
        return false;
    }
    while index > 0 {
        index -= 1;
        if member_difference(layout, index, 0).is_some() {
            return false;
        }
    }
    is_settled(layout, count)
}

const fn explain(difference: Difference) -> Text {
    let (cause, fix) = match difference {
        Difference::Bool => {
            (Text::format("holds a `bool`, which is converted to 4 bytes of 0 or 1", &[]), "Use `u32`")
        }
        Difference::Converted => {
            (Text::format("holds an integer, which is converted to a float", &[]), "Use `f32`")
        }
        Difference::Transposed => (
            Text::format("holds a matrix that is transposed on upload", &[]),
            "To keep a glam matrix's bytes, write `#[column_major]` with `mul(M, v)` in the shader, or `#[row_major] #[gpu(row_vectors)]` with `mul(v, M)`; for a `Matrix`, write `#[row_major]`",
        ),
        Difference::Moved { rust, gpu } => (
            Text::format(
                "has data at offset {} in Rust that is at {} on the GPU",
                &[Number(rust), Number(gpu)],
            ),
            "Add `#[repr(C)]` and fill every gap with a field",
        ),
        Difference::Stride { rust, gpu } => (
            Text::format(
                "has a stride of {} bytes in Rust but {} on the GPU, where each array element and each stored row or column starts a register",
                &[Number(rust), Number(gpu)],
            ),
            "Use types that fill their registers, such as `[f32; 4]`",
        ),
        Difference::Padding { from, to } => (
            Text::format("leaves bytes {} to {} as padding", &[Number(from), Number(to)]),
            "Fill them with a field",
        ),
    };
    Text::format(
        "{}, but `#[gpu(zero_copy)]` needs Rust's bytes to be the GPU's, with no padding. {}. Or drop `zero_copy` and use `pack()`",
        &[Str(cause.as_str()), Str(fix)],
    )
}
