//! Builds a vector that is wider than a register. The kernel is written once, over `Wide`.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx;

use core::marker::PhantomData;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(in crate::pack) use avx::{Avx2, Avx512};

use super::registers::Native;
use super::{Backend, copy_forwards, get, put, word};
use crate::pack::plan::{Gather, MAX_LANES, Source, Step};

/// A vector of 32-bit lanes.
///
/// # Safety
///
/// Each method needs the CPU to have its instructions.
#[doc(hidden)]
pub trait Wide: Copy {
    unsafe fn splat(word: u32) -> Self;
    /// Reads only the lanes whose bit is set.
    unsafe fn load_masked(source: *const u8, mask: u16) -> Self;
    /// Lane `i` of the result is lane `order[i]`.
    #[must_use]
    unsafe fn permute(self, order: &[u32; MAX_LANES]) -> Self;
    /// `other` in the lanes whose bit is set, and `self` in the rest.
    #[must_use]
    unsafe fn blend(self, other: Self, mask: u16) -> Self;
}

/// The back end `Narrower`, with the wider vector `V` as well.
pub struct Widened<V, Narrower = Native>(PhantomData<(V, Narrower)>);

impl<V: Wide, Narrower: Backend> Backend for Widened<V, Narrower> {
    type Planned = Self;

    const LANES: usize = size_of::<V>() / 4;

    #[cfg_attr(not(debug_assertions), inline(always))]
    unsafe fn step(step: &Step, rust: *mut u8, gpu: *mut u8) {
        // SAFETY: the plan keeps its reads in initialised bytes, and its store in the output.
        unsafe {
            match step {
                Step::Wide { at, gather } if gather.lanes == Self::LANES => {
                    put(gpu, *at, vector::<V>(gather, rust));
                }
                _ => Narrower::step(step, rust, gpu),
            }
        }
    }

    #[inline(always)]
    unsafe fn copy(rust: *mut u8, gpu: *mut u8, len: usize) {
        // SAFETY: the caller's promise.
        unsafe { copy_forwards::<V>(rust, gpu, len) }
    }
}

#[inline(always)]
unsafe fn vector<V: Wide>(gather: &Gather, rust: *mut u8) -> V {
    // SAFETY: the plan vouches for each source.
    unsafe {
        let mut vector = V::splat(0);
        macro_rules! unrolled {
            ($($source:ident)*) => {
                let [$($source),*] = &gather.sources;
                $(
                    let Some((source, lanes)) = $source else { return vector };
                    vector = vector.blend(fetch(source, &gather.order, rust), *lanes);
                )*
            };
        }
        unrolled!(a b c d e f g h);
        vector
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn fetch<V: Wide>(source: &Source, order: &[u32; MAX_LANES], rust: *mut u8) -> V {
    // SAFETY: as in `vector`.
    unsafe {
        match source {
            Source::Load { offset, mask } if mask.count_ones() as usize * 4 == size_of::<V>() => {
                get::<V>(rust, *offset).permute(order)
            }
            Source::Load { offset, mask } => V::load_masked(rust.wrapping_add(*offset), *mask).permute(order),
            Source::Word(single) => V::splat(word(single, rust)),
        }
    }
}
