//! Turns a plan into code with no branch and no table.
//!
//! Each stretch of the plan is a type, and its code is a function pointer chosen in a constant.
//! Only the chosen function is instantiated, which ends the recursion, and the optimiser sees a
//! direct call that it inlines.
//!
//! Every function here needs what `Backend` does, with `rust` at a value of the stretch's type and
//! `gpu` at that value's packed form.

use core::marker::PhantomData;
use core::ptr;

use super::backend::Backend;
use super::plan::{self, LINE, MAX_STEPS, Repeat, Split, Steps, Stretch, Tiling};
use crate::GpuConstants;
use crate::layout::rules;
use crate::layout::verbatim::is_verbatim;
use crate::types::{Shape, Type};

type Code = unsafe fn(rust: *mut u8, gpu: *mut u8);

trait Job {
    type Planned: Backend;
    const STRETCH: Stretch;
    const SPLIT: Split = Self::STRETCH.split(Self::Planned::LANES);
    const STEPS: &Steps = &plan::steps(Self::STRETCH, Self::Planned::LANES, Self::Planned::OVERREADS);
}

/// All of one struct.
struct Whole<B, T>(PhantomData<(B, T)>);
/// The structs that make one tile of a slice with no gaps.
struct SliceTile<B, T>(PhantomData<(B, T)>);
struct Before<J>(PhantomData<J>);
struct After<J>(PhantomData<J>);
struct Tile<J>(PhantomData<J>);

impl<B: Backend, T: GpuConstants> Job for Whole<B, T> {
    type Planned = B;
    const STRETCH: Stretch = {
        let () = T::BEFORE_PACKING;
        Stretch { ty: Type::of::<T>(), start: 0, end: T::SIZE }
    };
}

impl<B: Backend, T: GpuConstants> Job for SliceTile<B, T> {
    type Planned = B;
    const STRETCH: Stretch = Stretch {
        ty: Type::of::<T>().with_shape(&Shape::Array {
            element: Type::of::<T>().shape,
            len: Self::LEN,
            source_stride: size_of::<T>(),
        }),
        start: 0,
        end: Self::LEN * T::SIZE,
    };
}

impl<B: Backend, T: GpuConstants> SliceTile<B, T> {
    const LEN: usize = {
        // Longer structs gain little from tiles, and would take several times as long to compile.
        // A tile is packed as an array, whose elements may be further apart than root constants are.
        if T::SIZE < 2 * LINE && rules::stride(Type::of::<T>()) == T::SIZE {
            Tiling::of(T::SIZE, B::LANES).elements
        } else {
            1
        }
    };
}

impl<J: Job> Job for Before<J> {
    type Planned = J::Planned;
    const STRETCH: Stretch = Stretch { end: cut(J::SPLIT), ..J::STRETCH };
}

impl<J: Job> Job for After<J> {
    type Planned = J::Planned;
    const STRETCH: Stretch = Stretch { start: cut(J::SPLIT), ..J::STRETCH };
}

impl<J: Job> Job for Tile<J> {
    type Planned = J::Planned;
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

impl<B: Backend, J: Job<Planned = B::Planned>> Compiled<B, J> {
    const CODE: Code = match J::SPLIT {
        Split::Straight => Self::straight,
        Split::Copy { .. } => Self::copy,
        Split::Repeat(_) => Self::repeat,
        Split::At(_) => Self::halves,
    };

    /// Unrolled by hand: an optimiser's own limits would leave some plans as a loop over a table.
    #[inline(always)]
    unsafe fn straight(rust: *mut u8, gpu: *mut u8) {
        macro_rules! unrolled {
            ($($index:literal)*) => {
                const _: [usize; MAX_STEPS] = [$($index),*];
                let steps = &J::STEPS.list;
                // As a constant, the condition keeps an unused step from even reaching the optimiser.
                $(if const { $index < J::STEPS.len } {
                    // SAFETY: the step was planned for this stretch and this back end.
                    unsafe { B::step(&steps[$index], rust, gpu) };
                })*
            };
        }
        unrolled!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    }

