//! The names of types in a header.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use crate::layout::{Argument, Layout};
use crate::types::{Kind, Shape, Type};

/// The struct's HLSL name. Each instance of a generic struct has its own: `Lights_8`.
pub(super) fn struct_name(layout: &Layout) -> String {
    let mut name = layout.name().to_string();
    for argument in layout.arguments.iter().filter(|_| layout.arguments_in_name) {
        name.push('_');
        name += &match *argument {
            Argument::Value(value) => value.to_string().replace('-', "minus"),
            Argument::Type(shape) => {
                let (mut element, lengths) = spelling(Type::plain(shape));
                if let Shape::Enumeration(named) = shape.innermost() {
                    element = named.name.into();
                }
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
