//! A struct with its members placed.

mod display;
pub(crate) mod extent;
mod fingerprint;
mod member;
pub(crate) mod rules;
pub(crate) mod verbatim;

use core::fmt;
use core::ops::Range;

pub use extent::PUSH_CONSTANT_BYTES;
pub(crate) use fingerprint::Fingerprint;
pub use member::{Member, place};

use self::rules::{Footprint, Rule};
use crate::pack::Skipped;
use crate::record::Origin;
use crate::types::{LayoutKind, Shape};

/// Where each member of a struct lies on the GPU. `Display` draws the registers.
///
/// ```
/// use gpu_constants::GpuConstants;
///
/// #[derive(GpuConstants)]
/// struct Fog {
///     range: [f32; 2],
///     color: [f32; 3],
/// }
///
/// const COLOR_AT: usize = Fog::LAYOUT.members()[1].offset();
/// assert_eq!(COLOR_AT, 16);
/// assert_eq!(Fog::LAYOUT.wasted_bytes(), 12);
/// ```
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "std"), expect(dead_code, reason = "only `Header` reads some fields"))]
pub struct Layout {
    kind: LayoutKind,
    /// Whether that is the struct's own layout, and not an outer one's. Its assertions are about its own.
    pub(crate) is_own: bool,
    rust_name: &'static str,
    name: &'static str,
    docs: &'static str,
    members: &'static [Member],
    pub(crate) skipped: &'static [Skipped],
    pub(crate) pad_to: Option<usize>,
    pub(crate) start_register: u32,
    pub(crate) max_size: Option<usize>,
    pub(crate) expected_size: Option<usize>,
    /// Rust's size of the struct, under `#[gpu(zero_copy)]`.
    pub(crate) zero_copy_size: Option<usize>,
    pub(crate) arguments: &'static [Argument],
    pub(crate) arguments_in_name: bool,
    /// Known only for a struct that build.rs compiles itself.
    pub(crate) origin: Option<&'static Origin>,
    /// How it differs from a shader, and at which member. Only the checks see a layout that has one.
    pub(crate) fault: Option<(usize, &'static str)>,
}

/// A generic argument of a struct.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Argument {
    Type(&'static Shape),
    Value(i128),
}

impl Layout {
    #[doc(hidden)]
    pub const EMPTY: &Self = &Self::new([LayoutKind::Cbuffer; 2], "", "", "", &[]);

    /// The layout that placed the members. For a nested struct it is the outermost one's.
    #[inline]
    #[must_use]
    pub const fn kind(&self) -> LayoutKind {
        self.kind
    }

    /// The struct's name in HLSL. A header adds a generic struct's arguments to it.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The struct's name in Rust.
    #[must_use]
    pub const fn rust_name(&self) -> &'static str {
        self.rust_name
    }

    /// The struct's doc comment.
    #[must_use]
    pub const fn docs(&self) -> &'static str {
        self.docs
    }

    /// The members, in order.
    #[inline]
    #[must_use]
    pub const fn members(&self) -> &'static [Member] {
        self.members
    }

    /// The member that has this name in Rust.
    #[must_use]
    pub fn member(&self, rust_name: &str) -> Option<&'static Member> {
        self.members.iter().find(|member| member.rust_name() == rust_name)
    }

    /// Where the struct ends when nested. The next member may start here.
    #[inline]
    pub(crate) const fn end(&self) -> usize {
        self.footprint().size
    }

    #[inline]
    pub(crate) const fn footprint(&self) -> Footprint {
        let alignment = if let [.., last] = self.members { last.alignment_so_far } else { 1 };
        Footprint::of_struct(Rule::of(self.kind), self.contents_end(), alignment)
    }

    /// Where the members and any `pad_to` end.
    #[inline]
    pub(crate) const fn contents_end(&self) -> usize {
        match self.pad_to {
            Some(end) if end > self.members_end() => end,
            _ => self.members_end(),
        }
    }

    #[inline]
    pub(crate) const fn members_end(&self) -> usize {
        self.free_before(self.members.len())
    }

    /// Where the members before `index` end.
    #[inline]
    pub(crate) const fn free_before(&self, index: usize) -> usize {
        if index == 0 { 0 } else { self.members[index - 1].end() }
    }

    /// The index of the first member that ends after `offset`, or the member count.
    pub(crate) const fn first_member_after(&self, offset: usize) -> usize {
        let (mut low, mut high) = (0, self.members.len());
        while low < high {
            let middle = usize::midpoint(low, high);
            if self.members[middle].end() > offset {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}

/// How the derive describes a struct.
#[doc(hidden)]
impl Layout {
    #[must_use]
    pub const fn new(
        [kind, own]: [LayoutKind; 2],
        rust_name: &'static str,
        name: &'static str,
        docs: &'static str,
        members: &'static [Member],
    ) -> Self {
        Self {
            kind,
            is_own: kind as u8 == own as u8,
            rust_name,
            name,
            docs,
            members,
            skipped: &[],
            pad_to: None,
            start_register: 0,
            max_size: None,
            expected_size: None,
            zero_copy_size: None,
            arguments: &[],
            arguments_in_name: false,
            origin: None,
            fault: None,
        }
    }

    #[must_use]
    pub const fn skipping(self, skipped: &'static [Skipped]) -> Self {
        Self { skipped, ..self }
    }

    #[must_use]
    pub const fn pad_to(self, end: usize) -> Self {
        if let LayoutKind::WebGl = self.kind { self } else { Self { pad_to: Some(end), ..self } }
    }

    #[must_use]
    pub const fn register(self, start_register: u32) -> Self {
        Self { start_register, ..self }
    }

    #[must_use]
    pub const fn max_size(self, bytes: usize) -> Self {
        Self { max_size: Some(bytes), ..self }
    }

    /// The whole DWORDs that member `index` lies in.
    #[must_use]
    pub const fn dword_range(&self, index: usize) -> Range<usize> {
        self.members[index].offset / 4 * 4..rules::round_up(self.members[index].end, 4)
    }

    /// How many units of that many `bytes` the struct takes.
    #[expect(clippy::cast_possible_truncation, reason = "the limit's check refuses a larger one")]
    #[must_use]
    pub const fn count(&self, bytes: usize) -> u32 {
        (self.size() / bytes) as u32
    }

    #[must_use]
    pub const fn expect_size(self, size: usize) -> Self {
        Self { expected_size: Some(size), ..self }
    }

    #[must_use]
    pub const fn expect_zero_copy(self, rust_size: usize) -> Self {
        Self { zero_copy_size: Some(rust_size), ..self }
    }

    #[must_use]
    pub const fn instance(self, arguments_in_name: bool, arguments: &'static [Argument]) -> Self {
        Self { arguments, arguments_in_name, ..self }
    }

    #[must_use]
    pub const fn in_build_script(self, origin: &'static Origin) -> Self {
        Self { origin: Some(origin), ..self }
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("name", &self.name)
            .field("kind", &self.kind)
            .field("size", &self.size())
            .field("members", &self.members)
            .finish_non_exhaustive()
    }
}
