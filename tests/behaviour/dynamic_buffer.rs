//! `DynamicBuffer`.

use gpu_constants::{DynamicBuffer, GpuConstants};

use crate::words;

#[derive(GpuConstants)]
struct Wide {
    all: [u32; 5],
}

#[derive(GpuConstants)]
#[gpu(layout = "structured")]
struct Narrow {
    id: u32,
}

#[test]
fn mixed_structs_get_aligned_offsets_and_the_memory_is_kept() {
    let mut buffer = DynamicBuffer::new(64);
    assert_eq!(buffer.push(&Wide { all: [1, 2, 3, 4, 5] }), 0);
    assert_eq!(buffer.push_slice::<Narrow>(&[]).len(), 0);
    assert!(buffer.push_slice(&[Narrow { id: 6 }, Narrow { id: 7 }]).eq([128, 192]));
    let (all, start) = (words(buffer.as_bytes()), buffer.as_bytes().as_ptr());
    assert_eq!((all.len(), all[16], all[32], all[48]), (64, 5, 6, 7));

    buffer.clear();
    assert!(buffer.as_bytes().is_empty());
    assert_eq!(buffer.push(&Narrow { id: 8 }), 0);
    assert_eq!((buffer.as_bytes().len(), buffer.as_bytes()[0], buffer.as_bytes().as_ptr()), (64, 8, start));
}

#[test]
#[should_panic(expected = "power of two")]
fn an_alignment_is_a_power_of_two() {
    drop(DynamicBuffer::new(0));
}
