//! One field of a struct, and its place.

use core::fmt;

use super::Layout;
use super::rules::Footprint;
use crate::types::{LayoutKind, Options, Shape, Type};

/// One member of a [`Layout`].
#[derive(Clone, Copy)]
pub struct Member {
    rust_name: &'static str,
    pub(crate) name: &'static str,
    docs: &'static str,
    pub(crate) ty: Type,
    pub(crate) offset: usize,
    pub(crate) end: usize,
    /// The largest alignment of this member and those before it.
    pub(crate) alignment_so_far: usize,
    /// Rust's offset of the field.
    pub(crate) source_offset: usize,
    pub(crate) pad_before: usize,
    pub(crate) expected_offset: Option<usize>,
}

impl Member {
    /// The name in HLSL.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name in Rust, without any `r#`.
    #[must_use]
    pub const fn rust_name(&self) -> &'static str {
        self.rust_name
    }

    /// The field's doc comment.
    #[must_use]
    pub const fn docs(&self) -> &'static str {
        self.docs
    }

    /// The type in HLSL.
    #[inline]
    #[must_use]
    pub const fn ty(&self) -> Type {
        self.ty
    }

    /// The bytes from the start of the struct, on the GPU.
    #[inline]
    #[must_use]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The bytes from the member's first to where the next may start.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.end - self.offset
    }

    #[inline]
    pub(crate) const fn end(&self) -> usize {
        self.end
    }

    /// The struct that the member holds, under any array dimensions.
    pub(crate) const fn nested(&self) -> Option<&'static Layout> {
        match self.ty.shape.innermost() {
            Shape::Struct(layout) => Some(layout),
            _ => None,
        }
    }
}

/// How the derive describes a field.
#[doc(hidden)]
impl Member {
    #[must_use]
    pub const fn new(
        rust_name: &'static str,
        name: &'static str,
        docs: &'static str,
        shape: &'static Shape,
        source_offset: usize,
    ) -> Self {
        let ty = Type::plain(shape);
        Self {
            rust_name,
            name,
            docs,
            ty,
            offset: 0,
            end: 0,
            alignment_so_far: 1,
            source_offset,
            pad_before: 0,
            expected_offset: None,
        }
    }

    #[must_use]
    pub const fn with(mut self, options: Options) -> Self {
        self.ty.options = options;
        self
    }

    #[must_use]
    pub const fn pad_before(self, pad_before: usize) -> Self {
        Self { pad_before, ..self }
    }

    #[must_use]
    pub const fn expect_offset(self, offset: usize) -> Self {
        Self { expected_offset: Some(offset), ..self }
    }
}

/// Gives each member its offset. `defaults` are the struct's own attributes, and the layout.
#[doc(hidden)]
#[must_use]
pub const fn place<const N: usize>(defaults: Options, mut members: [Member; N]) -> [Member; N] {
    let (mut index, mut end, mut alignment) = (0, 0_usize, 1);
    while index < N {
        let member = &mut members[index];
        member.ty.options.inherit(defaults, member.ty.shape);
        // Loose uniforms have no offsets for padding to meet.
        if let LayoutKind::WebGl = defaults.kind {
            member.pad_before = 0;
        }
        let footprint = Footprint::of(member.ty);
        let placement = footprint.place(end.saturating_add(member.pad_before));
        if footprint.alignment > alignment {
            alignment = footprint.alignment;
        }
        (member.offset, member.end, member.alignment_so_far) = (placement.offset, placement.end, alignment);
        end = placement.end;
        index += 1;
    }
    members
}

impl fmt::Debug for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Member")
            .field("name", &self.name)
            .field("ty", &self.ty)
            .field("offset", &self.offset)
            .field("size", &self.size())
            .finish_non_exhaustive()
    }
}
