//! The plain packer that every back end is tested against: zeros, then one scalar at a time.

use crate::layout::rules;
use crate::types::{Parts, Scalar, Type};

/// # Safety
///
/// `source` points to a value of `ty`, and `destination` to `size` writable bytes elsewhere, which
/// are at least `ty.size()`.
pub(crate) unsafe fn pack(ty: Type, size: usize, source: *const u8, destination: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe {
        destination.write_bytes(0, size);
        scalars(ty, source, destination);
    }
}

#[expect(clippy::cast_precision_loss, reason = "Direct3D 9 has only floats")]
unsafe fn scalars(ty: Type, source: *const u8, destination: *mut u8) {
    // SAFETY: every offset is one that the description gives for a part of the value.
    unsafe {
        match ty.parts() {
            Parts::Lines(grid) => {
                for line in 0..grid.lines {
                    for lane in 0..grid.lanes {
                        let from = source.add(grid.source_offset(line, lane));
                        let to = destination
                            .add(line * rules::line_stride(ty.rule(), &grid) + lane * grid.scalar.size());
                        let to_float = |value: f32| to.cast::<f32>().write_unaligned(value);
                        match (grid.scalar, ty.converts_to_float(grid.scalar)) {
                            (Scalar::Bool, false) => to.write(from.read() & 1),
                            (Scalar::Bool, true) => to_float((from.read() & 1).into()),
                            (Scalar::I32, true) => to_float(from.cast::<i32>().read_unaligned() as f32),
                            (_, true) => to_float(from.cast::<u32>().read_unaligned() as f32),
                            (scalar, false) => to.copy_from_nonoverlapping(from, scalar.size()),
                        }
                    }
                }
            }
            Parts::Elements { element, len, source_stride } => {
                let stride = rules::stride(element);
                for index in 0..len {
                    scalars(element, source.add(index * source_stride), destination.add(index * stride));
                }
            }
            Parts::Members(layout) => {
                for member in layout.members() {
                    scalars(member.ty(), source.add(member.source_offset), destination.add(member.offset()));
                }
            }
        }
    }
}
