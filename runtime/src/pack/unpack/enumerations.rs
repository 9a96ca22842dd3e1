//! Checks that the enums and flags of an unpacked value hold values of their own.

use super::{Gaps, UnpackError};
use crate::GpuConstants;
use crate::types::{Shape, Type};

/// Needs the scalars of a `T` to have been written at `place`.
#[inline]
pub(super) unsafe fn check<T: GpuConstants>(place: *const u8) -> Result<(), UnpackError> {
    let runs = const { &Runs::of(Type::of::<T>().shape) };
    // SAFETY: the runs are of that type.
    runs.list[..runs.len].iter().try_for_each(|run| unsafe { run.check(place) })
}

/// `len` values of one shape, `stride` apart in Rust.
#[derive(Clone, Copy)]
struct Run {
    shape: &'static Shape,
    offset: usize,
    len: usize,
    stride: usize,
}

/// A type's enums as a short constant list, which the optimiser unrolls. Walking the type is many times slower.
struct Runs {
    list: [Run; 32],
    len: usize,
}

impl Runs {
    const fn of(shape: &'static Shape) -> Self {
        let whole = Run { shape, offset: 0, len: 1, stride: 0 };
        let mut runs = Self { list: [whole; _], len: 0 };
        runs.add(whole);
        if runs.len > runs.list.len() { Self { list: [whole; _], len: 1 } } else { runs }
    }

    const fn add(&mut self, run: Run) {
        let mut index = 0;
        while let Some(part) = run.part(index) {
            if Gaps::of(part.shape).enumerations {
                self.add(part);
            }
            index += 1;
        }
        if index == 0 {
            if self.len < self.list.len() {
                self.list[self.len] = run;
            }
            self.len += 1;
        }
    }
}

impl Run {
    /// One of the runs that this is made of. An enum has none, and nor has an array within a longer run.
    const fn part(self, index: usize) -> Option<Self> {
        match *self.shape {
            Shape::Struct(layout) if index < layout.members().len() => {
                let member = &layout.members()[index];
                Some(Self { shape: member.ty.shape, offset: self.offset + member.source_offset, ..self })
            }
            Shape::Array { element, len, source_stride } if index == 0 && self.len == 1 => {
                Some(Self { shape: element, len, stride: source_stride, ..self })
            }
            _ => None,
        }
    }

    /// Needs the run's scalars to have been written, counting from `place`.
    #[inline]
    unsafe fn check(self, place: *const u8) -> Result<(), UnpackError> {
        (0..self.len).try_for_each(|index| {
            let offset = self.offset + index * self.stride;
            // SAFETY: every offset is one that the description gives for a part of the value.
            unsafe {
                let Shape::Enumeration(named) = self.shape else {
                    return Self { offset, len: 1, ..self }.check_parts(place);
                };
                let bits = place.add(offset).cast::<u32>().read_unaligned();
                if named.allows(bits) {
                    Ok(())
                } else {
                    Err(UnpackError::UnknownValue { name: named.name, bits })
                }
            }
        })
    }

    /// Needs the same.
    #[inline(never)]
    unsafe fn check_parts(self, place: *const u8) -> Result<(), UnpackError> {
        let parts = (0..).map_while(|index| self.part(index));
        // SAFETY: they are parts of this run.
        parts
            .filter(|part| Gaps::of(part.shape).enumerations)
            .try_for_each(|part| unsafe { part.check(place) })
    }
}
