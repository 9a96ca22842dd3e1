//! Draws a layout's registers.

use core::fmt::{self, Write};

use super::Layout;
use super::rules::{self, REGISTER};
use crate::types::{Parts, Type};

impl Layout {
    /// How many of the buffer's bytes are padding.
    #[must_use]
    pub fn wasted_bytes(&self) -> usize {
        (0..self.size()).filter(|&offset| self.owner(offset).is_none()).count()
    }

    /// The index of the member that keeps data at `offset`.
    fn owner(&self, offset: usize) -> Option<usize> {
        let index = self.first_member_after(offset);
        let member = self.members.get(index)?;
        holds_data(member.ty(), offset.checked_sub(member.offset())?).then_some(index)
    }

    fn owners(&self, register: usize) -> [Option<usize>; REGISTER] {
        core::array::from_fn(|byte| self.owner(register * REGISTER + byte))
    }

    fn starting_in(&self, register: usize) -> impl Iterator<Item = usize> {
        let start = register * REGISTER;
        (self.first_member_after(start)..self.members.len())
            .take_while(move |&index| self.members[index].offset() < start + REGISTER)
            .filter(move |&index| self.members[index].offset() >= start)
    }
}

fn holds_data(ty: Type, offset: usize) -> bool {
    match ty.parts() {
        Parts::Lines(grid) => {
            let stride = rules::line_stride(ty.rule(), &grid);
            offset / stride < grid.lines && offset % stride < grid.lanes * grid.scalar.size()
        }
        Parts::Elements { element, .. } => holds_data(element, offset % rules::stride(element)),
        Parts::Members(layout) => layout.owner(offset).is_some(),
    }
}

fn letter(member: usize) -> char {
    char::from(b"abcdefghijklmnopqrstuvwxyz"[member % 26])
}

/// One row for each run of like registers: a letter for each byte of a member, a dot for padding.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let registers = self.size().div_ceil(REGISTER);
        write!(f, "{}: {} bytes, {} wasted", self.name, self.size(), self.wasted_bytes())?;
        let digits = |number: usize| number.checked_ilog10().unwrap_or(0) as usize + 1;
        // Where there are no registers, a row goes by its first byte.
        let (prefix, start, step) =
            if self.unit() == REGISTER { ('c', self.start_register as usize, 1) } else { ('+', 0, REGISTER) };
        let number = |row: usize| start + row * step;
        let width = digits(number(registers.saturating_sub(1)));
        let mut first = 0;
        while first < registers {
            let owners = self.owners(first);
            let next =
                (first + 1..registers).find(|&other| self.owners(other) != owners).unwrap_or(registers);
            if next - first > 1 {
                write!(
                    f,
                    "\n  {prefix}{}-{prefix}{:<2$}",
                    number(first),
                    number(next - 1),
                    2 * width - digits(number(first))
                )?;
            } else {
                write!(f, "\n  {prefix}{:<1$}", number(first), 2 * width + 2)?;
            }
            for word in owners[..REGISTER.min(self.size() - first * REGISTER)].chunks(4) {
                f.write_char(' ')?;
                word.iter().try_for_each(|owner| f.write_char(owner.map_or('.', letter)))?;
            }
            for (count, index) in self.starting_in(first).enumerate() {
                let member = &self.members[index];
                let separator = if count == 0 { "  " } else { ", " };
                write!(
                    f,
                    "{separator}{}: {} {} at {}",
                    letter(index),
                    member.ty(),
                    member.name(),
                    member.offset()
                )?;
            }
            first = next;
        }
        Ok(())
    }
}
