//! Integer expressions, for `#if` and for array lengths alike.

use super::builtin;
use super::cursor::{Cursor, Path};
use super::error::Result;
use super::limits::NESTING;
use super::token::{Kind, SCOPE};
use crate::{Element, Scalar};

#[derive(Clone, Copy)]
pub(super) struct Integer {
    /// None after an overflow or a division by zero, which is no fault in a branch not taken.
    number: Option<i128>,
    unsigned: bool,
}

/// What an expression's names mean.
pub(super) trait Context {
    /// The width of the arithmetic.
    const BITS: u32;
    /// Whether a literal is unsigned without saying so.
    const ALL_UNSIGNED: bool = false;

    /// The value of `path`, which `cursor` has just passed, met `depth` levels down.
    fn value(&mut self, path: &Path, cursor: &mut Cursor<'_>, depth: usize) -> Result<Integer>;
}

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

impl Integer {
    pub(super) fn signed(number: impl Into<i128>) -> Self {
        Self { number: Some(number.into()), unsigned: false }
    }

    /// As a value of `scalar`, if that is an integer type that keeps it in 32-bit arithmetic.
    pub(super) fn cast(self, scalar: Scalar) -> Option<Self> {
        let small = self.number.is_some_and(|number| (0..=i16::MAX.into()).contains(&number));
        match scalar {
            Scalar::Bool => Some(self.truth()),
            Scalar::I32 | Scalar::U32 => Some(Self::fitted(self.number, scalar == Scalar::U32, 32)),
            Scalar::I16 | Scalar::U16 | Scalar::I64 | Scalar::U64 if small => {
                Some(Self { unsigned: false, ..self })
            }
            _ => None,
        }
    }

    pub(super) fn plus(self, steps: usize) -> Self {
        Self::fitted(self.number.map(|number| number + steps as i128), self.unsigned, 32)
    }

    pub(super) fn number(self, cursor: &Cursor<'_>) -> Result<i128> {
        self.number.ok_or_else(|| cursor.error("this expression overflows, or divides by zero"))
    }

    fn fitted(number: Option<i128>, unsigned: bool, bits: u32) -> Self {
        let half = 1 << (bits - 1);
        let number = match number {
            Some(number) if unsigned => Some(number.rem_euclid(2 * half)),
            _ => number.filter(|number| (-half..half).contains(number)),
        };
        Self { number, unsigned }
    }

    fn truth(self) -> Self {
        Self { number: self.number.map(|number| (number != 0).into()), unsigned: false }
    }

