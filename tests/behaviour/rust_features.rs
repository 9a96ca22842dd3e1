//! Aliases, constants, generics, raw identifiers, `#[cfg]` and `repr`.

use std::marker::PhantomData;

use glam::{DVec4, Mat4, Vec3};
use gpu_constants::{GpuConstants, GpuField, GpuScalar, Matrix};

use crate::{declarations, floats, offsets, words};

#[test]
fn types_are_resolved_by_the_compiler() {
    type Color = [f32; 3];
    type Palette = [Color; COUNT * 2];
    const COUNT: usize = 3;

    #[derive(GpuConstants)]
    #[gpu(size = 16 * 7)]
    struct Aliased {
        palette: Palette,
        #[cfg(any())]
        absent: usize,
        #[cfg(all(test, not(any())))]
        #[cfg_attr(test, gpu(offset = COUNT * 32 - 4))]
        r#type: u32,
        own: [i32; Self::LEN],
    }
    impl Aliased {
        const LEN: usize = 2;
    }
    assert_eq!(declarations::<Aliased>(), ["float3[6] palette", "uint type", "int2 own"]);
}

#[derive(Debug, PartialEq, GpuConstants)]
struct Private<T> {
    value: T,
}

#[derive(Debug, PartialEq, GpuConstants)]
pub struct List<T, const N: usize = 2>
where
    T: Copy,
{
    count: u32,
    items: [T; N],
    last: Private<T>,
}

/// The only bound that generic code needs.
fn round_trip<T: GpuConstants>(value: &T) -> (T, Vec<u8>) {
    let packed = value.pack();
    assert_eq!(packed.as_bytes().len(), T::SIZE);
    assert!(packed.as_ptr().addr().is_multiple_of(16));
    (T::unpack(&packed).unwrap(), packed.to_vec())
}

#[test]
fn each_instance_of_a_generic_struct_has_its_own_layout() {
    assert_eq!(offsets::<List<f32>>(), [0, 4, 16]);
    assert_eq!(offsets::<List<f32, 5>>(), [0, 16, 96]);
    assert_eq!(offsets::<List<Mat4, 3>>(), [0, 16, 208]);

    let list = List { count: 1, items: [2_u32, 3], last: Private { value: 4 } };
    let (unpacked, bytes) = round_trip(&list);
    assert_eq!((unpacked, words(&bytes)), (list, vec![1, 2, 3, 0, 4, 0, 0, 0]));
    let list = List { count: 1, items: [DVec4::X; 9], last: Private { value: DVec4::W } };
    assert_eq!(round_trip(&list).0, list);
}

#[test]
fn parameters_may_appear_in_any_position() {
    trait Space {
        type Point: GpuField;
    }
    struct World;
    impl Space for World {
        type Point = Vec3;
    }
    #[derive(GpuConstants)]
    #[gpu(pad_to = 256)]
    struct Mixed<S: Space, T: GpuScalar, const ROWS: usize, const FAST: bool> {
        #[gpu(pad_before = 64)]
        origin: S::Point,
        #[row_major]
        m: Matrix<T, ROWS, 2>,
        #[gpu(skip)]
        space: PhantomData<S>,
    }
    let m = Matrix::from_rows([[4.0_f32, 5.0], [6.0, 7.0]]);
    let mixed = Mixed::<World, _, 2, true> { origin: Vec3::new(1.0, 2.0, 3.0), m, space: PhantomData };
    assert_eq!(floats(&round_trip(&mixed).1)[16..26], [1.0, 2.0, 3.0, 0.0, 4.0, 5.0, 0.0, 0.0, 6.0, 7.0]);
}

#[test]
fn rusts_own_layout_does_not_matter() {
    #[derive(GpuConstants)]
    #[repr(C, packed)]
    struct Tight {
        on: bool,
        values: [u32; 3],
        half_word: u16,
        more: [u32; 2],
    }
    let tight = Tight { on: true, values: [2, 3, 4], half_word: 5, more: [6, 7] };
    let mut bytes = [0_u8; 32];
    gpu_constants::pack_slice(&[tight], 32, &mut bytes).unwrap();
    assert_eq!(words(&bytes), [1, 2, 3, 4, 5, 6, 7, 0]);
}

#[test]
fn a_generic_struct_may_use_self_lifetimes_and_parameters_in_its_padding() {
    trait Tagged {
        const PAD: usize;
    }
    impl<T, const N: usize> Tagged for Outer<'_, T, N> {
        const PAD: usize = 32;
    }
    #[derive(GpuConstants)]
    struct Named<'a> {
        id: u32,
        #[gpu(skip)]
        _name: &'a str,
    }
    #[derive(GpuConstants)]
    #[gpu(pad_to = N * 16)]
    struct Outer<'a, T, const N: usize>
    where
        Self: Tagged,
    {
        #[gpu(pad_before = Self::PAD)]
        named: Named<'a>,
        value: T,
    }
    let packed = Outer::<u32, 4> { named: Named { id: 1, _name: "" }, value: 2 }.pack();
    assert_eq!(words(&packed)[8..], [1, 2, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_type_may_share_its_name_with_one_that_is_refused() {
    type Vec<const N: usize> = [f32; N];
    #[derive(GpuConstants)]
    struct Box<T> {
        low: T,
        high: T,
    }
    #[derive(GpuConstants)]
    struct Volume {
        bounds: Box<Vec<3>>,
        scale: Vec<2>,
    }
    assert_eq!(offsets::<Volume>(), [0, 32]);
}