    #[inline(always)]
    unsafe fn copy(rust: *mut u8, gpu: *mut u8) {
        if let Split::Copy { source_start, start, len } = J::SPLIT {
            // SAFETY: the plan found these bytes to be scalars, laid out alike on both sides.
            unsafe { B::copy(rust.add(source_start), gpu.add(start), len) };
        }
    }

    #[inline(always)]
    unsafe fn repeat(rust: *mut u8, gpu: *mut u8) {
        let Repeat { count, source_start, source_step, start, step, .. } = const { loop_of(J::SPLIT) };
        let (mut rust, mut gpu) = (rust.wrapping_add(source_start), gpu.wrapping_add(start));
        for _ in 0..count {
            // SAFETY: each of the `count` tiles lies in the array and in the stretch.
            unsafe { Compiled::<B, Tile<J>>::CODE(rust, gpu) };
            (rust, gpu) = (rust.wrapping_add(source_step), gpu.wrapping_add(step));
        }
    }

    #[inline(always)]
    unsafe fn halves(rust: *mut u8, gpu: *mut u8) {
        // SAFETY: both are parts of this stretch.
        unsafe {
            Compiled::<B, Before<J>>::CODE(rust, gpu);
            Compiled::<B, After<J>>::CODE(rust, gpu);
        }
    }
}

/// Moves all of one `T`.
#[inline(always)]
pub(super) unsafe fn whole<B: Backend, T: GpuConstants>(rust: *mut u8, gpu: *mut u8) {
    // SAFETY: see the top of the file.
    unsafe { Compiled::<B, Whole<B::Planned, T>>::CODE(rust, gpu) }
}

/// Packs one struct. Taking it by reference tells the optimiser that no store can change it.
#[inline(always)]
pub(super) unsafe fn one<B: Backend, T: GpuConstants>(value: &T, gpu: *mut u8) {
    // SAFETY: see the top of the file; a back end that packs only reads the value.
    unsafe { whole::<B, T>(ptr::from_ref(value).cast_mut().cast(), gpu) }
}

/// Packs `values`, each `stride` bytes after the last.
#[inline(always)]
pub(super) unsafe fn slice<B: Backend, T: GpuConstants>(values: &[T], stride: usize, gpu: *mut u8) {
    // SAFETY: see the top of the file; `Gapless` gets a stride of `SIZE`, as it needs.
    unsafe {
        let done = if stride == T::SIZE { Gapless::<B, T>::CODE(values, gpu) } else { 0 };
        for index in done..values.len() {
            one::<B, T>(values.get_unchecked(index), gpu.add(index * stride));
        }
    }
}

/// Packs as many of a slice as gain from having no gaps between them, and counts those.
struct Gapless<B, T>(PhantomData<(B, T)>);

impl<B: Backend, T: GpuConstants> Gapless<B, T> {
    const CODE: unsafe fn(&[T], *mut u8) -> usize =
        if size_of::<T>() == T::SIZE && is_verbatim(Type::of::<T>(), T::SIZE) {
            Self::copy
        } else if SliceTile::<B::Planned, T>::LEN > 1 {
            Self::tiles
        } else {
            |_, _| 0
        };

    #[inline(always)]
    unsafe fn copy(values: &[T], gpu: *mut u8) -> usize {
        // SAFETY: every byte of the slice is a scalar that is already in its place.
        unsafe { B::copy(values.as_ptr().cast_mut().cast(), gpu, size_of_val(values)) };
        values.len()
    }

    #[inline(always)]
    unsafe fn tiles(values: &[T], gpu: *mut u8) -> usize {
        let len = SliceTile::<B::Planned, T>::LEN;
        for (index, tile) in values.chunks_exact(len).enumerate() {
            let rust = tile.as_ptr().cast_mut().cast();
            // SAFETY: the job reads and writes `len` structs, which this tile has.
            unsafe { Compiled::<B, SliceTile<B::Planned, T>>::CODE(rust, gpu.add(index * len * T::SIZE)) };
        }
        values.len() / len * len
    }
}
