//! Which of a Direct3D 9 shader's globals are one struct's. Several structs can share the registers.

use core::mem;

use super::compare::twin_of;
use super::{Member, Struct};
use crate::layout::Layout;
use crate::layout::rules::REGISTER;

/// Where a struct's globals lie.
pub(super) struct Window {
    pub(super) start: usize,
    pub(super) size: usize,
    /// The first of them starts before `start`, and so offsets still count from `c0`.
    pub(super) starts_early: bool,
}

/// Keeps the globals from the first to the last that lies in the struct's registers or has a field's
/// name, and counts their offsets from the struct's start.
pub(super) const fn narrow(globals: &mut Struct<'_>, layout: Option<&Layout>) -> Window {
    let mut members: &mut [Member<'_>] = &mut [];
    mem::swap(&mut members, &mut globals.members);
    let mut start = match layout {
        Some(layout) => (layout.start_register as usize).saturating_mul(REGISTER),
        None => 0,
    };
    // There is always one to show in an error.
    while members.len() > 1 && !belongs(&members[0], start, layout) {
        members = members.split_at_mut(1).1;
    }
    while members.len() > 1 && !belongs(&members[members.len() - 1], start, layout) {
        members = members.split_at_mut(members.len() - 1).0;
    }
    let size = match layout {
        Some(layout) if !layout.members().is_empty() => layout.size(),
        _ => {
            start = members[0].offset;
            globals.footprint.size - start
        }
    };
    let (mut index, starts_early) = (0, members[0].offset < start);
    while !starts_early && index < members.len() {
        members[index].offset -= start;
        members[index].facts.offset = Some(members[index].offset);
        index += 1;
    }
    globals.members = members;
    Window { start, size, starts_early }
}

/// A struct that has no fields yet takes all that follows its start.
const fn belongs(global: &Member<'_>, start: usize, layout: Option<&Layout>) -> bool {
    match layout {
        Some(layout) if !layout.members().is_empty() => {
            (global.end() > start && global.offset < start.saturating_add(layout.size()))
                || twin_of(global, layout) < layout.members().len()
        }
        _ => global.offset >= start,
    }
}
