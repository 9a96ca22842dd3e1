//! The attributes that are not about matrices.

use glam::{Mat4, Vec3, Vec4};
use gpu_constants::GpuConstants;

use crate::{declarations, floats, offsets, words};

#[test]
fn two_to_four_scalars_are_a_vector_unless_marked() {
    #[derive(GpuConstants)]
    struct Arrays {
        a: [f32; 1],
        b: [u16; 2],
        c: [bool; 4],
        d: [f32; 5],
        #[gpu(array)]
        e: [f64; 3],
        f: [[i32; 2]; 3],
        #[gpu(array)]
        g: [[i32; 2]; 3],
        #[gpu(array)]
        h: [u32; 6],
    }
    assert_eq!(
        declarations::<Arrays>(),
        [
            "float[1] a",
            "uint16_t2 b",
            "bool4 c",
            "float[5] d",
            "double[3] e",
            "int2[3] f",
            "int[3][2] g",
            "uint[6] h"
        ]
    );
}

#[test]
fn padding_is_zero_and_counts_from_the_previous_member() {
    #[derive(GpuConstants)]
    #[gpu(pad_to = 8)]
    struct Short {
        value: u32,
    }
    #[derive(GpuConstants)]
    #[gpu(pad_to = 64, size = 64)]
    struct Padded {
        a: u32,
        #[gpu(pad_before = 4, offset = 8)]
        b: u32,
        inner: Short,
        c: u32,
    }
    assert_eq!(offsets::<Padded>(), [0, 8, 16, 24]);
    let mut bytes = [0xee_u8; 64];
    Padded { a: 1, b: 2, inner: Short { value: 3 }, c: 4 }.pack_into(&mut bytes).unwrap();
    assert_eq!(words(&bytes), [1, 0, 2, 0, 3, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn renaming_follows_serde() {
    macro_rules! renamed {
        ($rule:literal) => {{
            #[derive(GpuConstants)]
            #[gpu(rename_all = $rule, name = "PerView")]
            struct View {
                near_plane_2: f32,
                #[gpu(name = "g_far")]
                far_plane: f32,
            }
            assert_eq!((View::LAYOUT.name(), View::LAYOUT.members()[1].name()), ("PerView", "g_far"));
            View::LAYOUT.members()[0].name()
        }};
    }
    assert_eq!(renamed!("camelCase"), "nearPlane2");
    assert_eq!(renamed!("PascalCase"), "NearPlane2");
    assert_eq!([renamed!("snake_case"), renamed!("lowercase")], ["near_plane_2"; 2]);
    assert_eq!([renamed!("SCREAMING_SNAKE_CASE"), renamed!("UPPERCASE")], ["NEAR_PLANE_2"; 2]);
}

#[test]
fn a_skipped_field_takes_no_room_and_unpacks_to_its_default() {
    #[derive(Debug, PartialEq, GpuConstants)]
    struct Labelled<'a> {
        a: u32,
        #[gpu(skip)]
        label: &'a str,
        #[gpu(skip)]
        history: Vec<u8>,
        b: u32,
    }
    #[derive(GpuConstants)]
    struct Nested<'a> {
        all: [[Labelled<'a>; 20]; 2],
    }
    let packed = Labelled { a: 1, label: &String::from("sky"), history: vec![9], b: 2 }.pack().to_vec();
    assert_eq!(words(&packed), [1, 2, 0, 0]);
    assert_eq!(Labelled::unpack(&packed), Ok(Labelled { a: 1, label: "", history: vec![], b: 2 }));

    let nested = Nested::unpack(&packed.repeat(40)).unwrap();
    assert!(nested.all.as_flattened().iter().all(|each| Ok(each) == Labelled::unpack(&packed).as_ref()));
}

#[test]
fn a_zero_copy_struct_lends_its_own_bytes() {
    #[derive(Clone, Copy, GpuConstants)]
    #[repr(C)]
    struct Sphere {
        center: Vec3,
        radius: f32,
    }
    #[derive(GpuConstants)]
    #[gpu(zero_copy)]
    #[repr(C)]
    struct Scene<const N: usize> {
        spheres: [Sphere; N],
        #[row_major]
        #[gpu(row_vectors)]
        view: Mat4,
        color: Vec4,
    }
    let sphere = Sphere { center: Vec3::new(1.0, 2.0, 3.0), radius: 4.0 };
    let scene = Scene { spheres: [sphere; 2], view: Mat4::from_translation(Vec3::X), color: Vec4::ONE };
    assert_eq!(scene.as_bytes().as_ptr(), (&raw const scene).cast());
    assert_eq!(scene.as_bytes(), scene.pack().as_bytes());
    assert_eq!(floats(scene.as_bytes())[4..8], [1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn a_packed_array_takes_a_register_for_four_scalars() {
    #[derive(Debug, PartialEq, GpuConstants)]
    struct Blur<const N: usize> {
        #[gpu(packed)]
        taps: [u32; N],
        #[gpu(packed)]
        on: [bool; 4],
    }
    let blur = Blur::<64> {
        taps: std::array::from_fn(|index| index.try_into().unwrap()),
        on: [true, false, false, true],
    };
    assert_eq!(crate::declarations::<Blur<64>>(), ["uint4[16] taps", "bool4[1] on"]);
    assert!(words(&blur.pack()).into_iter().eq((0..64).chain([1, 0, 0, 1])));
    assert_eq!(Blur::unpack(&blur.pack()), Ok(blur));
}
