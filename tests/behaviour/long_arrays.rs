//! Shapes too large for the conformance corpus, on every back end against the scalar reference.

use glam::{Affine3, Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};
use gpu_constants::__private::{InstructionSet, pack_slice_on, pack_slice_plainly};
use gpu_constants::{GpuConstants, Matrix, pack_slice};

fn noise<T: GpuConstants>(seed: u32) -> Vec<u8> {
    let words = (0..)
        .map(|index: u32| (index + seed).wrapping_mul(0x9e37_79b9) * u32::from(!index.is_multiple_of(7)));
    bytemuck::pod_collect_to_vec(&words.take(T::SIZE / 4).collect::<Vec<_>>())
}

/// `unpack` supplies the values, so that every scalar differs from its neighbours. The destination
/// starts `misalignment` bytes into a cache line.
fn slices_agree<T: GpuConstants>(count: u32, stride: usize, misalignment: usize) {
    let values: Vec<T> = (1..=count).map(|seed| T::unpack(&noise::<T>(seed)).unwrap()).collect();
    let packed = |pack: &dyn Fn(&mut [u8])| {
        let len = values.len() * stride + 64;
        let mut bytes = vec![0xee_u8; len + 128];
        let start = bytes.as_ptr().align_offset(64) + misalignment;
        pack(&mut bytes[start..]);
        bytes[start..][..len].to_vec()
    };
    let expected = packed(&|to| pack_slice_plainly(&values, stride, to).unwrap());
    let differing =
        expected.iter().zip(noise::<T>(1)).filter(|(packed, noise)| **packed != *noise && **packed > 1);
    assert_eq!(differing.count(), 0, "a byte is kept, or is padding or a bool");
    for set in InstructionSet::available() {
        assert!(
            packed(&|to| pack_slice_on(set, &values, stride, to).unwrap()) == expected,
            "{} on {set:?}",
            T::LAYOUT
        );
    }
    assert!(packed(&|to| pack_slice(&values, stride, to).unwrap()) == expected, "{}", T::LAYOUT);
    assert!(values[0].pack()[..] == expected[..T::SIZE], "{}", T::LAYOUT);
}

fn back_ends_agree<T: GpuConstants>() {
    slices_agree::<T>(5, T::SIZE, 0);
}

#[derive(GpuConstants)]
#[row_major]
struct Framed<T, const N: usize> {
    lead: u16,
    #[gpu(array)]
    all: [T; N],
    tail: f32,
}

#[test]
fn arrays_of_each_kind_of_element() {
    back_ends_agree::<Framed<f32, 4095>>();
    back_ends_agree::<Framed<bool, 67>>();
    back_ends_agree::<Framed<i16, 33>>();
    back_ends_agree::<Framed<Vec2, 130>>();
    back_ends_agree::<Framed<Vec3, 255>>();
    back_ends_agree::<Framed<Vec4, 99>>();
    back_ends_agree::<Framed<Mat3, 41>>();
    back_ends_agree::<Framed<Mat4, 1000>>();
    back_ends_agree::<Framed<Affine3, 17>>();
    back_ends_agree::<Framed<Affine3A, 257>>();
    back_ends_agree::<Framed<Matrix<u32, 4, 4>, 30>>();
}

#[test]
fn loops_within_loops() {
    back_ends_agree::<Framed<[[Vec3; 21]; 3], 5>>();
    back_ends_agree::<Framed<Framed<Mat4, 9>, 11>>();
    back_ends_agree::<Framed<Framed<Framed<f32, 40>, 3>, 4>>();
    back_ends_agree::<Framed<Framed<Vec4, 50>, 1>>();
}

#[test]
fn many_loops_in_one_struct() {
    #[derive(GpuConstants)]
    struct Twice<T> {
        a: T,
        b: T,
    }
    back_ends_agree::<Twice<Twice<Twice<Twice<Twice<Framed<f32, 23>>>>>>>();
    back_ends_agree::<Twice<[Vec4; 40]>>();
}

/// Over 8 MiB, which is stored past the caches if it is aligned.
#[test]
fn slices_too_large_for_the_caches() {
    #[derive(GpuConstants)]
    struct Verbatim {
        all: [Vec4; 1000],
    }
    slices_agree::<Framed<Mat4, 3>>(38_000, 256, 16);
    slices_agree::<Verbatim>(530, 16_000, 0);
    slices_agree::<Verbatim>(530, 16_000, 4);
}

#[test]
fn long_arrays_at_strides_that_are_no_whole_registers() {
    #[derive(GpuConstants)]
    #[gpu(layout = "webgl")]
    struct Tight<T> {
        lead: bool,
        all: T,
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Element<T> {
        lead: u16,
        all: T,
        tail: bool,
    }
    #[derive(GpuConstants)]
    struct Odd {
        on: bool,
        turn: Mat3,
        at: glam::Vec3A,
    }
    back_ends_agree::<Tight<[Odd; 150]>>();
    back_ends_agree::<Tight<[[Odd; 7]; 9]>>();
    back_ends_agree::<Tight<[Vec3; 333]>>();
    back_ends_agree::<Element<[[u16; 3]; 301]>>();
    back_ends_agree::<Element<[Element<[i16; 131]>; 7]>>();
}
