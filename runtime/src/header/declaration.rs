//! A struct as a header declares it: its name, and its members with any pads between them.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use crate::layout::rules::{self, REGISTER};
use crate::layout::{Argument, Layout, Member};
use crate::types::{Kind, Scalar, Type};

/// The struct's HLSL name. Each instance of a generic struct has its own: `Lights_8`.
pub(super) fn struct_name(layout: &Layout) -> String {
    let mut name = layout.name().to_string();
    for argument in layout.arguments.iter().filter(|_| layout.arguments_in_name) {
        name.push('_');
        name += &match *argument {
            Argument::Value(value) => value.to_string().replace('-', "minus"),
            Argument::Type(shape) => {
                let (element, lengths) = spelling(Type::plain(shape));
                element + &lengths.iter().map(|len| format!("_{len}")).collect::<Vec<_>>().concat()
            }
        };
    }
    name
}

/// The name of a type's element, with no matrix order, and its array lengths.
pub(super) fn spelling(mut ty: Type) -> (String, Vec<usize>) {
    let mut lengths = Vec::new();
    loop {
        match ty.kind() {
            Kind::Array { element, len, .. } => {
                lengths.push(len);
                ty = element;
            }
            Kind::Struct(layout) => return (struct_name(layout), lengths),
            _ => return (ty.hlsl().as_str().into(), lengths),
        }
    }
}

/// One line of a struct's body.
pub(super) enum Entry {
    Member(&'static Member),
    /// It stands for `pad_before` or `pad_to`.
    Pad(Pad),
}

/// A member that only takes up room.
#[derive(Clone, Copy)]
pub(super) struct Pad {
    pub(super) offset: usize,
    pub(super) scalar: Scalar,
    pub(super) lanes: usize,
    /// More than 1 makes it an array.
    pub(super) count: usize,
}

impl Pad {
    /// The largest pad between `free` and `target`. Whole registers come first and skip the rest
    /// of the current one, since SPIR-V would not put a pad in an array's tail as Direct3D does.
    fn between(free: usize, target: usize) -> Self {
        let (register, word) = (rules::whole_registers(free), free.next_multiple_of(4));
        if register + REGISTER <= target {
            Self { offset: register, scalar: Scalar::U32, lanes: 4, count: (target - register) / REGISTER }
        } else if word + 4 <= target {
            let end = target.min(rules::whole_registers(word + 1));
            Self { offset: word, scalar: Scalar::U32, lanes: (end - word) / 4, count: 1 }
        } else {
            Self { offset: free, scalar: Scalar::U16, lanes: 1, count: 1 }
        }
    }

    pub(super) fn size(self) -> usize {
        self.scalar.size() * self.lanes * self.count
    }
}

pub(super) fn entries(layout: &Layout) -> Vec<Entry> {
    let (mut entries, mut free) = (Vec::new(), 0);
    let pad = |entries: &mut Vec<Entry>, free: usize, target: usize| {
        let pad = Pad::between(free, target);
        entries.push(Entry::Pad(pad));
        pad.offset + pad.size()
    };
    for member in layout.members() {
        while rules::place(free, member.ty()).offset < member.offset() {
            free = pad(&mut entries, free, member.offset());
        }
        entries.push(Entry::Member(member));
        free = member.end();
    }
    while free < layout.end() {
        free = pad(&mut entries, free, layout.end());
    }
    entries
}
