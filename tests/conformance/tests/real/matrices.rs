//! Matrices multiply on the GPU as they do on the CPU.

#![expect(clippy::float_cmp, reason = "small whole numbers multiply exactly")]

use glam::{Affine3A, Mat4, Vec3, Vec4};
use gpu_constants::{GpuConstants, Header, Matrix};

use crate::compilers::{SPIRV, compile, storing};
use crate::vulkan::Gpu;

/// The first `N` lanes of `expression`, on the GPU.
fn evaluate<T: GpuConstants, const N: usize>(gpu: &Gpu, constants: &T, expression: &str) -> [f32; N] {
    let header = Header::new().cbuffer::<T>(0).render().unwrap();
    let lanes: Vec<String> = (0..N).map(|lane| format!("asuint(({expression})[{lane}])")).collect();
    gpu.run_for_floats(&compile(SPIRV, &[], &[storing(&header, &lanes)]).all()[0], &constants.pack())
}

macro_rules! holding {
    ($(#[$attribute:meta])* $ty:ty = $value:expr) => {{
        #[derive(GpuConstants)]
        struct Holder {
            $(#[$attribute])*
            m: $ty,
        }
        Holder { m: $value }
    }};
}

type Matrix4 = Matrix<f32, 4, 4>;

#[test]
fn a_row_vector_translation_moves_a_point_in_either_order() {
    let gpu = Gpu::new();
    let product = "mul(float4(1, 2, 3, 1), m)";
    for ([x, y, z], expected) in
        [([1.0; 3], [6.0, 8.0, 10.0, 1.0]), ([2.0, 3.0, 4.0], [7.0, 12.0, 19.0, 1.0])]
    {
        let m = Matrix::from_rows([
            [x, 0.0, 0.0, 0.0],
            [0.0, y, 0.0, 0.0],
            [0.0, 0.0, z, 0.0],
            [5.0, 6.0, 7.0, 1.0],
        ]);
        assert_eq!(
            evaluate(
                &gpu,
                &holding!(
                    #[row_major]
                    Matrix4 = m
                ),
                product
            ),
            expected
        );
        assert_eq!(
            evaluate(
                &gpu,
                &holding!(
                    #[column_major]
                    Matrix4 = m
                ),
                product
            ),
            expected
        );

        let m = Mat4::from_translation(Vec3::new(5.0, 6.0, 7.0)) * Mat4::from_scale(Vec3::new(x, y, z));
        assert_eq!(
            evaluate(
                &gpu,
                &holding!(
                    #[row_major]
                    #[gpu(row_vectors)]
                    Mat4 = m
                ),
                product
            ),
            expected
        );
        assert_eq!(
            evaluate(
                &gpu,
                &holding!(
                    #[column_major]
                    #[gpu(row_vectors)]
                    Mat4 = m
                ),
                product
            ),
            expected
        );
    }
}

#[test]
fn a_row_major_array_declared_column_major_has_its_first_column_in_the_first_register() {
    let rows = [0_u8, 4, 8, 12].map(|first| [0, 1, 2, 3].map(|column| f32::from(first + column)));
    let holder = holding!(
        #[column_major]
        Matrix4 = Matrix::from_rows(rows)
    );
    let gpu = Gpu::new();
    assert_eq!(evaluate(&gpu, &holder, "m[0]"), [0.0, 1.0, 2.0, 3.0]);

    let lanes = ["x", "y", "z", "w"].map(|lane| format!("asuint(first.{lane})"));
    let raw = storing("cbuffer Raw : register(b0) { float4 first; };", &lanes);
    assert_eq!(
        gpu.run_for_floats(&compile(SPIRV, &[], &[raw]).all()[0], &holder.pack()),
        [0.0, 4.0, 8.0, 12.0]
    );
}

#[test]
fn the_mul_form_that_the_header_names_gives_glams_product() {
    fn check<T: GpuConstants, const N: usize>(gpu: &Gpu, holder: &T, expected: [f32; N]) {
        let header = Header::new().cbuffer::<T>(0).render().unwrap();
        let form = header[header.find("mul(").unwrap()..].lines().next().unwrap();
        assert_eq!(evaluate(gpu, holder, &form.replace('v', "float4(1, 2, 3, 1)")), expected, "{header}");
    }
    let gpu = Gpu::new();
    let m = Mat4::from_cols_array(
        &[2_u8, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53].map(f32::from),
    );
    let expected = (m * Vec4::new(1.0, 2.0, 3.0, 1.0)).to_array();
    check(&gpu, &holding!(Mat4 = m), expected);
    check(
        &gpu,
        &holding!(
            #[row_major]
            Mat4 = m
        ),
        expected,
    );
    check(
        &gpu,
        &holding!(
            #[row_major]
            #[gpu(row_vectors)]
            Mat4 = m
        ),
        expected,
    );
    check(
        &gpu,
        &holding!(
            #[column_major]
            #[gpu(row_vectors)]
            Mat4 = m
        ),
        expected,
    );

    let m = Affine3A::from_mat4(m);
    let expected = m.transform_point3(Vec3::new(1.0, 2.0, 3.0)).to_array();
    check(&gpu, &holding!(Affine3A = m), expected);
    check(
        &gpu,
        &holding!(
            #[row_major]
            Affine3A = m
        ),
        expected,
    );
    check(
        &gpu,
        &holding!(
            #[row_major]
            #[gpu(row_vectors)]
            Affine3A = m
        ),
        expected,
    );
    check(
        &gpu,
        &holding!(
            #[column_major]
            #[gpu(row_vectors)]
            Affine3A = m
        ),
        expected,
    );
}
