//! Formatting that works in const evaluation, where `format!` does not.

use crate::layout::{Layout, Member};
use crate::types::{Kind, Scalar, Shape, Type};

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

/// A sentence or two. What does not fit is cut at a character.
pub(crate) struct Text {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Text {
    pub(crate) const fn format(template: &str, pieces: &[Piece<'_>]) -> Self {
        let mut bytes = [0; CAPACITY];
        let mut writer = Writer::new(&mut bytes);
        writer.format(template, pieces);
        let len = writer.len;
        Self { bytes, len }
    }

    pub(crate) const fn as_str(&self) -> &str {
        whole_characters(&self.bytes, self.len)
    }
}

/// Fills a buffer, and counts on past its end.
pub(crate) struct Writer<'a> {
    bytes: &'a mut [u8],
    pub(crate) len: usize,
}

impl<'a> Writer<'a> {
    pub(crate) const fn new(bytes: &'a mut [u8]) -> Self {
        Self { bytes, len: 0 }
    }

    pub(crate) const fn format(&mut self, template: &str, mut pieces: &[Piece<'_>]) {
        let mut rest = template.as_bytes();
        loop {
            match (rest, pieces) {
                ([b'{', b'}', after @ ..], [piece, others @ ..]) => {
                    self.piece(*piece);
                    (rest, pieces) = (after, others);
                }
                ([byte, after @ ..], _) => {
                    self.byte(*byte);
                    rest = after;
                }
                ([], _) => return,
            }
        }
    }

    pub(crate) const fn str(&mut self, text: &str) {
        self.format(text, &[]);
    }

    /// `float`, or `float3`.
    pub(crate) const fn vector(&mut self, scalar: Scalar, len: usize) {
        self.str(scalar.hlsl_name());
        if len > 1 {
            self.number(len);
        }
    }

    /// `float3x4`.
    pub(crate) const fn matrix(&mut self, scalar: Scalar, rows: usize, columns: usize) {
        self.format(
            "{}{}x{}",
            &[Piece::Str(scalar.hlsl_name()), Piece::Number(rows), Piece::Number(columns)],
        );
    }

    /// The HLSL type under any array dimensions, without a matrix order.
    pub(crate) const fn element(&mut self, ty: Type) {
        match ty.innermost().kind() {
            Kind::Scalar(scalar) => self.vector(scalar, 1),
            Kind::Vector { scalar, len } => self.vector(scalar, len),
            Kind::Matrix(matrix) => self.matrix(matrix.scalar, matrix.rows, matrix.columns),
            Kind::Struct(layout) => self.str(layout.name()),
            Kind::Array { .. } => {}
        }
    }

    /// `[2][3]`.
    pub(crate) const fn lengths(&mut self, mut ty: Type) {
        while let Kind::Array { element, len, .. } = ty.kind() {
            self.format("[{}]", &[Piece::Number(len)]);
            ty = element;
        }
    }

    const fn piece(&mut self, piece: Piece<'_>) {
        match piece {
            Piece::Str(text) => self.str(text),
            Piece::Number(number) => self.number(number),
            Piece::Field(layout, member) => {
                self.format("{}.{}", &[Piece::Str(layout.rust_name()), Piece::Str(member.rust_name())]);
            }
            Piece::Hlsl(ty) => {
                self.element(ty);
                self.lengths(ty);
            }
            Piece::Noun(ty) => {
                self.str(match (ty.shape.innermost(), ty.hlsl().bytes[0]) {
                    (Shape::Struct(_), _) => "a struct ",
                    (_, b'i') => "an ",
                    _ => "a ",
                });
                self.piece(Piece::Hlsl(ty));
            }
        }
    }

    const fn number(&mut self, number: usize) {
        if number >= 10 {
            self.number(number / 10);
        }
        self.byte(b"0123456789"[number % 10]);
    }

    const fn byte(&mut self, byte: u8) {
        if self.len < self.bytes.len() {
            self.bytes[self.len] = byte;
        }
        self.len += 1;
    }
}

/// The text that a `Writer` left in `bytes` when it had counted to `len`.
pub(crate) const fn whole_characters(bytes: &[u8], len: usize) -> &str {
    let mut bytes = if len < bytes.len() { bytes.split_at(len).0 } else { bytes };
    loop {
        match str::from_utf8(bytes) {
            Ok(text) => return text,
            Err(cut) => bytes = bytes.split_at(cut.valid_up_to()).0,
        }
    }
}

/// Stops const evaluation, which makes the message a compile error at the caller.
#[track_caller]
pub(crate) const fn refuse(template: &str, pieces: &[Piece<'_>]) -> ! {
    panic!("{}", Text::format(template, pieces).as_str())
}
