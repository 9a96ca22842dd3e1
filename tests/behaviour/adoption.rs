//! The struct that is printed for a buffer. `tests/builds` compiles such structs.

use gpu_constants::GpuConstants;

use crate::{assert_fails, shader};

const SCENE: &str = "
    struct Base { float3 position; };
    struct point_light : Base { float4 _pad; };
    cbuffer PER_FRAME : register(b1)
    {
        row_major float4x4 viewProj;
        float4x3 bones[2];
        float weights[3];
        float3 pad0;
        float4 pad1;
        uint type;
        point_light lights[4];
        float4 pad2;
    }";

#[test]
fn it_has_rusts_names_the_padding_and_both_spellings_of_each_matrix() {
    let expected = r#"#[derive(gpu_constants::GpuConstants)]
#[gpu(matches("a.hlsl", register = "b1"))]
#[gpu(pad_to = 384)]
pub struct PerFrame {
    // For `mul(v, M)`: keeps the bytes as they are (a copy).
    #[row_major] #[gpu(row_vectors)] pub view_proj: glam::Mat4,
    // Or for `mul(M, v)`: transposes the bytes on upload.
    // #[row_major] pub view_proj: glam::Mat4,
    // For `mul(v, M)`: transposes the bytes on upload.
    #[column_major] #[gpu(row_vectors)] pub bones: [glam::Affine3A; 2],
    // Or for `mul(M, v)`: `Matrix::from_cols` keeps its argument's bytes as they are, and the other constructor transposes them.
    // #[column_major] pub bones: [gpu_constants::Matrix<f32, 4, 3>; 2],
    #[gpu(array)] pub weights: [f32; 3],
    #[gpu(pad_before = 28)] pub type_: u32,
    pub lights: [PointLight; 4],
}

#[derive(gpu_constants::GpuConstants)]
#[gpu(pad_to = 32)]
pub struct PointLight {
    pub position: glam::Vec3,
}
"#;
    assert_eq!(shader(SCENE).register(1).rust_struct().unwrap(), expected);
}

#[test]
fn it_is_offered_only_when_much_differs() {
    #[derive(GpuConstants)]
    struct Fog {
        near: f32,
    }
    assert_fails(
        shader(SCENE).check::<Fog>(),
        &["To start afresh", "pub struct Fog {", "pub struct PointLight"],
    );
    let error = shader("cbuffer Fog { float near, far; }").check::<Fog>().unwrap_err();
    assert!(!error.to_string().contains("pub struct"), "{error}");
}
