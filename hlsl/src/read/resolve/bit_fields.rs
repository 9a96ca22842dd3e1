//! Rust has no bit-fields, so a run of them is the integer that holds them.

use crate::read::buffer::Member;
use crate::read::error::{Error, Result};
use crate::read::pads;
use crate::{Element, Scalar};

/// The last member, if it holds bit-fields: its size in bytes, and the bits that are free.
#[derive(Default)]
pub(super) struct BitFields(Option<(usize, usize)>);

impl BitFields {
    /// Adds `member`, unless it is a bit-field that DXC fits into the one before. The integer has the
    /// name of its first bit-field that is not named like padding.
    pub(super) fn push(
        &mut self,
        members: &mut Vec<Member>,
        member: Member,
        bits: Option<usize>,
    ) -> Result<()> {
        use Scalar::{I16, I32, I64, U16, U32, U64};
        let open = self.0.take();
        if let Some(bits) = bits {
            let size = match (member.facts.element, &member.lengths[..]) {
                (Element::Vector(scalar @ (I16 | U16 | I32 | U32 | I64 | U64), 1), []) => scalar.size(),
                _ => 0,
            };
            if !(1..=8 * size).contains(&bits) {
                let Member { name, place, .. } = member;
                return Err(Error::new(format!(
                    "{place}: the bit-field `{name}` needs an integer type, and a width from 1 to that type's"
                )));
            }
            if let (Some((held, free)), Some(holder)) = (open, members.last_mut())
                && held == size
                && bits <= free
            {
                if pads::could_be_padding(&holder.name) {
                    holder.name = member.name;
                }
                self.0 = Some((size, free - bits));
                return Ok(());
            }
            self.0 = Some((size, 8 * size - bits));
        }
        members.push(member);
        Ok(())
    }
}
