//! Where `dxc -spirv` would put members if given no layout flag.
//!
//! That rule is std140 with 16- and 32-bit vectors relaxed. It only decides whether a header needs
//! its guard; no byte is packed by it. With `-fvk-use-dx-layout` DXC follows Direct3D.

use std::format;
use std::string::String;

use super::declaration::{Entry, entries};
use crate::layout::Layout;
use crate::layout::rules::REGISTER;
use crate::types::{Kind, Scalar, Type};

/// The first place where the two rules part, as a sentence.
pub(super) fn difference(layout: &Layout) -> Option<String> {
    struct_extent(layout).err()
}

#[derive(Clone, Copy)]
struct Extent {
    size: usize,
    /// What it raises its struct's or array's alignment to.
    alignment: usize,
    /// What it aligns to itself.
    own_alignment: usize,
}

impl Extent {
    fn vector(scalar: Scalar, len: usize) -> Self {
        let alignment = scalar.size() * len.next_power_of_two();
        let own_alignment = if scalar.size() <= 4 { scalar.size() } else { alignment };
        Self { size: scalar.size() * len, alignment, own_alignment }
    }

    /// An array, a matrix or a struct, which unlike Direct3D's pads its tail.
    fn aggregate(size: usize, alignment: usize) -> Self {
        let alignment = alignment.max(REGISTER);
        Self { size: size.next_multiple_of(alignment), alignment, own_alignment: alignment }
    }

    fn place(self, free: usize) -> usize {
        let offset = free.next_multiple_of(self.own_alignment);
        if offset % REGISTER + self.size > REGISTER { offset.next_multiple_of(REGISTER) } else { offset }
    }
}

fn struct_extent(layout: &Layout) -> Result<Extent, String> {
    let (mut free, mut alignment) = (0, 1);
    for entry in entries(layout) {
        let extent = match entry {
            Entry::Pad(pad) => {
                let extent = Extent { size: pad.size(), ..Extent::vector(pad.scalar, pad.lanes) };
                let (end, size) = (extent.place(free) + extent.size, layout.size());
                if end > size {
                    return Err(format!(
                        "{}'s padding would end at byte {end}, past its {size}",
                        layout.name()
                    ));
                }
                extent
            }
            Entry::Member(member) => {
                let path = format!("{}.{}", layout.name(), member.name());
                let extent = type_extent(member.ty(), &path)?;
                if extent.place(free) != member.offset() {
                    return Err(format!(
                        "{path} would be at offset {}, not {}",
                        extent.place(free),
                        member.offset()
                    ));
                }
                extent
            }
        };
        free = extent.place(free) + extent.size;
        alignment = extent.alignment.max(alignment);
    }
    Ok(Extent::aggregate(free, alignment))
}

fn type_extent(ty: Type, path: &str) -> Result<Extent, String> {
    Ok(match ty.kind() {
        Kind::Scalar(scalar) => Extent::vector(scalar, 1),
        Kind::Vector { scalar, len } => Extent::vector(scalar, len),
        Kind::Matrix(_) => Extent::aggregate(ty.size(), REGISTER),
        Kind::Struct(layout) => struct_extent(layout)?,
        Kind::Array { element, len, stride } => {
            let element = type_extent(element, path)?;
            let padded = Extent::aggregate(element.size, element.alignment);
            if len > 1 && padded.size != stride {
                return Err(format!("{path} would have a stride of {}, not {stride}", padded.size));
            }
            Extent { size: padded.size * len, ..padded }
        }
    })
}
