//! What `pack`, `pack_slice` and `unpack` do with bytes, and what they refuse.

use glam::{BVec3A, Vec3A, Vec4};
use gpu_constants::{GpuConstants, PackError, Packed, UnpackError, pack_slice};

use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
struct Draw {
    id: u32,
    visible: bool,
    mask: BVec3A,
}

const DRAW: Draw = Draw { id: 7, visible: true, mask: BVec3A::new(true, false, true) };
const DRAW_WORDS: [u32; 8] = [7, 1, 0, 0, 1, 0, 1, 0];

static_assertions::assert_impl_all!(Packed<Draw>: bytemuck::Pod, Send, Sync);
static_assertions::assert_eq_size!(Packed<Draw>, [u8; 32]);
static_assertions::const_assert_eq!(align_of::<Packed<Draw>>(), 16);

#[test]
fn a_bool_is_0_or_1_and_padding_is_zero() {
    assert_eq!(words(DRAW.pack().as_bytes()), DRAW_WORDS);
    assert_eq!(bytemuck::cast::<_, [u32; 8]>(DRAW.pack()), DRAW_WORDS);
}

#[test]
fn nan_payloads_survive_and_the_fourth_lane_does_not() {
    #[derive(GpuConstants)]
    struct Odd {
        v: Vec3A,
    }
    let bits = [0x7f80_0001, 0xffc1_2345, 0x8000_0000, 0x1234_5678];
    let packed = Odd { v: Vec3A::from_vec4(Vec4::from_array(bits.map(f32::from_bits))) }.pack();
    assert_eq!(words(&packed), [bits[0], bits[1], bits[2], 0]);
    assert_eq!(Odd::unpack(&packed).unwrap().v.to_array().map(f32::to_bits), bits[..3]);
}

#[test]
fn a_slice_leaves_its_gaps_alone_and_needs_no_gap_at_the_end() {
    let mut buffer = [u32::MAX; 20];
    pack_slice(&[DRAW; 2], 48, bytemuck::cast_slice_mut::<_, u8>(&mut buffer)).unwrap();
    assert_eq!(buffer[..], [&DRAW_WORDS[..], &[u32::MAX; 4], &DRAW_WORDS].concat());
    assert_eq!(pack_slice::<Draw>(&[], 256, &mut [0_u8; 0]), Ok(()));
}

#[test]
fn an_error_has_the_numbers_and_nothing_is_written() {
    let mut buffer = [0xee_u8; 287];
    let too_short = |needed, available| PackError::DestinationTooShort { needed, available };
    assert_eq!(DRAW.pack_into(&mut buffer[..31]), Err(too_short(32, 31)));
    for (count, stride, error, message) in [
        (2, 256, too_short(288, 287), "the destination has 287 bytes, but packing needs 288"),
        (
            2,
            16,
            PackError::StrideTooSmall { stride: 16, size: 32 },
            "the stride is 16 bytes, but each element takes 32",
        ),
        (
            0,
            0,
            PackError::StrideTooSmall { stride: 0, size: 32 },
            "the stride is 0 bytes, but each element takes 32",
        ),
        (
            1,
            40,
            PackError::StrideMisaligned { stride: 40, alignment: 16 },
            "the stride is 40 bytes, but must be a multiple of 16",
        ),
    ] {
        assert_eq!(pack_slice(&[DRAW; 2][..count], stride, &mut buffer), Err(error));
        assert_eq!(error.to_string(), message);
    }
    let wraps_to_zero = usize::MAX / 2 + 1;
    assert_eq!(pack_slice(&[DRAW; 3], wraps_to_zero, &mut buffer), Err(too_short(usize::MAX, 287)));
    assert_eq!(buffer, [0xee; 287]);
}

#[test]
fn unpack_takes_any_nonzero_word_as_true_and_ignores_padding() {
    let captured = [7_u32, 0x100, 9, 9, u32::MAX, 0, 2, 9, 9];
    let bytes: &[u8] = bytemuck::cast_slice(&captured);
    assert_eq!(Draw::unpack(bytes), Ok(DRAW));
    assert_eq!(Draw::unpack(&bytes[..31]), Err(UnpackError::SourceTooShort { needed: 32, available: 31 }));
}
