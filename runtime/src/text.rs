//! Formatting that works in const evaluation, where `format!` does not.

use crate::layout::{Layout, Member};
use crate::types::{Kind, Shape, Type};

const CAPACITY: usize = 1024;

/// What a `{}` stands for.
#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    Str(&'a str),
    Number(usize),
    /// `Struct.field`.
    Field(&'a Layout, &'a Member),
    /// An HLSL type with its array lengths and without a matrix order.
    Hlsl(Type),
    /// The same after "a" or "an".
    Noun(Type),
}

/// A bounded string. What does not fit is cut at a character.
pub(crate) struct Text {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Text {
    pub(crate) const fn format(template: &str, pieces: &[Piece<'_>]) -> Self {
        let mut text = Self { bytes: [0; CAPACITY], len: 0 };
        let (mut rest, mut pieces) = (template.as_bytes(), pieces);
        loop {
            match (rest, pieces) {
                ([b'{', b'}', after @ ..], [piece, others @ ..]) => {
                    text.piece(*piece);
                    (rest, pieces) = (after, others);
                }
                ([byte, after @ ..], _) => {
                    text.byte(*byte);
                    rest = after;
                }
                ([], _) => return text,
            }
        }
    }

    pub(crate) const fn as_str(&self) -> &str {
        let mut bytes = self.bytes.split_at(self.len).0;
        loop {
            match str::from_utf8(bytes) {
                Ok(text) => return text,
                Err(cut) => bytes = bytes.split_at(cut.valid_up_to()).0,
            }
        }
    }

    const fn piece(&mut self, piece: Piece<'_>) {
        match piece {
            Piece::Str(text) => self.str(text),
            Piece::Number(number) => self.number(number),
            Piece::Field(layout, member) => {
                self.str(layout.rust_name());
                self.str(".");
                self.str(member.rust_name());
            }
            Piece::Hlsl(ty) => self.hlsl(ty),
            Piece::Noun(ty) => {
                self.str(match (ty.shape.innermost(), ty.hlsl().bytes[0]) {
                    (Shape::Struct(_), _) => "a struct ",
                    (_, b'i') => "an ",
                    _ => "a ",
                });
                self.hlsl(ty);
            }
        }
    }

    const fn hlsl(&mut self, mut ty: Type) {
        match ty.innermost().kind() {
            Kind::Scalar(scalar) => self.str(scalar.hlsl_name()),
            Kind::Vector { scalar, len } => {
                self.str(scalar.hlsl_name());
                self.number(len);
            }
            Kind::Matrix(matrix) => {
                self.str(matrix.scalar.hlsl_name());
                self.number(matrix.rows);
                self.str("x");
                self.number(matrix.columns);
            }
            Kind::Struct(layout) => self.str(layout.name()),
            Kind::Array { .. } => {}
        }
        while let Kind::Array { element, len, .. } = ty.kind() {
            self.str("[");
            self.number(len);
            self.str("]");
            ty = element;
        }
    }

    const fn number(&mut self, number: usize) {
        if number >= 10 {
            self.number(number / 10);
        }
        self.byte(b"0123456789"[number % 10]);
    }

    const fn str(&mut self, text: &str) {
        let mut rest = text.as_bytes();
        while let [byte, after @ ..] = rest {
            self.byte(*byte);
            rest = after;
        }
    }

    const fn byte(&mut self, byte: u8) {
        if self.len < CAPACITY {
            self.bytes[self.len] = byte;
            self.len += 1;
        }
    }
}

/// Stops const evaluation, which makes the message a compile error at the caller.
#[track_caller]
pub(crate) const fn refuse(template: &str, pieces: &[Piece<'_>]) -> ! {
    panic!("{}", Text::format(template, pieces).as_str())
}
