//! Wide loads are masked, so a value may end, or start, at the edge of mapped memory.

#[path = "../conformance/src/guarded.rs"]
mod guarded;

use std::slice;

use glam::{Affine3, Mat3, Vec2, Vec3, Vec4};
use gpu_constants::__private::{InstructionSet, pack_slice_on, pack_slice_plainly};
use gpu_constants::GpuConstants;

use self::guarded::Guarded;

/// Whole pages, so that both ends are guarded.
const LEN: usize = 1 << 16;

#[derive(GpuConstants)]
#[row_major]
struct Row<T, const N: usize> {
    all: [T; N],
}

/// `T` must hold only floats, so that any bytes are a value.
fn packs_at_both_edges<T: GpuConstants>() {
    let (mut source, mut destination) = (Guarded::new(LEN), Guarded::new(LEN));
    source.end(LEN).iter_mut().zip((1..=251).cycle()).for_each(|(byte, value)| *byte = value);
    for count in [1, 2, 3, 4, 5, 16, 17] {
        let (rust_len, len) = (count * size_of::<T>(), count * T::SIZE);
        for (from, to) in [(LEN, LEN), (rust_len, len)] {
            // SAFETY: the values lie in the mapping, and start at a multiple of their size from one end.
            let values = unsafe { slice::from_raw_parts(source.end(from).as_ptr().cast::<T>(), count) };
            let (bytes, mut expected) = (&mut destination.end(to)[..len], vec![0_u8; len]);
            pack_slice_plainly(values, T::SIZE, &mut expected).unwrap();
            for set in InstructionSet::available() {
                bytes.fill(0xee);
                pack_slice_on(set, values, T::SIZE, &mut *bytes).unwrap();
                assert_eq!(bytes, expected, "{set:?}");
            }
            let last = &mut bytes[len - T::SIZE..];
            last.fill(0xee);
            values[count - 1].pack_into(&mut *last).unwrap();
            assert_eq!(T::unpack(last).unwrap().pack()[..], expected[len - T::SIZE..]);
        }
    }
}

#[test]
fn no_back_end_touches_memory_beside_its_source_or_destination() {
    packs_at_both_edges::<Row<f32, 1>>();
    packs_at_both_edges::<Row<f32, 64>>();
    packs_at_both_edges::<Row<Vec2, 3>>();
    packs_at_both_edges::<Row<Vec3, 1>>();
    packs_at_both_edges::<Row<Vec3, 40>>();
    packs_at_both_edges::<Row<Vec4, 37>>();
    packs_at_both_edges::<Row<Mat3, 1>>();
    packs_at_both_edges::<Row<Affine3, 12>>();
}
