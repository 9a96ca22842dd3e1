//! Packing and unpacking never allocate, and packing into a buffer makes no copy on the way.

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

/// A copy of the struct, or of its packed bytes, would overflow the stack.
#[cfg(target_arch = "x86_64")]
#[test]
fn a_struct_is_packed_on_a_stack_that_could_not_hold_it() {
    #[derive(GpuConstants)]
    struct Skin {
        #[row_major]
        bones: [Mat4; 1024],
    }
    let skin = Box::new(Skin { bones: std::array::from_fn(|_| Mat4::from_translation(glam::Vec3::X)) });
    let pack = move || {
        let mut buffer = vec![0_u8; 2 * Skin::SIZE];
        skin.pack_into(&mut buffer).unwrap();
        pack_slice(std::slice::from_ref(&*skin), Skin::SIZE, &mut buffer[Skin::SIZE..]).unwrap();
        buffer
    };
    let buffer = std::thread::Builder::new().stack_size(48 << 10).spawn(pack).unwrap().join().unwrap();
    assert!(crate::floats(&buffer).chunks(16).all(|bone| bone[..4] == [1.0, 0.0, 0.0, 1.0]));
}
