//! Where each layout puts things. Every offset in this crate comes from here.
//!
//! Sums saturate, so that an absurd size reaches the limit's check and not an overflow.

use crate::types::{Grid, LayoutKind, Parts, Type};

/// The bytes in a register.
pub(crate) const REGISTER: usize = 16;

/// The most bytes that Direct3D binds as one constant buffer, and that any layout holds.
pub const MAX_SIZE: usize = 4096 * REGISTER;

/// A way to place members. Under each, a matrix is an array of its stored rows or columns.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    /// Direct3D's constant buffers: arrays, their elements and structs start a register, a vector
    /// does not cross one, and nothing pads its own tail.
    Cbuffer,
    /// As in C: everything aligns to its widest scalar, and pads its tail to that.
    C,
    /// A vector aligns to its size, counting three lanes as four. Arrays, their elements and structs
    /// align to a register at the least, and pad their tails.
    Std140,
    /// What `dxc -spirv` gives a uniform buffer: std140, but a lone vector is placed as in `Cbuffer`.
    #[cfg_attr(
        not(any(feature = "std", feature = "matches")),
        expect(dead_code, reason = "no struct is packed by it")
    )]
    Relaxed140,
    /// What it gives storage buffers and push constants: the same, less the rounding to registers.
    Relaxed430,
    /// Direct3D 9: everything starts a register.
    Registers,
}

impl Rule {
    #[inline]
    pub(crate) const fn of(kind: LayoutKind) -> Self {
        match kind {
            LayoutKind::Cbuffer | LayoutKind::RootConstants => Self::Cbuffer,
            LayoutKind::Structured | LayoutKind::WebGl => Self::C,
            LayoutKind::Portable => Self::Std140,
            LayoutKind::PushConstants => Self::Relaxed430,
            LayoutKind::D3d9 => Self::Registers,
        }
    }

    /// What an array, an element or a struct aligns to, given the most that anything in it does.
    #[inline]
    const fn aggregate_alignment(self, within: usize) -> usize {
        match self {
            Self::C | Self::Relaxed430 => within,
            _ if within > REGISTER => within,
            _ => REGISTER,
        }
    }
}

/// The part of the rule that decided an offset.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    /// The member starts on the first free byte.
    Packed,
    Aligned(usize),
    /// A vector that would cross into the next register moves there.
    NoCrossing,
    /// An array, a struct or a matrix starts a register.
    StartsRegister,
}

pub(crate) struct Placement {
    pub(crate) offset: usize,
    pub(crate) end: usize,
    pub(crate) reason: Reason,
}

/// All that a rule asks of a type, whether Rust or a shader declares it.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    rule: Rule,
    /// Up to where the next member may start.
    pub(crate) size: usize,
    /// What it raises the alignment of its array or struct to.
    pub(crate) alignment: usize,
    /// The size of one component, if this is a scalar or a vector.
    component: Option<usize>,
}

impl Footprint {
    #[inline]
    pub(crate) const fn of(ty: Type) -> Self {
        match ty.parts() {
            Parts::Lines(grid) => Self::of_lines(Rule::of(ty.options.kind), &grid),
            Parts::Elements { element, len, .. } => Self::of(element).times(len),
            Parts::Members(layout) => layout.footprint(),
        }
    }

    #[inline]
    pub(crate) const fn of_lines(rule: Rule, grid: &Grid) -> Self {
        let line = Self::of_vector(rule, grid.scalar.size(), grid.lanes);
        if grid.lines == 1 { line } else { line.times(grid.lines) }
    }

    #[inline]
    pub(crate) const fn of_vector(rule: Rule, component: usize, lanes: usize) -> Self {
        let alignment = match rule {
            Rule::Cbuffer | Rule::C => component,
            Rule::Registers => REGISTER,
            Rule::Std140 | Rule::Relaxed140 | Rule::Relaxed430 => component * lanes.next_power_of_two(),
        };
        Self { rule, size: component * lanes, alignment, component: Some(component) }
    }

    /// A struct or an array whose contents end at `end`, and align to `alignment` at the most.
    #[inline]
    pub(crate) const fn of_struct(rule: Rule, end: usize, alignment: usize) -> Self {
        let alignment = rule.aggregate_alignment(alignment);
        let size = if matches!(rule, Rule::Cbuffer) { end } else { round_up(end, alignment) };
        Self { rule, size, alignment, component: None }
    }

    /// An array of `len` of these.
    #[inline]
    pub(crate) const fn times(self, len: usize) -> Self {
        let end = self.stride().saturating_mul(len.saturating_sub(1)).saturating_add(self.size);
        Self::of_struct(self.rule, end, self.alignment)
    }

    /// The distance between these in an array.
    #[inline]
    pub(crate) const fn stride(self) -> usize {
        round_up(self.size, self.rule.aggregate_alignment(self.alignment))
    }

    /// Places a member, given the first free byte.
    pub(crate) const fn place(self, free: usize) -> Placement {
        let (offset, reason) = match (self.component, self.rule) {
            (Some(component), Rule::Cbuffer)
            | (Some(component @ ..=4), Rule::Relaxed140 | Rule::Relaxed430) => {
                let aligned = round_up(free, component);
                if !aligned.is_multiple_of(REGISTER) && aligned % REGISTER + self.size > REGISTER {
                    (whole_registers(aligned), Reason::NoCrossing)
                } else {
                    (aligned, Reason::Aligned(component))
                }
            }
            (None, _) if self.alignment == REGISTER => (whole_registers(free), Reason::StartsRegister),
            _ => (round_up(free, self.alignment), Reason::Aligned(self.alignment)),
        };
        let reason = if offset == free { Reason::Packed } else { reason };
        Placement { offset, end: offset.saturating_add(self.size), reason }
    }
}

pub(crate) const fn place(free: usize, ty: Type) -> Placement {
    Footprint::of(ty).place(free)
}

#[inline]
pub(crate) const fn stride(element: Type) -> usize {
    Footprint::of(element).stride()
}

/// The distance between a matrix's stored rows or columns. The scalars of each are tight.
#[inline]
pub(crate) const fn line_stride(rule: Rule, grid: &Grid) -> usize {
    Footprint::of_vector(rule, grid.scalar.size(), grid.lanes).stride()
}

#[inline]
pub(crate) const fn whole_registers(bytes: usize) -> usize {
    round_up(bytes, REGISTER)
}

#[inline]
pub(crate) const fn round_up(bytes: usize, power_of_two: usize) -> usize {
    bytes.saturating_add(power_of_two - 1) & !(power_of_two - 1)
}
