//! Storage order and vector convention.

use glam::{Affine3A, Mat4, Vec3};
use gpu_constants::{GpuConstants, Matrix};

use crate::{declarations, floats};

/// The declaration and the floats of one matrix field, which must also unpack to itself.
macro_rules! upload {
    ($(#[$attribute:meta])* $ty:ty = $value:expr) => {{
        #[derive(GpuConstants)]
        struct Holder {
            $(#[$attribute])*
            m: $ty,
        }
        let packed = Holder { m: $value }.pack();
        assert_eq!(Holder::unpack(&packed).unwrap().m, $value);
        (declarations::<Holder>().remove(0), floats(&packed))
    }};
}

fn expect(declaration: &str, numbers: &[u8]) -> (String, Vec<f32>) {
    (format!("{declaration} m"), numbers.iter().copied().map(f32::from).collect())
}

const COPIED: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const TRANSPOSED: [u8; 16] = [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15];

#[test]
fn a_glam_matrix_is_transposed_when_exactly_one_of_order_and_convention_differs() {
    let m = Mat4::from_cols_array(&COPIED.map(f32::from));
    assert_eq!(upload!(Mat4 = m), expect("column_major float4x4", &COPIED));
    assert_eq!(
        upload!(
            #[gpu(column_vectors)]
            Mat4 = m
        ),
        expect("column_major float4x4", &COPIED)
    );
    assert_eq!(
        upload!(
            #[row_major]
            Mat4 = m
        ),
        expect("row_major float4x4", &TRANSPOSED)
    );
    assert_eq!(
        upload!(
            #[gpu(row_vectors)]
            Mat4 = m
        ),
        expect("column_major float4x4", &TRANSPOSED)
    );
    assert_eq!(
        upload!(
            #[row_major]
            #[gpu(row_vectors)]
            Mat4 = m
        ),
        expect("row_major float4x4", &COPIED)
    );
}

#[test]
fn an_affine_transform_fits_48_bytes() {
    let m = Affine3A::from_scale(Vec3::new(2.0, 3.0, 4.0));
    let m = Affine3A::from_translation(Vec3::new(5.0, 6.0, 7.0)) * m;
    let rows = [2, 0, 0, 5, 0, 3, 0, 6, 0, 0, 4, 7];
    assert_eq!(
        upload!(
            #[row_major]
            Affine3A = m
        ),
        expect("row_major float3x4", &rows)
    );
    assert_eq!(
        upload!(
            #[column_major]
            #[gpu(row_vectors)]
            Affine3A = m
        ),
        expect("column_major float4x3", &rows)
    );
}

#[test]
fn a_plain_matrix_keeps_its_rows_and_columns() {
    let m = Matrix::from_rows(bytemuck::cast(COPIED.map(f32::from)));
    assert_eq!(upload!(#[row_major] Matrix<f32, 4, 4> = m), expect("row_major float4x4", &COPIED));
    assert_eq!(upload!(#[column_major] Matrix<f32, 4, 4> = m), expect("column_major float4x4", &TRANSPOSED));

    let m = Matrix::from_cols([[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]]);
    assert_eq!(m.to_rows(), [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]);
    assert_eq!(
        upload!(#[row_major] Matrix<f32, 2, 3> = m),
        expect("row_major float2x3", &[1, 2, 3, 0, 4, 5, 6, 0])
    );
}

#[test]
fn a_row_vector_translation_fills_64_bytes() {
    let rows = [[1_u8, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [5, 6, 7, 1]];
    let m = Matrix::from_rows(rows.map(|row| row.map(f32::from)));
    assert_eq!(
        upload!(#[row_major] Matrix<f32, 4, 4> = m),
        expect("row_major float4x4", rows.as_flattened())
    );
}

#[test]
fn a_structs_attributes_are_defaults_for_its_own_matrices() {
    #[derive(GpuConstants)]
    struct Inner {
        m: Affine3A,
    }
    #[derive(GpuConstants)]
    #[row_major]
    #[gpu(row_vectors)]
    struct Outer {
        a: [[Affine3A; 2]; 3],
        #[column_major]
        #[gpu(column_vectors)]
        b: Affine3A,
        plain: Matrix<f32, 2, 3>,
        bare: [[f32; 4]; 4],
        inner: Inner,
    }
    assert_eq!(
        declarations::<Outer>(),
        [
            "row_major float4x3[3][2] a",
            "column_major float3x4 b",
            "row_major float2x3 plain",
            "float4[4] bare",
            "Inner inner"
        ]
    );
    assert_eq!(Outer::LAYOUT.members()[4].size(), 60);
}
