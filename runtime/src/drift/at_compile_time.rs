//! What `#[gpu(matches)]` expands to.

use super::Buffer;
use super::compare::{Difference, first_difference};
use super::explain::explain;
use super::refusal::{self, Refusal};
use crate::check::is_settled;
use crate::layout::Layout;
use crate::text::{Piece, Writer, whole_characters};

/// Room for a struct of some hundreds of fields.
const CAPACITY: usize = 32 << 10;

const CUT: &str = "\n(cut short: `Shader::rust_struct` gives all of it)";

/// A compile error that is yet to be raised, so that the derive can give it the field's span.
pub struct Verdict<'a> {
    /// The index of the field at fault, or a larger number if it is the struct as a whole.
    pub field: usize,
    layout: &'a Layout,
    buffer: &'a Buffer<'a>,
    cause: Result<Difference<'a>, Refusal<'a>>,
}

/// Nothing if the two agree, or if the struct has an error of its own.
#[must_use]
pub const fn verdict<'a>(layout: &'static Layout, buffer: &'a Buffer<'a>) -> Option<Verdict<'a>> {
    let (field, cause) = match refusal::in_source(buffer) {
        Some(refusal) => (refusal.field(layout), Err(refusal)),
        None => match first_difference(layout, buffer) {
            Some(difference) => (difference.outermost, Ok(difference)),
            None => return None,
        },
    };
    if is_settled(layout, layout.members().len()) {
        Some(Verdict { field, layout, buffer, cause })
    } else {
        None
    }
}

/// Stops const evaluation, which makes the message a compile error at the caller.
#[track_caller]
#[expect(clippy::large_stack_arrays, clippy::missing_panics_doc, reason = "only the compiler runs it")]
pub const fn raise(verdict: &Verdict<'_>) -> ! {
    let mut bytes = [0; CAPACITY];
    let mut out = Writer::new(&mut bytes);
    match &verdict.cause {
        Ok(difference) => explain(&mut out, verdict.layout, verdict.buffer, difference),
        Err(refusal) => {
            out.format("`{}` cannot be checked: ", &[Piece::Str(verdict.layout.rust_name())]);
            refusal.write(&mut out, verdict.buffer);
        }
    }
    let len = out.len;
    if len > CAPACITY {
        let kept = whole_characters(&bytes, CAPACITY - CUT.len()).len();
        Writer::new(bytes.split_at_mut(kept).1).str(CUT);
        panic!("{}", whole_characters(&bytes, kept + CUT.len()));
    }
    panic!("{}", whole_characters(&bytes, len))
}
