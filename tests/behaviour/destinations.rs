//! Every kind of memory that `pack_into` takes.

use std::mem::MaybeUninit;

use gpu_constants::{Destination, GpuConstants, pack_slice};

#[derive(GpuConstants)]
struct One {
    value: u32,
}

const ONE: One = One { value: 0x0403_0201 };
const BYTES: [u8; 16] = [1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

#[test]
fn arrays_vectors_and_boxes() {
    let (mut array, mut vector, mut boxed) = ([9_u8; 16], vec![9_u8; 16], Box::<[u8]>::from([9; 16]));
    ONE.pack_into(&mut array).unwrap();
    ONE.pack_into(&mut vector).unwrap();
    ONE.pack_into(&mut boxed).unwrap();
    assert_eq!([&array[..], &vector, &boxed], [BYTES; 3]);
    assert!(ONE.pack_into(&mut Vec::<u8>::with_capacity(16)).is_err());
}

#[test]
fn a_slice_at_every_alignment() {
    for start in 0..64 {
        let mut buffer = [9_u8; 96];
        let mut slice = &mut buffer[start..];
        ONE.pack_into(&mut slice).unwrap();
        assert_eq!(slice[..16], BYTES);
        assert!(buffer[..start].iter().chain(&buffer[start + 16..]).all(|&byte| byte == 9));
    }
}

#[test]
fn uninitialised_memory() {
    let mut buffer = Vec::<u8>::with_capacity(16);
    ONE.pack_into(buffer.spare_capacity_mut()).unwrap();
    // SAFETY: packing wrote all 16 bytes.
    unsafe { buffer.set_len(16) };
    assert_eq!(buffer, BYTES);
    assert!(ONE.pack_into(&mut [MaybeUninit::<u8>::uninit(); 15]).is_err());
}

#[test]
fn a_mapped_pointer() {
    let mut buffer = [9_u8; 32];
    // SAFETY: the pointer is to 32 bytes that nothing else uses meanwhile.
    let mut mapped = unsafe { Destination::from_raw_parts(buffer.as_mut_ptr(), 32) };
    assert!(pack_slice(&[ONE; 3], 16, &mut mapped).is_err());
    pack_slice(&[ONE; 2], 16, mapped).unwrap();
    assert_eq!(buffer[..], [BYTES; 2].concat());
}

#[cfg(feature = "wgpu")]
#[test]
fn wgpus_write_only_slice() {
    let mut buffer = [9_u8; 32];
    let mut view = wgpu_types::WriteOnly::from_mut(&mut buffer[..]);
    ONE.pack_into(&mut view).unwrap();
    ONE.pack_into(view.slice(16..)).unwrap();
    assert!(ONE.pack_into(view.slice(17..)).is_err());
    assert_eq!(buffer[..], [BYTES; 2].concat());
}

#[test]
fn a_part_of_a_destination_ends_where_the_whole_does() {
    #[derive(GpuConstants)]
    struct Id {
        id: u32,
    }
    let mut bytes = [9_u8; 40];
    let mut heap = Destination::from(&mut bytes);
    let too_short = |needed, available| gpu_constants::PackError::DestinationTooShort { needed, available };
    assert_eq!(heap.starting_at(41).unwrap_err(), too_short(41, 40));
    assert_eq!(Id { id: 1 }.pack_into(heap.starting_at(25).unwrap()), Err(too_short(16, 15)));
    Id { id: 1 }.pack_into(heap.starting_at(24).unwrap()).unwrap();
    assert_eq!(bytes[22..26], [9, 9, 1, 0]);
}