    fn combine(self, operator: &str, other: Self, bits: u32) -> Self {
        match (operator, self.truth().number) {
            ("||", Some(0)) | ("&&", Some(1)) => return other.truth(),
            ("||" | "&&", _) => return self.truth(),
            _ => {}
        }
        let is_shift = matches!(operator, "<<" | ">>");
        let unsigned = self.unsigned || (other.unsigned && !is_shift);
        let [Some(a), Some(b)] = [self, other].map(|side| Self::fitted(side.number, unsigned, bits).number)
        else {
            return Self { number: None, unsigned };
        };
        let number = match operator {
            "==" => return Self::signed(a == b),
            "!=" => return Self::signed(a != b),
            "<" => return Self::signed(a < b),
            ">" => return Self::signed(a > b),
            "<=" => return Self::signed(a <= b),
            ">=" => return Self::signed(a >= b),
            _ if is_shift && !(0..bits.into()).contains(&b) => None,
            "<<" => Some(a << b),
            ">>" => Some(a >> b),
            "|" => Some(a | b),
            "^" => Some(a ^ b),
            "&" => Some(a & b),
            "+" => Some(a + b),
            "-" => Some(a - b),
            "*" => Some(a.wrapping_mul(b)),
            "/" => a.checked_div(b),
            "%" => a.checked_rem(b),
            "min" => Some(a.min(b)),
            _ => Some(a.max(b)),
        };
        Self::fitted(number, unsigned, bits)
    }
}

/// The value of all that is left in `cursor`.
pub(super) fn evaluate(mut cursor: Cursor<'_>, context: &mut impl Context, depth: usize) -> Result<Integer> {
    let value = conditional(&mut cursor, context, depth)?;
    if cursor.rest.is_empty() { Ok(value) } else { Err(cursor.expected("an operator")) }
}

fn conditional<C: Context>(cursor: &mut Cursor<'_>, context: &mut C, depth: usize) -> Result<Integer> {
    let condition = binary(cursor, context, 0, depth)?;
    if !cursor.eat(b'?') {
        return Ok(condition);
    }
    let yes = conditional(cursor, context, depth + 1)?;
    cursor.expect(b':')?;
    let no = conditional(cursor, context, depth + 1)?;
    let chosen = condition.number.and_then(|condition| if condition == 0 { no.number } else { yes.number });
    Ok(Integer::fitted(chosen, yes.unsigned || no.unsigned, C::BITS))
}

fn binary<C: Context>(
    cursor: &mut Cursor<'_>,
    context: &mut C,
    loosest: usize,
    depth: usize,
) -> Result<Integer> {
    let mut value = operand(cursor, context, depth)?;
    while let Some((operator, level)) = next_operator(cursor).filter(|(_, level)| *level >= loosest) {
        cursor.take(operator.len());
        value = value.combine(operator, binary(cursor, context, level + 1, depth + 1)?, C::BITS);
    }
    Ok(value)
}

/// The lexer leaves an operator as one token for each character.
fn next_operator(cursor: &Cursor<'_>) -> Option<(&'static str, usize)> {
    let all =
        OPERATORS.iter().enumerate().flat_map(|(level, each)| each.iter().map(move |one| (*one, level)));
    all.filter(|(operator, _)| {
        let marks = cursor.rest.get(..operator.len());
        marks.is_some_and(|marks| marks.iter().zip(operator.bytes()).all(|(token, mark)| token.is(mark)))
    })
    .max_by_key(|(operator, _)| operator.len())
}

fn operand<C: Context>(cursor: &mut Cursor<'_>, context: &mut C, depth: usize) -> Result<Integer> {
    if depth > NESTING {
        return Err(
            cursor.error(format!("this expression is over the limit of {NESTING} levels. Simplify it"))
        );
    }
    let depth = depth + 1;
    if let Some(scalar) = take_cast(cursor) {
        let value = operand(cursor, context, depth)?.cast(scalar);
        return value.ok_or_else(|| cursor.error("only casts to `int`, `uint` and `bool` are followed"));
    }
    match cursor.rest.first().map(|token| token.kind) {
        Some(Kind::Punct(b'(')) => {
            cursor.take(1);
            let value = conditional(cursor, context, depth)?;
            cursor.expect(b')').map(|()| value)
        }
        Some(Kind::Punct(mark @ (b'+' | b'-' | b'~' | b'!'))) => {
            cursor.take(1);
            let value = operand(cursor, context, depth)?;
            Ok(match mark {
                b'+' => value,
                b'-' => Integer::signed(0).combine("-", value, C::BITS),
                b'~' => Integer::signed(-1).combine("^", value, C::BITS),
                _ => Integer::signed(0).combine("==", value, C::BITS),
            })
        }
        Some(Kind::Number) => {
            let value = literal(cursor.peek(0), C::BITS).ok_or_else(|| cursor.expected("an integer"))?;
            // DXC takes such a literal for a signed one of 64 bits.
            if C::BITS == 32 && !C::ALL_UNSIGNED && value.unsigned && !cursor.peek(0).contains(['u', 'U']) {
                return Err(
                    cursor.error(format!("`{:.80}` is too large for an `int`. Add `u`", cursor.peek(0)))
                );
            }
            cursor.take(1);
            Ok(Integer { unsigned: value.unsigned || C::ALL_UNSIGNED, ..value })
        }
        Some(Kind::Word) if matches!((cursor.peek(0), cursor.peek(1)), ("min" | "max", "(")) => {
            let function = cursor.peek(0);
            cursor.take(2);
            let first = conditional(cursor, context, depth)?;
            cursor.expect(b',')?;
            let value = first.combine(function, conditional(cursor, context, depth)?, C::BITS);
            cursor.expect(b')').map(|()| value)
        }
        Some(Kind::Word | Kind::Punct(SCOPE)) => context.value(&cursor.path()?, cursor, depth),
        _ => Err(cursor.expected("an integer")),
    }
}

/// Takes `(uint)`, or the `uint` of `uint(`.
fn take_cast(cursor: &mut Cursor<'_>) -> Option<Scalar> {
    let (name, tokens) = match [0, 1, 2].map(|ahead| cursor.peek(ahead)) {
        ["(", "unsigned", "int"] if cursor.peek(3) == ")" => ("uint", 4),
        ["(", name, ")"] => (name, 3),
        [name, "(", _] => (name, 1),
        _ => return None,
    };
    let Element::Vector(scalar, 1) = builtin::element(name, None)?.ok()? else { return None };
    cursor.take(tokens);
    Some(scalar)
}

pub(super) fn is_wide_literal(text: &str) -> bool {
    literal(text, 32).is_some_and(|value| value.number.is_none() || text.contains(['l', 'L']))
}

fn literal(text: &str, bits: u32) -> Option<Integer> {
    let text = text.to_ascii_lowercase();
    let digits = text.trim_end_matches(['u', 'l']);
    let number = match digits.as_bytes() {
        [b'0', b'x', ..] => u64::from_str_radix(&digits[2..], 16),
        [b'0', b'b', ..] => u64::from_str_radix(&digits[2..], 2),
        [b'0', ..] => u64::from_str_radix(digits, 8),
        _ => digits.parse(),
    };
    let number = i128::from(number.ok()?);
    let unsigned = text.contains('u') || number >> (bits - 1) != 0;
    Some(Integer { number: (number >> bits == 0).then_some(number), unsigned })
}
