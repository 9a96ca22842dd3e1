//! Packed bytes as a value.

use core::mem::MaybeUninit;
use core::ops::Deref;
use core::{fmt, ptr, slice};

use super::dispatch;
use super::storage::{Bytes, Unit};
use crate::GpuConstants;
use crate::layout::verbatim;
use crate::types::{LayoutKind, Type};

/// What [`pack`](GpuConstants::pack) returns: the bytes that the shader reads, aligned to 16 in
/// the layouts that are made of registers.
///
/// Unless `T` is generic, it is `bytemuck::Pod` and exactly `T::SIZE` bytes long.
#[repr(transparent)]
pub struct Packed<T: GpuConstants> {
    /// The first `T::SIZE` bytes are initialised.
    storage: MaybeUninit<T::Storage>,
}

impl<T: GpuConstants> Packed<T> {
    #[inline(always)]
    pub(crate) fn new(value: &T) -> Self {
        const { assert!(T::SIZE <= size_of::<T::Storage>()) };
        let mut packed = Self { storage: MaybeUninit::uninit() };
        // SAFETY: the storage has `SIZE` bytes, as just asserted.
        unsafe { dispatch::one(value, packed.storage.as_mut_ptr().cast()) };
        packed
    }

    /// The `T::SIZE` bytes.
    #[inline]
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        // SAFETY: packing wrote every one of them.
        unsafe { slice::from_raw_parts(self.storage.as_ptr().cast(), T::SIZE) }
    }

    /// The same as 32-bit words, as `SetGraphicsRoot32BitConstants` takes them.
    #[inline]
    #[must_use]
    pub fn as_words(&self) -> &[u32] {
        const { assert!(T::SIZE.is_multiple_of(4), "the struct is no whole number of words. Use `as_bytes`") };
        bytemuck::cast_slice(self.as_bytes())
    }

    /// The registers of a `d3d9` struct, as `SetVertexShaderConstantF` takes them.
    #[inline]
    #[must_use]
    pub fn as_floats(&self) -> &[f32] {
        const {
            assert!(
                matches!(T::LAYOUT.kind(), LayoutKind::D3d9),
                "only the `d3d9` layout makes floats of integers and bools. Use `as_words` or `as_bytes`"
            );
        }
        bytemuck::cast_slice(self.as_bytes())
    }
}

impl<T: GpuConstants> Deref for Packed<T> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<T: GpuConstants> AsRef<[u8]> for Packed<T> {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<T: GpuConstants> Copy for Packed<T> {}

impl<T: GpuConstants> Clone for Packed<T> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: GpuConstants> PartialEq for Packed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl<T: GpuConstants> Eq for Packed<T> {}

impl<T: GpuConstants> fmt::Debug for Packed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Packed").field(&self.as_bytes()).finish()
    }
}

// SAFETY: the storage is then exactly `SIZE` plain bytes, and any values of them are valid.
unsafe impl<T: GpuConstants<Storage = Bytes<N, ALIGN>>, const N: usize, const ALIGN: usize> bytemuck::Zeroable
    for Packed<T>
where
    (): Unit<ALIGN>,
{
}

// SAFETY: as for `Zeroable`; and packing initialises all `SIZE` bytes.
unsafe impl<T: GpuConstants<Storage = Bytes<N, ALIGN>> + 'static, const N: usize, const ALIGN: usize>
    bytemuck::Pod for Packed<T>
where
    (): Unit<ALIGN>,
{
}

/// The body of a `zero_copy` struct's `as_bytes`.
#[inline]
#[must_use]
pub fn zero_copy_bytes<T: GpuConstants>(value: &T) -> &[u8] {
    const { assert!(size_of::<T>() == T::SIZE && verbatim::is_verbatim(Type::of::<T>(), T::SIZE)) };
    // SAFETY: as just asserted, the value is `SIZE` bytes and each belongs to a number.
    unsafe { slice::from_raw_parts(ptr::from_ref(value).cast(), T::SIZE) }
}
