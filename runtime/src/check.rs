//! The compile-time checks. The derive calls each in a constant spanned at what it checks.
//!
//! One mistake gives one error: a check that fails only because an earlier one did stays silent.

mod build_script;
mod holdable;
mod placement;
mod shape;
mod zero_copy;

pub use build_script::{listed_types, same_as_build_script};
#[cfg(feature = "std")]
pub(crate) use holdable::nested_matrices;
pub(crate) use shape::NO_HLSL_TYPE;
#[cfg(any(feature = "matches", feature = "shader"))]
pub(crate) use shape::matrix_fault;

use crate::layout::{Layout, Member};
use crate::text::{Piece, refuse};

/// Checks member `index`. `refusal` is what to say if its type is unsupported, or is empty.
#[track_caller]
pub const fn member(layout: &Layout, index: usize, refusal: &str) {
    let member = &layout.members()[index];
    let fault = match shape::fault(member, refusal) {
        Some(fault) => Some(fault),
        None => match placement::member_fault(layout, index) {
            Some(fault) => Some(fault),
            None => zero_copy::member_fault(layout, index),
        },
    };
    if let Some(fault) = fault {
        refuse("`{}` {}", &[Piece::Field(layout, member), Piece::Str(fault.as_str())]);
    }
    drift(layout, index);
}

/// Checks what concerns the struct as a whole.
#[track_caller]
pub const fn whole(layout: &Layout) {
    // First, since only that can be said of a struct that has no fields yet.
    drift(layout, layout.members().len());
    let fault = match placement::struct_fault(layout) {
        Some(fault) => Some(fault),
        None => zero_copy::struct_fault(layout),
    };
    if let Some(fault) = fault {
        refuse("`{}` {}", &[Piece::Str(layout.rust_name()), Piece::Str(fault.as_str())]);
    }
}

/// Raises a difference from a shader, if it is at member `index`.
#[track_caller]
const fn drift(layout: &Layout, index: usize) {
    if let Some((at, explanation)) = layout.fault
        && at == index
    {
        panic!("{}", explanation);
    }
}

/// Whether the first `count` members are placed as their author meant, so that an error about
/// what follows them is not a mere consequence.
pub(crate) const fn is_settled(layout: &Layout, mut count: usize) -> bool {
    // Backwards, so that each of many shifted members finds its excuse at once.
    while count > 0 {
        count -= 1;
        let member = &layout.members()[count];
        if !has_layout(member)
            || (layout.is_own && (member.end() > layout.limit() || !placement::is_where_expected(member)))
        {
            return false;
        }
    }
    true
}

/// Whether the member's type has a trustworthy size.
const fn has_layout(member: &Member) -> bool {
    shape::fault(member, "").is_none()
        && match member.nested() {
            // The stub that the derive leaves after an error has no members.
            Some(nested) => {
                !nested.members().is_empty()
                    && (!nested.is_own || nested.size() <= nested.limit())
                    && is_settled(nested, nested.members().len())
            }
            None => true,
        }
}
