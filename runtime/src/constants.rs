//! The trait that the derive implements.

#![expect(clippy::inline_always, reason = "a value that was just computed then stays in registers")]

use crate::GpuField;
use crate::layout::Layout;
use crate::pack::{self, Destination, PackError, Packed, UnpackError};

/// A struct that a shader can read. Implement it with
/// [the derive](macro@crate::GpuConstants).
///
/// # Safety
///
/// The packer reads memory where the description says that the fields are. Only the derive can
/// vouch for that, so do not implement this trait by hand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a constant buffer",
    note = "put `#[derive(GpuConstants)]` on it if it is a struct with named fields, or else on one that holds it"
)]
pub unsafe trait GpuConstants: GpuField {
    /// The names, types, offsets and sizes of the members. `Display` draws the registers.
    const LAYOUT: &'static Layout = Self::DESCRIPTION;

    /// How many bytes packing writes. For a constant buffer it is a multiple of 16, and for a
    /// structured buffer it is the stride.
    const SIZE: usize = Self::LAYOUT.size();

    /// Returns the [`SIZE`](Self::SIZE) bytes that the shader reads, on the stack.
    #[inline(always)]
    #[must_use]
    fn pack(&self) -> Packed<Self> {
        Packed::new(self)
    }

    /// Writes the [`SIZE`](Self::SIZE) bytes that the shader reads to the start of `destination`,
    /// which may have any alignment and is never read. Padding is written as zero.
    ///
    /// # Errors
    ///
    /// If `destination` is too short. Nothing is written then.
    #[inline(always)]
    fn pack_into<'a>(&self, destination: impl Into<Destination<'a>>) -> Result<(), PackError> {
        pack::pack_into(self, destination.into())
    }

    /// Reads a value back from the first [`SIZE`](Self::SIZE) of `bytes`. As in a shader, any
    /// word but zero is `true`. Skipped fields get their defaults.
    ///
    /// # Errors
    ///
    /// If `bytes` is too short, or an enum or a set of flags has a value that it does not declare.
    #[inline]
    fn unpack(bytes: &[u8]) -> Result<Self, UnpackError> {
        pack::unpack(bytes)
    }

    /// `LAYOUT` before a generic struct's checks.
    #[doc(hidden)]
    const DESCRIPTION: &'static Layout;

    /// A generic struct's check against build.rs.
    #[doc(hidden)]
    const BEFORE_PACKING: () = ();

    /// At least `SIZE` bytes; exactly that many where it is `Bytes`.
    #[doc(hidden)]
    type Storage: Copy;
}
