//! The expansion leans on nothing in the user's scope.

mod engine {
    pub(super) use gpu_constants as constants;
}

#[forbid(unsafe_code)]
#[expect(dead_code, non_camel_case_types, reason = "these only get in the way")]
mod bare {
    #![no_implicit_prelude]

    struct u8;
    struct i128;
    struct usize;
    struct Option;
    struct Layout;
    struct Default;
    mod core {}

    #[derive(super::engine::constants::GpuConstants)]
    #[gpu(crate = super::engine::constants, zero_copy)]
    pub struct Plain {
        pub bytes: [u32; 4],
    }

    #[derive(::gpu_constants::GpuConstants)]
    #[gpu(crate = "super::engine::constants")]
    pub struct Generic<T, const N: ::core::primitive::usize> {
        /// Two lines
        /// of docs.
        pub all: [T; N],
        #[gpu(skip)]
        pub spare: ::core::option::Option<T>,
    }

    #[derive(::gpu_constants::GpuConstants)]
    #[gpu(crate = super::engine::constants)]
    #[repr(i32)]
    pub enum Side {
        Back = -1,
    }

    #[derive(::gpu_constants::GpuConstants)]
    #[gpu(crate = super::engine::constants)]
    pub struct Id(pub u32);

    #[derive(::gpu_constants::GpuConstants)]
    #[gpu(crate = super::engine::constants, vector)]
    pub struct Pair<T>(pub T, pub T);

    #[derive(::gpu_constants::GpuConstants)]
    #[gpu(crate = super::engine::constants, rows, row_vectors)]
    pub struct Square(pub [Pair<u32>; 2]);

    #[derive(::gpu_constants::GpuConstants)]
    #[gpu(crate = super::engine::constants, layout = "push_constants")]
    pub struct Mixed {
        pub side: Side,
        pub id: Id,
        pub square: Square,
        #[gpu(packed)]
        pub counts: [u32; 4],
    }
}

#[test]
fn the_derive_works_with_no_prelude_and_through_a_re_export() {
    use gpu_constants::GpuConstants;

    let plain = bare::Plain { bytes: [1, 2, 3, 4] };
    assert_eq!(crate::words(plain.as_bytes()), [1, 2, 3, 4]);
    assert_eq!(crate::words(&bare::Generic { all: [plain], spare: None }.pack()), [1, 2, 3, 4]);

    let square = bare::Square([bare::Pair(1, 2), bare::Pair(3, 4)]);
    let mixed = bare::Mixed { side: bare::Side::Back, id: bare::Id(9), square, counts: [5, 6, 7, 8] };
    assert_eq!(crate::words(&mixed.pack()), [u32::MAX, 9, 1, 3, 2, 4, 0, 0, 5, 6, 7, 8]);
}

#[test]
#[deny(deprecated, non_camel_case_types)]
fn what_the_user_allows_or_deprecates_gives_no_warning() {
    use gpu_constants::GpuConstants;

    #[derive(GpuConstants)]
    #[allow(non_camel_case_types)]
    struct Old<t> {
        #[deprecated]
        value: t,
    }
    assert_eq!(Old::<f32>::SIZE, 16);
}
