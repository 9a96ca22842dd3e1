//! Advice on a matrix gives both spellings, and is right about which keeps the bytes.

use glam::{Affine3A, Mat4};
use gpu_constants::{GpuConstants, Matrix, Order};

use crate::{assert_fails, floats, shader};

macro_rules! holding {
    ($($name:ident: $(#[$attribute:meta])* $ty:ty;)*) => {$(
        #[derive(GpuConstants)]
        struct $name {
            $(#[$attribute])*
            m: $ty,
        }
    )*};
}

holding! {
    Plain: Mat4;
    Rows: #[row_major] Mat4;
    RowsAndRowVectors: #[row_major] #[gpu(row_vectors)] Mat4;
    Affine: Affine3A;
    Neutral: Matrix<f32, 4, 4>;
    Bare: [[f32; 4]; 4];
}

const ROW_MAJOR: &str = "cbuffer _ { row_major float4x4 m; }";

#[test]
fn both_spellings_pass_and_do_as_the_advice_says() {
    assert_fails(
        shader(ROW_MAJOR).check::<Plain>(),
        &[
            "Rust: column_major float4x4 m",
            "`#[row_major]` for `mul(M, v)`: transposes the bytes on upload\n",
            "`#[row_major] #[gpu(row_vectors)]` for `mul(v, M)`: keeps the bytes as they are",
        ],
    );
    shader(ROW_MAJOR).check::<Rows>().unwrap();
    shader(ROW_MAJOR).check::<RowsAndRowVectors>().unwrap();

    let m = Mat4::from_translation([1.0, 2.0, 3.0].into());
    assert_eq!(floats(Rows { m }.pack().as_bytes()), m.transpose().to_cols_array());
    assert_eq!(floats(RowsAndRowVectors { m }.pack().as_bytes()), m.to_cols_array());
}

#[test]
fn a_field_that_transposes_now_is_told_which_spelling_goes_on_doing_so() {
    assert_fails(
        shader("cbuffer _ { column_major float4x4 m; }").check::<Rows>(),
        &[
            "`#[column_major]` for `mul(M, v)`: keeps the bytes",
            "for `mul(v, M)`: transposes the bytes on upload, as the field does now",
        ],
    );
}

#[test]
fn advice_overrides_a_convention_that_the_struct_gives() {
    #[derive(GpuConstants)]
    #[gpu(row_vectors)]
    struct Inherited {
        m: Mat4,
    }
    assert_fails(shader(ROW_MAJOR).check::<Inherited>(), &["#[gpu(column_vectors)]` for `mul(M, v)`"]);
    let longer = shader("cbuffer _ { float4x4 m[2]; }").check::<Inherited>();
    assert_fails(longer, &["(a copy).\n    #[column_major] #[gpu(column_vectors)] pub m"]);
}

#[test]
fn a_transposed_shape_is_a_matter_of_attributes() {
    assert_fails(
        shader("cbuffer _ { row_major float4x3 m; }").check::<Affine>(),
        &[
            "`mul(M, v)`: transposes the bytes on upload, but needs a float3x4 in the shader",
            "#[gpu(row_vectors)]` for `mul(v, M)`: keeps the bytes as they are (a copy)",
        ],
    );
}

#[test]
fn types_without_a_convention_are_told_of_their_constructors() {
    assert_fails(shader(ROW_MAJOR).check::<Neutral>(), &["`from_rows` for `from_cols`", "keeps the bytes"]);
    assert_fails(
        shader(ROW_MAJOR).check::<Bare>(),
        &["mul(M, v)", "mul(v, M)", "made by `Matrix::from_rows`"],
    );
}

#[test]
fn a_matrix_that_names_no_order_takes_the_pragmas_and_then_the_flags() {
    let bare = || shader("cbuffer _ { matrix m; }");
    bare().check::<Plain>().unwrap();
    bare().matrix_order(Order::RowMajor).check::<Rows>().unwrap();
    assert_fails(bare().check::<Rows>(), &["`-Zpr`, set `matrix_order`"]);
    let pragma = shader("#pragma pack_matrix(column_major)\ncbuffer _ { matrix m; }");
    pragma.matrix_order(Order::RowMajor).check::<Plain>().unwrap();
}
