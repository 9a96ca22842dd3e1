//! What `#[gpu(matches)]` expands to.

use gpu_constants_hlsl::{Element, Facts, Form};

use super::compare::{Difference, first_difference, twin_of};
use super::explain::explain;
use super::refusal::{self, Refusal};
use super::{Buffer, Member, Struct};
use crate::check::is_settled;
use crate::layout::Layout;
use crate::text::{Piece, Writer, whole_characters};

/// Room for a struct of some hundreds of fields.
const CAPACITY: usize = 32 << 10;

const CUT: &str = "\n(cut short: `Shader::rust_struct` gives all of it)";

/// Members from their names, Rust names, places and types, and then from the index, the lengths and
/// the facts of those that have more. rustc checks tuples much faster than calls.
#[must_use]
pub const fn members<'a, const N: usize>(
    plain: [(&'a str, &'a str, &'a str, Element); N],
    mut particulars: &[(usize, &'a [usize], Facts)],
) -> [Member<'a>; N] {
    let (mut members, mut index) =
        ([const { Member::new("", "", "", &[], Facts::of(Element::Struct(0))) }; N], 0);
    while index < N {
        let member = &mut members[index];
        (member.name, member.rust_name, member.place, member.facts.element) = plain[index];
        index += 1;
    }
    while let [(index, lengths, facts), rest @ ..] = particulars {
        (members[*index].lengths, members[*index].facts) = (lengths, *facts);
        particulars = rest;
    }
    members
}

/// A compile error that is yet to be raised, so that the derive can give it the field's span.
pub struct Verdict<'a> {
    /// The index of the field at fault, or a larger number if it is the struct as a whole.
    pub field: usize,
    layout: &'a Layout,
    buffer: Buffer<'a>,
    cause: Result<Difference, Refusal<'a>>,
}

/// Nothing if the two agree, or if the struct has an error of its own.
#[must_use]
pub const fn verdict<'a>(
    layout: &'static Layout,
    title: &'a str,
    attribute: &'a str,
    structs: &'a mut [Struct<'a>],
) -> Option<Verdict<'a>> {
    let Some(difference) = first_difference(layout, structs, Form::Source) else { return None };
    if !is_settled(layout, layout.members().len()) {
        return None;
    }
    let buffer = Buffer::new(title, attribute, Form::Source, structs);
    let (field, cause) = match refusal::in_source(&buffer) {
        Some(refusal) => (twin_of(refusal.member, layout), Err(refusal)),
        None => (difference.outermost, Ok(difference)),
    };
    Some(Verdict { field, layout, buffer, cause })
}

/// Stops const evaluation, which makes the message a compile error at the caller.
#[track_caller]
#[expect(clippy::large_stack_arrays, clippy::missing_panics_doc, reason = "only the compiler runs it")]
pub const fn raise(verdict: &Verdict<'_>) -> ! {
    let mut bytes = [0; CAPACITY];
    let mut out = Writer::new(&mut bytes);
    match &verdict.cause {
        Ok(difference) => explain(&mut out, verdict.layout, &verdict.buffer, difference),
        Err(refusal) => {
            out.format("`{}` cannot be checked: ", &[Piece::Str(verdict.layout.rust_name())]);
            refusal.write(&mut out, &verdict.buffer);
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
