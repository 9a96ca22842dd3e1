//! Enums, flags, newtypes, vectors and matrices of the user's own.

use std::marker::PhantomData;

use glam::{Mat4, Vec3, Vec3A};
use gpu_constants::{GpuConstants, Header, Matrix, UnpackError, unpack_slice};

use crate::header_errors::assert_refused;
use crate::{declarations, floats, words};

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
#[repr(u32)]
enum Blend {
    Opaque,
    Add = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
#[gpu(name = "Side")]
#[repr(i32)]
enum Facing {
    Back = -1,
    Front = 1,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
    struct Casts: u32 {
        const SHADOW = 1;
        const LIGHT = 4;
        const BOTH = 5;
    }
}

#[derive(Debug, PartialEq, GpuConstants)]
struct Material {
    blend: Blend,
    casts: Casts,
    sides: [Facing; 2],
}

const MATERIAL: Material =
    Material { blend: Blend::Add, casts: Casts::LIGHT, sides: [Facing::Back, Facing::Front] };

#[test]
fn enums_and_flags_are_their_integers_and_their_values_reach_the_header() {
    assert_eq!(words(&MATERIAL.pack()), [7, 4, 0, 0, u32::MAX, 0, 0, 0, 1, 0, 0, 0]);
    let text = Header::new().cbuffer::<Material>(0).constant_buffer::<Material>("other", 1).render().unwrap();
    let constants: Vec<&str> = text.lines().filter_map(|line| line.strip_prefix("static const ")).collect();
    let expected = [
        "uint Blend_Opaque = 0u;",
        "uint Blend_Add = 7u;",
        "uint Casts_SHADOW = 1u;",
        "uint Casts_LIGHT = 4u;",
        "uint Casts_BOTH = 5u;",
        "int Side_Back = -1;",
        "int Side_Front = 1;",
    ];
    assert_eq!(constants, expected);
    assert!(text.contains("uint casts;   // offset 4, any of Casts_*"), "{text}");
    assert_refused(
        &Header::new().constant("Blend_Add", 1).cbuffer::<Material>(0),
        "constant `Blend_Add` and constant",
    );
}

#[test]
fn an_enum_names_the_instance_of_a_generic_struct() {
    #[derive(GpuConstants)]
    struct Slot<T> {
        value: T,
    }
    let text = Header::new().declare::<Slot<Blend>>().declare::<Slot<u32>>().render().unwrap();
    assert!(text.contains("struct Slot_Blend ") && text.contains("struct Slot_uint "), "{text}");
}

#[test]
fn values_reach_a_header_with_no_struct_and_by_other_names() {
    #[derive(GpuConstants)]
    #[gpu(name = "PASS")]
    #[repr(u32)]
    enum Pass {
        #[gpu(name = "DEPTH_ONLY")]
        DepthOnly = 3,
    }
    let header = Header::new().enumeration::<Pass>().enumeration::<Blend>().cbuffer::<Material>(0);
    let text = header.render().unwrap();
    assert!(text.contains("static const uint PASS_DEPTH_ONLY = 3u;"), "{text}");
    assert_eq!(text.matches("uint Blend_Add").count(), 1);
}

#[test]
fn flags_on_a_struct_of_the_users_are_as_those_that_the_macro_declares() {
    #[derive(Debug, GpuConstants)]
    #[gpu(flags)]
    struct Own(u32);
    bitflags::bitflags! {
        impl Own: u32 {
            const SHADOW = 4;
        }
    }
    #[derive(Debug, GpuConstants)]
    struct Lamp {
        casts: Own,
    }
    assert_eq!(words(&Lamp { casts: Own::SHADOW }.pack())[0], 4);
    assert!(Header::new().cbuffer::<Lamp>(0).render().unwrap().contains("uint Own_SHADOW = 4u;"));
    assert_eq!(
        Lamp::unpack(&[1; 16]).unwrap_err(),
        UnpackError::UnknownValue { name: "Own", bits: 0x0101_0101 }
    );
}

#[test]
#[deny(dead_code)]
fn a_typed_handle_is_its_index_even_in_a_packed_array() {
    #[derive(GpuConstants)]
    struct Handle<T>(PhantomData<fn(T)>, u32);
    #[derive(GpuConstants)]
    struct Textures {
        #[gpu(packed)]
        all: [Handle<String>; 8],
    }
    assert_eq!(declarations::<Textures>(), ["uint4[2] all"]);
    let all = [1, 2, 3, 4, 5, 6, 7, 8];
    assert_eq!(words(&Textures { all: all.map(|index| Handle(PhantomData, index)) }.pack()), all);
}

#[test]
fn one_array_of_scalars_makes_a_vector_or_a_square_matrix() {
    #[derive(GpuConstants)]
    #[gpu(vector)]
    struct Uv([u32; 2]);
    #[derive(GpuConstants)]
    #[gpu(rows, column_vectors)]
    struct Flat {
        m: [u32; 9],
    }
    #[derive(GpuConstants)]
    struct Decal {
        turn: Flat,
        uv: Uv,
    }
    assert_eq!(declarations::<Decal>(), ["column_major uint3x3 turn", "uint2 uv"]);
    let decal = Decal { turn: Flat { m: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, uv: Uv([10, 11]) };
    assert_eq!(words(&decal.pack()), [1, 4, 7, 0, 2, 5, 8, 0, 3, 6, 9, 0, 10, 11, 0, 0]);
}

#[test]
fn an_unknown_value_is_an_error_on_unpack() {
    #[derive(GpuConstants)]
    struct Long {
        all: [Blend; 40],
    }
    let with = |word: usize, bits: u32| {
        let mut all = words(&MATERIAL.pack());
        all[word] = bits;
        bytemuck::pod_collect_to_vec::<u32, u8>(&all)
    };
    assert_eq!(Material::unpack(&with(0, 0)), Ok(Material { blend: Blend::Opaque, ..MATERIAL }));
    assert_eq!(Material::unpack(&with(1, 0)), Ok(Material { casts: Casts::empty(), ..MATERIAL }));
    for (word, name, bits) in [(0, "Blend", 1), (1, "Casts", 3), (8, "Side", 0)] {
        assert_eq!(Material::unpack(&with(word, bits)), Err(UnpackError::UnknownValue { name, bits }));
    }
    let second_is_bad = [with(0, 7), with(0, 9)].concat();
    let error = unpack_slice::<Material>(&second_is_bad, 48).err().unwrap();
    assert_eq!(error.to_string(), "0x9 is not a value of `Blend`");

    let mut bytes = Long { all: [Blend::Add; 40] }.pack().to_vec();
    assert!(Long::unpack(&bytes).is_ok());
    bytes[39 * 16] = 8;
    assert!(Long::unpack(&bytes).is_err());
}

#[test]
fn an_unknown_value_is_found_at_any_depth_and_among_any_number() {
    fn every_word_is_checked<T: GpuConstants>(count: usize) {
        assert_eq!(T::SIZE, 4 * count);
        assert!(T::unpack(&vec![0; T::SIZE]).is_ok());
        for word in 0..count {
            let mut bytes = vec![0; T::SIZE];
            bytes[4 * word] = 1;
            assert!(T::unpack(&bytes).is_err(), "word {word}");
        }
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Pair<A, B> {
        a: A,
        b: B,
    }
    type Four<T> = Pair<Pair<T, T>, Pair<T, T>>;
    every_word_is_checked::<Pair<Blend, [Pair<Blend, [[Blend; 2]; 3]>; 5]>>(36);
    every_word_is_checked::<Four<Four<Four<Blend>>>>(64);
}

#[test]
fn a_tuple_struct_of_one_field_is_that_field() {
    #[derive(Debug, PartialEq, GpuConstants)]
    struct Metres(f32);
    #[derive(Debug, PartialEq, GpuConstants)]
    struct Tagged<T>(T);
    #[derive(Debug, PartialEq, GpuConstants)]
    struct Camera<T> {
        range: [Metres; 2],
        #[row_major]
        view: Tagged<T>,
    }
    let camera =
        Camera { range: [Metres(1.0), Metres(2.0)], view: Tagged(Mat4::from_translation(Vec3::X * 5.0)) };
    assert_eq!(declarations::<Camera<Mat4>>(), ["float2 range", "row_major float4x4 view"]);
    assert_eq!(floats(&camera.pack())[..8], [1.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0, 5.0]);
    assert_eq!(Camera::unpack(&camera.pack()), Ok(camera));
}

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
#[gpu(vector)]
#[repr(C, align(16))]
struct Rgb<T> {
    r: T,
    g: T,
    b: T,
}

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
#[gpu(rows)]
struct Rows(Rgb<f32>, Rgb<f32>);

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
#[gpu(columns, column_vectors)]
struct Columns([[f32; 2]; 3]);

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
#[gpu(rows)]
struct Padded([Vec3A; 2]);

#[derive(Debug, PartialEq, GpuConstants)]
struct Both<T> {
    by_columns: [T; 9],
    #[row_major]
    by_rows: [T; 9],
}

#[test]
fn own_vectors_and_matrices_are_packed_as_the_librarys_are() {
    fn same<T: Copy + PartialEq + std::fmt::Debug + gpu_constants::GpuField>(own: T) {
        let plain = Matrix::from_rows([[1.0_f32, 2.0, 3.0], [4.0, 5.0, 6.0]]);
        let (own, plain) = (
            Both { by_columns: [own; 9], by_rows: [own; 9] },
            Both { by_columns: [plain; 9], by_rows: [plain; 9] },
        );
        assert_eq!(declarations::<Both<T>>(), declarations::<Both<Matrix<f32, 2, 3>>>());
        assert_eq!(own.pack()[..], plain.pack()[..]);
        assert_eq!(Both::unpack(&plain.pack()), Ok(own));
    }
    #[derive(GpuConstants)]
    struct Paint {
        color: Rgb<u32>,
        alpha: u32,
        #[gpu(row_vectors)]
        turn: Columns,
    }
    same(Rows(Rgb { r: 1.0, g: 2.0, b: 3.0 }, Rgb { r: 4.0, g: 5.0, b: 6.0 }));
    same(Columns([[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]]));
    same(Padded([Vec3A::new(1.0, 2.0, 3.0), Vec3A::new(4.0, 5.0, 6.0)]));

    assert_eq!(declarations::<Paint>(), ["uint3 color", "uint alpha", "column_major float3x2 turn"]);
    let paint = Paint { color: Rgb { r: 1, g: 2, b: 3 }, alpha: 4, turn: Columns([[0.0; 2]; 3]) };
    assert_eq!(words(&paint.pack())[..4], [1, 2, 3, 4]);
}
