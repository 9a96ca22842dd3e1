//! Packing and unpacking never allocate.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use glam::Mat4;
use gpu_constants::{GpuConstants, pack_slice};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it only forwards to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn no_call_allocates() {
    #[derive(GpuConstants)]
    struct Skin {
        #[row_major]
        bones: [Mat4; 20],
    }
    let start = ALLOCATIONS.get();
    let mut buffer = black_box(vec![0_u8; 4096]);
    let skins = [Skin { bones: [Mat4::IDENTITY; 20] }];
    black_box(skins[0].pack());
    skins[0].pack_into(&mut buffer).unwrap();
    pack_slice(&skins, 2048, &mut buffer).unwrap();
    black_box(Skin::unpack(&buffer).unwrap());
    assert_eq!(ALLOCATIONS.get() - start, 1, "only the buffer");
}
