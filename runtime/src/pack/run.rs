//! Turns a plan into code with no branch and no table.
//!
//! Each stretch of the plan is a type, and its code is a function pointer chosen in a constant.
//! Only the chosen function is instantiated, which ends the recursion, and the optimiser sees a
//! direct call that it inlines.
//!
//! Every function here needs the same: the CPU has the back end's instructions, `source` points to
//! a value of the stretch's type, and `destination` to that value's output, which is writable over
//! the stretch and does not overlap the source.

#![expect(
    clippy::inline_always,
    reason = "the code must land in the function that enables the instruction set"
)]

use core::marker::PhantomData;
use core::ptr;

use super::plan::{self, MAX_STEPS, REGISTER_LANES, Repeat, Split, Steps, Stretch, tile_len};
use super::simd::Backend;
use crate::layout::verbatim::is_verbatim;
use crate::types::Type;
use crate::{GpuConstants, GpuField};

type Code = unsafe fn(source: *const u8, destination: *mut u8);

trait Job {
    const STRETCH: Stretch;
    const SPLIT: Split = Self::STRETCH.split();
}

/// All of one struct.
struct Whole<T>(PhantomData<T>);
/// The structs that make one tile of a slice with no gaps.
struct SliceTile<T>(PhantomData<T>);
struct Before<J>(PhantomData<J>);
struct After<J>(PhantomData<J>);
struct Tile<J>(PhantomData<J>);

impl<T: GpuConstants> Job for Whole<T> {
    const STRETCH: Stretch = {
        let () = T::BEFORE_PACKING;
        Stretch { ty: Type::plain(T::SHAPE), start: 0, end: T::SIZE }
    };
}

impl<T: GpuConstants> Job for SliceTile<T> {
    const STRETCH: Stretch =
        Stretch { ty: Type::plain(<[T; 4]>::SHAPE), start: 0, end: tile_len(T::SIZE) * T::SIZE };
}

impl<J: Job> Job for Before<J> {
    const STRETCH: Stretch = Stretch { end: cut(J::SPLIT), ..J::STRETCH };
}

impl<J: Job> Job for After<J> {
    const STRETCH: Stretch = Stretch { start: cut(J::SPLIT), ..J::STRETCH };
}

impl<J: Job> Job for Tile<J> {
    const STRETCH: Stretch = loop_of(J::SPLIT).tile;
}

const fn cut(split: Split) -> usize {
    let Split::At(cut) = split else { unreachable!() };
    cut
}

const fn loop_of(split: Split) -> Repeat {
    let Split::Repeat(repeat) = split else { unreachable!() };
    repeat
}

struct Compiled<B, J>(PhantomData<(B, J)>);

impl<B: Backend, J: Job> Compiled<B, J> {
    const CODE: Code = match J::SPLIT {
        Split::Straight => Self::straight,
        Split::Copy { .. } => Self::copy,
        Split::Repeat(_) => Self::repeat,
        Split::At(_) => Self::halves,
    };

    const STEPS: &Steps = &plan::steps(J::STRETCH, B::LANES);

    /// Unrolled by hand: an optimiser's own limits would leave some plans as a loop over a table.
    #[inline(always)]
    unsafe fn straight(source: *const u8, destination: *mut u8) {
        macro_rules! unrolled {
            ($($index:literal)*) => {
                const _: [usize; MAX_STEPS] = [$($index),*];
                let (steps, len) = (&Self::STEPS.list, const { Self::STEPS.len });
                $(if $index < len {
                    // SAFETY: the step was planned for this stretch and this back end's width.
                    unsafe { B::step(&steps[$index], source, destination) };
                })*
            };
        }
        unrolled!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    }

    #[inline(always)]
    unsafe fn copy(source: *const u8, destination: *mut u8) {
        if let Split::Copy { source_start, start, len } = J::SPLIT {
            // SAFETY: the plan found these bytes to be scalars, laid out alike on both sides.
            unsafe { ptr::copy_nonoverlapping(source.add(source_start), destination.add(start), len) };
        }
    }

    #[inline(always)]
    unsafe fn repeat(source: *const u8, destination: *mut u8) {
        let Repeat { tile, count, source_start, source_step, start } = const { loop_of(J::SPLIT) };
        for index in 0..count {
            // SAFETY: each of the `count` tiles lies in the array and in the stretch.
            unsafe {
                let from = source.add(source_start + index * source_step);
                Compiled::<B, Tile<J>>::CODE(from, destination.add(start + index * tile.end));
            }
        }
    }

    #[inline(always)]
    unsafe fn halves(source: *const u8, destination: *mut u8) {
        // SAFETY: both are parts of this stretch.
        unsafe {
            Compiled::<B, Before<J>>::CODE(source, destination);
            Compiled::<B, After<J>>::CODE(source, destination);
        }
    }
}

/// Packs one struct. Taking it by reference tells the optimiser that no store can change it.
#[inline(always)]
pub(super) unsafe fn one<B: Backend, T: GpuConstants>(value: &T, destination: *mut u8) {
    // SAFETY: see the top of the file.
    unsafe { Compiled::<B, Whole<T>>::CODE(ptr::from_ref(value).cast(), destination) }
}

/// Packs `values`, each `stride` bytes after the last.
#[inline(always)]
pub(super) unsafe fn slice<B: Backend, T: GpuConstants>(values: &[T], stride: usize, destination: *mut u8) {
    // SAFETY: see the top of the file; `Gapless` gets a stride of `SIZE`, as it needs.
    unsafe {
        let done = if stride == T::SIZE { Gapless::<B, T>::CODE(values, destination) } else { 0 };
        for index in done..values.len() {
            one::<B, T>(values.get_unchecked(index), destination.add(index * stride));
        }
    }
}

/// Packs as many of a slice as gain from having no gaps between them, and counts those.
struct Gapless<B, T>(PhantomData<(B, T)>);

impl<B: Backend, T: GpuConstants> Gapless<B, T> {
    const CODE: unsafe fn(&[T], *mut u8) -> usize =
        if size_of::<T>() == T::SIZE && is_verbatim(Type::plain(T::SHAPE), T::SIZE) {
            Self::copy
        } else if B::LANES > REGISTER_LANES && tile_len(T::SIZE) > 1 {
            Self::tiles
        } else {
            |_, _| 0
        };

    #[inline(always)]
    unsafe fn copy(values: &[T], destination: *mut u8) -> usize {
        // SAFETY: every byte of the slice is a scalar that is already in its place.
        unsafe { ptr::copy_nonoverlapping(values.as_ptr().cast(), destination, size_of_val(values)) };
        values.len()
    }

    #[inline(always)]
    unsafe fn tiles(values: &[T], destination: *mut u8) -> usize {
        let len = const { tile_len(T::SIZE) };
        for (index, tile) in values.chunks_exact(len).enumerate() {
            // SAFETY: the job reads and writes `len` structs, which this tile has.
            unsafe {
                Compiled::<B, SliceTile<T>>::CODE(
                    tile.as_ptr().cast(),
                    destination.add(index * len * T::SIZE),
                );
            }
        }
        values.len() / len * len
    }
}
