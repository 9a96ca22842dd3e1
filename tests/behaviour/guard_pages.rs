//! Wide loads are masked, so a value may end, or start, at the edge of mapped memory.

use std::{ptr, slice};

use glam::{Affine3, Mat3, Vec2, Vec3};
use gpu_constants::__private::{InstructionSet, pack_slice_on};
use gpu_constants::GpuConstants;

/// A multiple of every system's page size.
const PAGES: usize = 1 << 16;

/// `PAGES` zero bytes that fault on either side. They stay mapped until the test ends.
fn guarded() -> *mut u8 {
    // SAFETY: a new private mapping, of which only the middle third is opened.
    unsafe {
        let all = libc::mmap(
            ptr::null_mut(),
            3 * PAGES,
            libc::PROT_NONE,
            libc::MAP_PRIVATE | libc::MAP_ANON,
            -1,
            0,
        );
        assert_ne!(all, libc::MAP_FAILED);
        assert_eq!(libc::mprotect(all.add(PAGES), PAGES, libc::PROT_READ | libc::PROT_WRITE), 0);
        all.add(PAGES).cast()
    }
}

#[derive(GpuConstants)]
#[row_major]
struct Row<T, const N: usize> {
    all: [T; N],
}

/// `T` must hold only floats, so that any bytes are a value.
fn packs_at_both_edges<T: GpuConstants>() {
    let (source, destination) = (guarded(), guarded());
    for count in 1..=5 {
        let (rust_len, len) = (count * size_of::<T>(), count * T::SIZE);
        for (from, to) in [(0, 0), (PAGES - rust_len, PAGES - len)] {
            // SAFETY: both ranges lie in their mappings, and `from` is aligned as `T` is.
            let (values, bytes) = unsafe {
                (0..rust_len).zip((1..=251).cycle()).for_each(|(at, byte)| source.add(from + at).write(byte));
                (
                    slice::from_raw_parts(source.add(from).cast::<T>(), count),
                    slice::from_raw_parts_mut(destination.add(to), len),
                )
            };
            let mut expected = vec![0_u8; len];
            pack_slice_on(InstructionSet::Reference, values, T::SIZE, &mut expected).unwrap();
            for set in InstructionSet::ALL.into_iter().filter(|set| set.is_available()) {
                bytes.fill(0xee);
                pack_slice_on(set, values, T::SIZE, &mut *bytes).unwrap();
                assert_eq!(bytes, expected, "{set:?}");
            }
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
    packs_at_both_edges::<Row<Mat3, 1>>();
    packs_at_both_edges::<Row<Affine3, 12>>();
}
