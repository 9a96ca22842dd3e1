//! Shapes too large for the conformance corpus, on every back end against the scalar reference.

use glam::{Affine3, Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};
use gpu_constants::__private::{InstructionSet, pack_slice_on};
use gpu_constants::{GpuConstants, Matrix};

/// `unpack` supplies the values, so that every scalar differs from its neighbours.
fn back_ends_agree<T: GpuConstants>() {
    let noise = |seed: u32| {
        let words = (0..)
            .map(|index: u32| (index + seed).wrapping_mul(0x9e37_79b9) * u32::from(!index.is_multiple_of(7)));
        bytemuck::pod_collect_to_vec::<u32, u8>(&words.take(T::SIZE / 4).collect::<Vec<_>>())
    };
    let values: Vec<T> = (1..=5).map(|seed| T::unpack(&noise(seed)).unwrap()).collect();
    let pack = |set| {
        let mut bytes = vec![0xee_u8; 5 * T::SIZE + 64];
        pack_slice_on(set, &values, T::SIZE, &mut bytes).unwrap();
        bytes
    };
    let expected = pack(InstructionSet::Reference);
    let differing =
        expected.iter().zip(noise(1)).filter(|(packed, noise)| **packed != *noise && **packed > 1);
    assert_eq!(differing.count(), 0, "a byte is kept, or is padding or a bool");
    for set in InstructionSet::ALL.into_iter().filter(|set| set.is_available()) {
        assert!(pack(set) == expected, "{} on {set:?}", T::LAYOUT);
    }
    assert!(values[0].pack()[..] == expected[..T::SIZE], "{}", T::LAYOUT);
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
