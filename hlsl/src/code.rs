//! A member's facts as a few bytes, in which form the derive hands them to const evaluation: rustc
//! takes five times as long over an expression that spells them out.

use crate::{Element, Facts, Order, Scalar, Twin};

/// Each in the order of its declaration.
const SCALARS: [Scalar; 10] = {
    use Scalar::{Bool, F16, F32, F64, I16, I32, I64, U16, U32, U64};
    [F32, I32, U32, Bool, F64, I64, U64, I16, U16, F16]
};
const ORDERS: [Order; 2] = [Order::RowMajor, Order::ColumnMajor];
const TWINS: [Twin; 5] =
    [Twin::Named, Twin::NamedExactly, Twin::NamedSinceUsed, Twin::Unnamed, Twin::Optional];

const VECTOR: u8 = 0;
const MATRIX: u8 = 1;
const STRUCT: u8 = 2;
const LENGTHS: u8 = 3;
const TWIN: u8 = 4;
const ORDER_BY_FLAG: u8 = 5;
const OR_SCALAR: u8 = 6;
const OFFSET: u8 = 7;
const VULKAN_OFFSET: u8 = 8;

/// Each member is any number of particulars and then its element. Each of those is a tag and its small
/// operands in `bytes`, and its large ones in `numbers`.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    /// Tags and small operands.
    pub bytes: &'a [u8],
    /// Lengths, offsets and indices.
    pub numbers: &'a [usize],
}

/// Appends a member of a shader's source to the two parts of a [`Code`].
#[cfg(feature = "std")]
#[expect(clippy::cast_possible_truncation, reason = "a vector or a matrix has at most 4 components each way")]
pub fn encode(facts: &Facts, lengths: &[usize], bytes: &mut Vec<u8>, numbers: &mut Vec<usize>) {
    if !lengths.is_empty() {
        bytes.push(LENGTHS);
        numbers.extend([lengths.len()].iter().chain(lengths));
    }
    if facts.twin != Twin::Named {
        bytes.extend([TWIN, facts.twin as u8]);
    }
    bytes.extend(facts.order_by_flag.then_some(ORDER_BY_FLAG));
    bytes.extend(facts.or_scalar.into_iter().flat_map(|scalar| [OR_SCALAR, scalar as u8]));
    for (tag, offset) in [(OFFSET, facts.offset), (VULKAN_OFFSET, facts.vulkan_offset)] {
        bytes.extend(offset.map(|_| tag));
        numbers.extend(offset);
    }
    match facts.element {
        Element::Vector(scalar, len) => bytes.extend([VECTOR, scalar as u8, len as u8]),
        Element::Matrix(scalar, rows, columns, order) => {
            bytes.extend([MATRIX, scalar as u8, rows as u8, columns as u8, order as u8]);
        }
        Element::Struct(index) => {
            bytes.push(STRUCT);
            numbers.push(index);
        }
    }
}

impl<'a> Code<'a> {
    /// Takes the next member, and overwrites what is particular to it.
    ///
    /// # Panics
    ///
    /// If `encode` did not write it.
    pub const fn take(&mut self, facts: &mut Facts, lengths: &mut &'a [usize]) {
        facts.element = loop {
            match self.bytes {
                [VECTOR, scalar, len, rest @ ..] => {
                    self.bytes = rest;
                    break Element::Vector(SCALARS[*scalar as usize], *len as usize);
                }
                [MATRIX, scalar, rows, columns, order, rest @ ..] => {
                    self.bytes = rest;
                    let (scalar, order) = (SCALARS[*scalar as usize], ORDERS[*order as usize]);
                    break Element::Matrix(scalar, *rows as usize, *columns as usize, order);
                }
                [STRUCT, rest @ ..] => {
                    self.bytes = rest;
                    break Element::Struct(self.number());
                }
                [LENGTHS, rest @ ..] => {
                    let count = self.number();
                    (self.bytes, (*lengths, self.numbers)) = (rest, self.numbers.split_at(count));
                }
                [TWIN, twin, rest @ ..] => (self.bytes, facts.twin) = (rest, TWINS[*twin as usize]),
                [ORDER_BY_FLAG, rest @ ..] => (self.bytes, facts.order_by_flag) = (rest, true),
                [OR_SCALAR, scalar, rest @ ..] => {
                    (self.bytes, facts.or_scalar) = (rest, Some(SCALARS[*scalar as usize]));
                }
                [OFFSET, rest @ ..] => (self.bytes, facts.offset) = (rest, Some(self.number())),
                [VULKAN_OFFSET, rest @ ..] => (self.bytes, facts.vulkan_offset) = (rest, Some(self.number())),
                _ => panic!("the derive wrote no such code"),
            }
        };
    }

    const fn number(&mut self) -> usize {
        let [number, rest @ ..] = self.numbers else { panic!("the derive wrote too few numbers") };
        self.numbers = rest;
        *number
    }
}

// `encode` casts, and `take` looks up.
const _: () = {
    let mut index = 0;
    while index < SCALARS.len() {
        assert!(SCALARS[index] as usize == index);
        assert!(index >= TWINS.len() || TWINS[index] as usize == index);
        assert!(index >= ORDERS.len() || ORDERS[index] as usize == index);
        index += 1;
    }
};
