//! A hash of all that a shader can see of a struct. Docs and Rust's own offsets are left out.
//!
//! Checked-in headers hold these values, so the hash of a given layout must never change.

use super::{Argument, Layout};
use crate::types::{Convention, Kind, Shape, Type};

/// A multiply-and-fold hash with the constants of FNV-1a, since `core::hash` cannot run in const evaluation.
#[derive(Clone, Copy)]
pub(crate) struct Fingerprint(pub(crate) u64);

impl Fingerprint {
    pub(crate) const START: Self = Self(0xcbf2_9ce4_8422_2325);

    pub(crate) const fn of(layout: &Layout) -> Self {
        let mut hash = Self::START.text(layout.name()).number(layout.end());
        hash = hash.text(layout.kind().name()).word(layout.start_register as u64);
        let mut members = layout.members();
        while let [member, rest @ ..] = members {
            hash = hash.text(member.name()).number(member.offset()).ty(member.ty());
            members = rest;
        }
        hash
    }

    /// Tells the instances of a generic struct apart. A struct among the arguments counts by its
    /// name, so that an instance stays the same one when that struct's fields differ.
    pub(crate) const fn of_arguments(layout: &Layout) -> Self {
        let (mut hash, mut arguments) = (Self::START, layout.arguments);
        while let [argument, rest @ ..] = arguments {
            hash = match *argument {
                Argument::Type(shape) => hash.argument(Type::plain(shape)),
                Argument::Value(value) => hash.bytes(&value.to_le_bytes()),
            };
            arguments = rest;
        }
        hash
    }

    pub(crate) const fn text(self, text: &str) -> Self {
        self.bytes(text.as_bytes()).word(0)
    }

    pub(crate) const fn number(self, number: usize) -> Self {
        self.word(number as u64)
    }

    pub(crate) const fn word(self, word: u64) -> Self {
        let product = (self.0 ^ word).wrapping_mul(0x0100_0000_01b3);
        // A product only carries upwards; this lets a word's high bits reach the low ones.
        Self(product ^ (product >> 32))
    }

    pub(crate) const fn bytes(mut self, mut bytes: &[u8]) -> Self {
        while let [byte, rest @ ..] = bytes {
            self = self.word(*byte as u64);
            bytes = rest;
        }
        self
    }

    const fn argument(self, ty: Type) -> Self {
        match ty.kind() {
            Kind::Array { element, len, .. } => self.number(len).argument(element),
            Kind::Struct(layout) => self.text(layout.rust_name()).word(Self::of_arguments(layout).0),
            _ => self.ty(ty),
        }
    }

    const fn ty(self, ty: Type) -> Self {
        match ty.kind() {
            Kind::Scalar(scalar) => {
                let mut hash = self.text(scalar.hlsl_name());
                let mut values = if let Shape::Enumeration(named) = ty.shape { named.values } else { &[] };
                while let [(name, value), rest @ ..] = values {
                    (hash, values) = (hash.text(name).word(*value as u64), rest);
                }
                hash
            }
            Kind::Vector { scalar, len } => self.text(scalar.hlsl_name()).number(len),
            Kind::Matrix(matrix) => {
                let convention = match matrix.convention {
                    None => 0,
                    Some(Convention::RowVectors) => 1,
                    Some(Convention::ColumnVectors) => 2,
                };
                let named = self.text(matrix.order.keyword()).text(matrix.scalar.hlsl_name());
                named.number(matrix.rows).number(matrix.columns).number(convention)
            }
            Kind::Array { element, len, .. } => self.text("[").number(len).ty(element),
            Kind::Struct(layout) => self.word(Self::of(layout).0),
        }
    }
}
