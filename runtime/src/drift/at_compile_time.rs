//! What `#[gpu(matches)]` expands to.

use gpu_constants_hlsl::{Code, Element, Facts, Form, LayoutKind, Reading};

use super::compare::{Verdict, agrees_unplaced, twin_of, verdict};
use super::explain::explain;
use super::{Buffer, Member, Struct};
use crate::check::is_settled;
use crate::layout::Layout;
use crate::text::{Piece, Writer, whole_characters};

/// Room for a struct of some hundreds of fields.
const CAPACITY: usize = 32 << 10;

const CUT: &str = "\n(cut short: `Shader::rust_struct` gives all of it)";

/// Members from their names and their [`Code`].
#[must_use]
pub const fn members<const N: usize>(
    names: [&'static str; N],
    bytes: &'static [u8],
    numbers: &'static [usize],
) -> [Member<'static>; N] {
    const BLANK: Member<'_> = Member::new("", "", "", &[], Facts::of(Element::Struct(0)));
    let (mut members, mut code, mut index) = ([BLANK; N], Code { bytes, numbers }, 0);
    while index < N {
        let member = &mut members[index];
        member.name = names[index];
        code.take(&mut member.facts, &mut member.lengths);
        index += 1;
    }
    members
}

/// Gives each member its Rust name and its place, which only an error needs, from `labels`, where
/// each of those ends in a zero byte.
const fn label<'a>(mut structs: &mut [Struct<'a>], mut labels: &'a str) {
    const fn take<'a>(labels: &mut &'a str) -> &'a str {
        let (bytes, mut len) = (labels.as_bytes(), 0);
        while bytes[len] != 0 {
            len += 1;
        }
        let (label, rest) = labels.split_at(len);
        *labels = rest.split_at(1).1;
        label
    }
    while let [each, rest @ ..] = structs {
        let mut members = &mut *each.members;
        while let [member, after @ ..] = members {
            (member.rust_name, member.place) = (take(&mut labels), take(&mut labels));
            members = after;
        }
        structs = rest;
    }
}

/// A compile error that is yet to be raised, so that it can have the field's span.
pub struct Fault {
    /// The index of the field, or the number of fields.
    field: usize,
    bytes: [u8; CAPACITY],
    len: usize,
}

/// Nothing if the two agree, or if the struct has an error of its own.
#[must_use]
pub const fn fault<'a>(
    layout: &'static Layout,
    reading: Reading,
    title: &'a str,
    attribute: &'a str,
    labels: &'a str,
    structs: &'a mut [Struct<'a>],
) -> Option<Fault> {
    // The commonest case is spared all that follows.
    if matches!((reading.layout, reading.form), (LayoutKind::Cbuffer, Form::Source))
        && agrees_unplaced(layout, structs)
    {
        return None;
    }
    label(structs, labels);
    let buffer = Buffer::new(title, attribute, reading, structs, Some(layout));
    match verdict(layout, &buffer) {
        Some(verdict) if is_settled(layout, layout.members().len()) => {
            Some(Fault::new(layout, &buffer, &verdict))
        }
        _ => None,
    }
}

impl Fault {
    #[expect(clippy::large_stack_arrays, reason = "only the compiler runs it")]
    const fn new(layout: &Layout, buffer: &Buffer<'_>, verdict: &Verdict<'_>) -> Self {
        let mut bytes = [0; CAPACITY];
        let mut out = Writer::new(&mut bytes);
        let field = match verdict {
            Verdict::Refused(refusal) => {
                out.format("`{}` cannot be checked: ", &[Piece::Str(layout.rust_name())]);
                refusal.write(&mut out, buffer);
                twin_of(refusal.member, layout)
            }
            Verdict::Differs(difference) => {
                explain(&mut out, layout, buffer, difference);
                difference.outermost
            }
        };
        let mut len = out.len;
        if len > CAPACITY {
            let kept = whole_characters(&bytes, CAPACITY - CUT.len()).len();
            Writer::new(bytes.split_at_mut(kept).1).str(CUT);
            len = kept + CUT.len();
        }
        Self { field, bytes, len }
    }
}

#[doc(hidden)]
impl Layout {
    /// Leaves the first `fault` for `check` to raise.
    #[must_use]
    pub const fn with_fault(mut self, fault: &'static Option<Fault>) -> Self {
        if let (None, Some(Fault { field, bytes, len })) = (self.fault, fault) {
            self.fault = Some((*field, whole_characters(bytes, *len)));
        }
        self
    }
}
