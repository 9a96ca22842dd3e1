//! The types that give `pack()` its room on the stack.

#![doc(hidden)]

use crate::layout::Layout;
use crate::layout::rules::{self, MAX_SIZE, REGISTER};
use crate::types::Shape;

/// Room for `N` bytes, rounded up to `ALIGN`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Bytes<const N: usize, const ALIGN: usize>([<() as Unit<ALIGN>>::Aligned; 0], [u8; N])
where
    (): Unit<ALIGN>;

pub type Registers<const N: usize> = Bytes<N, REGISTER>;

pub trait Unit<const BYTES: usize> {
    type Aligned: Copy;
}

impl Unit<2> for () {
    type Aligned = u16;
}

impl Unit<4> for () {
    type Aligned = u32;
}

impl Unit<REGISTER> for () {
    type Aligned = Register;
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Register;

/// The storage that a struct needs. The checks refuse one over the limit, and a giant type would
/// add an error of its own.
#[must_use]
pub const fn room(layout: &Layout) -> usize {
    capped(layout.size())
}

/// No less than a struct takes under any layout that is not bounded by a small limit.
#[must_use]
pub const fn room_in_any_layout(layout: &Layout) -> usize {
    let (mut members, mut room) = (layout.members(), 0);
    while let [member, rest @ ..] = members {
        room += rules::whole_registers(capped(member.pad_before)) + shape_room(member.ty.shape);
        members = rest;
    }
    capped(match layout.pad_to {
        Some(end) if end > room => rules::whole_registers(end),
        _ => room,
    })
}

/// The same for any field.
#[must_use]
pub const fn shape_room(shape: &Shape) -> usize {
    match shape {
        Shape::Vector(grid) => rules::whole_registers(grid.lanes * grid.scalar.size()),
        Shape::Matrix { .. } => 4 * REGISTER,
        Shape::Array { element, len, .. } => capped(shape_room(element).saturating_mul(*len)),
        Shape::Struct(layout) => room_in_any_layout(layout),
        Shape::Scalar(_) | Shape::Enumeration(_) | Shape::Unsupported => REGISTER,
    }
}

const fn capped(bytes: usize) -> usize {
    if bytes < MAX_SIZE { bytes } else { MAX_SIZE }
}
