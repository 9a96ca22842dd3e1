//! Chooses the instruction set.
//!
//! Each function needs room at `destination` for all that it packs, apart from the values.

use core::{ptr, slice};

use super::simd::Native;
use super::{reference, run};
use crate::types::Type;
use crate::{GpuConstants, GpuField};

/// A smaller struct is often fresh from narrow stores, which wide loads would have to wait for.
const WIDE_FROM: usize = 512;

/// A way to pack. All give the same bytes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    /// One scalar at a time.
    Reference,
    /// SSE2, NEON or simd128, whichever the target has; else plain integers.
    Native,
    Avx2,
    Avx512,
}

#[doc(hidden)]
impl InstructionSet {
    pub const ALL: [Self; 4] = [Self::Reference, Self::Native, Self::Avx2, Self::Avx512];

    #[inline]
    #[must_use]
    pub fn is_available(self) -> bool {
        match self {
            Self::Reference | Self::Native => true,
            Self::Avx2 => wide::has_avx2(),
            Self::Avx512 => wide::has_avx512(),
        }
    }
}

#[inline]
pub(super) unsafe fn one<T: GpuConstants>(value: &T, destination: *mut u8) {
    // Through a pointer, the call survives until `value`'s no-alias promise has been put to use.
    let pack: unsafe fn(&T, *mut u8) =
        const { if T::SIZE < WIDE_FROM { run::one::<Native, T> } else { large::<T> } };
    // SAFETY: see the top of the file; `Native` is there on every CPU of the target.
    unsafe { pack(value, destination) }
}

#[inline]
unsafe fn large<T: GpuConstants>(value: &T, destination: *mut u8) {
    // SAFETY: one element needs only its `SIZE`.
    unsafe { many(slice::from_ref(value), T::SIZE, destination) }
}

#[inline]
pub(super) unsafe fn many<T: GpuConstants>(values: &[T], stride: usize, destination: *mut u8) {
    // SAFETY: see the top of the file; each instruction set is used only if it is there.
    unsafe {
        if wide::has_avx512() {
            wide::avx512(values, stride, destination);
        } else if wide::has_avx2() {
            wide::avx2(values, stride, destination);
        } else {
            native(values, stride, destination);
        }
    }
}

/// Also needs `set` to be available.
#[inline]
pub(super) unsafe fn many_on<T: GpuConstants>(
    set: InstructionSet,
    values: &[T],
    stride: usize,
    destination: *mut u8,
) {
    // SAFETY: the caller's promises.
    unsafe {
        match set {
            InstructionSet::Reference => {
                for (index, value) in values.iter().enumerate() {
                    let (source, to) = (ptr::from_ref(value).cast(), destination.add(index * stride));
                    reference::pack(Type::plain(T::SHAPE), T::SIZE, source, to);
                }
            }
            InstructionSet::Native => native(values, stride, destination),
            InstructionSet::Avx2 => wide::avx2(values, stride, destination),
            InstructionSet::Avx512 => wide::avx512(values, stride, destination),
        }
    }
}

#[inline(never)]
unsafe fn native<T: GpuConstants>(values: &[T], stride: usize, destination: *mut u8) {
    // SAFETY: see the top of the file; `Native` is there on every CPU of the target.
    unsafe { run::slice::<Native, T>(values, stride, destination) }
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod wide {
    use super::super::simd::{Avx2, Avx512};
    use super::{GpuConstants, run};

    macro_rules! instruction_set {
        ($feature:tt, $detect:ident, $pack:ident, $backend:ty) => {
            #[inline]
            pub(super) fn $detect() -> bool {
                #[cfg(feature = "std")]
                return std::is_x86_feature_detected!($feature);
                #[cfg(not(feature = "std"))]
                return cfg!(target_feature = $feature);
            }

            #[target_feature(enable = $feature)]
            pub(super) unsafe fn $pack<T: GpuConstants>(values: &[T], stride: usize, destination: *mut u8) {
                // SAFETY: see the top of the file; this function runs only with the feature.
                unsafe { run::slice::<$backend, T>(values, stride, destination) }
            }
        };
    }

    instruction_set!("avx2", has_avx2, avx2, Avx2);
    instruction_set!("avx512f", has_avx512, avx512, Avx512);
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
mod wide {
    pub(super) use super::{native as avx2, native as avx512};
    pub(super) use has_avx2 as has_avx512;

    #[inline]
    pub(super) fn has_avx2() -> bool {
        false
    }
}
