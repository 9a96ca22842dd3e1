//! The constant buffer rule, as FXC and DXC apply it. Every offset in this crate comes from here.
//!
//! Sums saturate, so that an absurd size reaches the limit's check and not an overflow.

use crate::types::{Grid, Parts, Type};

/// The bytes in a register.
pub(crate) const REGISTER: usize = 16;

/// The most bytes that Direct3D binds as one constant buffer.
pub const MAX_SIZE: usize = 4096 * REGISTER;

/// The part of the rule that decided an offset.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    /// Nothing pads its own tail, so the member starts on the first free byte.
    Packed,
    /// A scalar or vector aligns to its scalar's size.
    Aligned(usize),
    /// A vector that would cross into the next register moves there.
    NoCrossing,
    /// An array, a struct and a matrix start a register.
    StartsRegister,
}

pub(crate) struct Placement {
    pub(crate) offset: usize,
    pub(crate) end: usize,
    pub(crate) rule: Rule,
}

/// All that the rule asks of a type, whether Rust or a shader declares it. A type ends on its last
/// scalar: neither the last element nor the last line is padded.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    pub(crate) size: usize,
    /// The size of one component, if this is a scalar or a vector.
    component: Option<usize>,
}

impl Footprint {
    #[inline]
    pub(crate) const fn of(ty: Type) -> Self {
        match ty.parts() {
            Parts::Lines(grid) => Self::of_lines(&grid),
            Parts::Elements { element, len, .. } => Self::of(element).times(len),
            Parts::Members(layout) => Self::of_struct(layout.end()),
        }
    }

    #[inline]
    pub(crate) const fn of_lines(grid: &Grid) -> Self {
        Self {
            size: offset_in_grid(grid, grid.lines.saturating_sub(1), grid.lanes),
            component: if grid.lines == 1 { Some(grid.scalar.size()) } else { None },
        }
    }

    #[inline]
    pub(crate) const fn of_struct(end: usize) -> Self {
        Self { size: end, component: None }
    }

    /// An array of `len` of these.
    #[inline]
    pub(crate) const fn times(self, len: usize) -> Self {
        Self::of_struct(self.stride().saturating_mul(len.saturating_sub(1)).saturating_add(self.size))
    }

    /// Each array element starts a register.
    #[inline]
    pub(crate) const fn stride(self) -> usize {
        whole_registers(self.size)
    }

    /// Places a member, given the first free byte.
    pub(crate) const fn place(self, free: usize) -> Placement {
        let (offset, rule) = match self.component {
            Some(component) => {
                let aligned = round_up(free, component);
                if !aligned.is_multiple_of(REGISTER) && aligned % REGISTER + self.size > REGISTER {
                    (whole_registers(aligned), Rule::NoCrossing)
                } else {
                    (aligned, Rule::Aligned(component))
                }
            }
            None => (whole_registers(free), Rule::StartsRegister),
        };
        let rule = if offset == free { Rule::Packed } else { rule };
        Placement { offset, end: offset.saturating_add(self.size), rule }
    }
}

pub(crate) const fn place(free: usize, ty: Type) -> Placement {
    Footprint::of(ty).place(free)
}

#[inline]
pub(crate) const fn stride(element: Type) -> usize {
    Footprint::of(element).stride()
}

/// Each stored row or column starts a register, and its scalars are tight.
#[inline]
pub(crate) const fn offset_in_grid(grid: &Grid, line: usize, lane: usize) -> usize {
    line * REGISTER + lane * grid.scalar.size()
}

#[inline]
pub(crate) const fn whole_registers(bytes: usize) -> usize {
    round_up(bytes, REGISTER)
}

#[inline]
const fn round_up(bytes: usize, power_of_two: usize) -> usize {
    bytes.saturating_add(power_of_two - 1) & !(power_of_two - 1)
}
