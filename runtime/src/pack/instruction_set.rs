//! The functions that each instruction set is compiled into, and the choice among them at run time.

use core::sync::atomic::{AtomicU8, Ordering};

use super::backend::{Backend, Native};
use super::run;
use crate::GpuConstants;

/// A smaller struct is often fresh from narrow stores, which wide loads would have to wait for.
pub(super) const INLINED_BELOW: usize = 512;

/// Packs a slice at a stride, given room for it apart from the values. The slice of a struct that
/// is not inlined has exactly one element, so that packing one starts sooner.
pub(super) type Kernel<T> = unsafe fn(&[T], usize, *mut u8);

/// A way to pack. All give the same bytes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    /// SSE2, NEON or simd128, whichever the target has; else plain integers.
    Native = 1,
    Avx2,
    Avx512,
}

/// The set in use, or 0 before the first use.
static CHOSEN: AtomicU8 = AtomicU8::new(0);

#[doc(hidden)]
impl InstructionSet {
    /// Those that this CPU has, the best last.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Native, Self::Avx2, Self::Avx512].into_iter().filter(|set| set.is_available())
    }

    #[must_use]
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::Native)
    }

    /// Makes the whole program pack with this set.
    ///
    /// # Panics
    ///
    /// If this CPU lacks it.
    pub fn choose(self) {
        self.require();
        CHOSEN.store(self as u8, Ordering::Relaxed);
    }

    /// # Panics
    ///
    /// If this CPU lacks the set.
    pub(super) fn kernel<T: GpuConstants>(self) -> Kernel<T> {
        self.require();
        kernels()[self as usize]
    }

    fn require(self) {
        assert!(self.is_available(), "this CPU lacks {self:?}");
    }

    fn is_available(self) -> bool {
        match self {
            Self::Native => true,
            Self::Avx2 => wide::has_avx2(),
            Self::Avx512 => wide::has_avx512(),
        }
    }
}

/// A kernel that this CPU can run. Choosing it takes one load and no branch.
#[inline]
pub(super) fn chosen<T: GpuConstants>() -> Kernel<T> {
    if wide::EXISTS {
        kernels()[usize::from(CHOSEN.load(Ordering::Relaxed) % 4)]
    } else {
        narrow::<Native, T>
    }
}

#[inline]
const fn kernels<'a, T: GpuConstants>() -> &'a [Kernel<T>; 4] {
    const { &[first_use, narrow::<Native, T>, wide::avx2, wide::avx512] }
}

#[cold]
unsafe fn first_use<T: GpuConstants>(values: &[T], stride: usize, gpu: *mut u8) {
    InstructionSet::best().choose();
    // SAFETY: the caller's promise.
    unsafe { chosen()(values, stride, gpu) }
}

/// The body of every `Kernel`. Also needs the CPU to have the back end's instructions.
#[inline(always)]
unsafe fn kernel<B: Backend, T: GpuConstants>(values: &[T], stride: usize, gpu: *mut u8) {
    // SAFETY: the caller's promises.
    unsafe {
        if const { T::SIZE < INLINED_BELOW } {
            run::slice::<B, T>(values, stride, gpu);
        } else {
            run::one::<B, T>(values.get_unchecked(0), gpu);
        }
    }
}

/// The `Kernel` of a back end that needs no more than the target's baseline.
#[inline(never)]
pub(super) unsafe fn narrow<B: Backend, T: GpuConstants>(values: &[T], stride: usize, gpu: *mut u8) {
    // SAFETY: the caller's promises.
    unsafe { kernel::<B, T>(values, stride, gpu) }
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod wide {
    use super::super::backend::{Avx2, Avx512};
    use super::{GpuConstants, kernel};

    pub(super) const EXISTS: bool = true;

    macro_rules! instruction_set {
        ($feature:tt, $detect:ident, $pack:ident, $backend:ty) => {
            pub(super) fn $detect() -> bool {
                #[cfg(feature = "std")]
                return std::is_x86_feature_detected!($feature);
                #[cfg(not(feature = "std"))]
                return cfg!(target_feature = $feature);
            }

            #[target_feature(enable = $feature)]
            pub(super) unsafe fn $pack<T: GpuConstants>(values: &[T], stride: usize, gpu: *mut u8) {
                // SAFETY: the caller's promise; and this function runs only with the feature.
                unsafe { kernel::<$backend, T>(values, stride, gpu) }
            }
        };
    }

    instruction_set!("avx2", has_avx2, avx2, Avx2);
    // The CPUs that have AVX-512 without VBMI slow their clock for it.
    instruction_set!("avx512vbmi", has_avx512, avx512, Avx512);
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
mod wide {
    pub(super) use avx2 as avx512;
    pub(super) use has_avx2 as has_avx512;

    pub(super) const EXISTS: bool = false;

    pub(super) fn has_avx2() -> bool {
        false
    }

    pub(super) fn avx2<T>(_: &[T], _: usize, _: *mut u8) {
        unreachable!("only x86-64 has wide vectors")
    }
}
