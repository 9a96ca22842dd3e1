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
    pub struct Generic<T, const N: usize> {
        /// Two lines
        /// of docs.
        pub all: [T; N],
        #[gpu(skip)]
        pub spare: ::core::option::Option<T>,
    }
}

#[test]
fn the_derive_works_with_no_prelude_and_through_a_re_export() {
    use gpu_constants::GpuConstants;

    let plain = bare::Plain { bytes: [1, 2, 3, 4] };
    assert_eq!(crate::words(plain.as_bytes()), [1, 2, 3, 4]);
    assert_eq!(crate::words(&bare::Generic { all: [plain], spare: None }.pack()), [1, 2, 3, 4]);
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
