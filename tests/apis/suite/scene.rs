//! One set of members, under each layout. A small member follows each array, matrix and struct,
//! because tails are where the layouts differ.

use glam::{Affine3A, BVec3, IVec2, Mat2, Mat3, Mat4, UVec3, Vec2, Vec3, Vec4};
use gpu_constants::Matrix;

use crate::sample::record;

record! {
    struct Cone {
        angles: Vec2,
        soft: bool,
    }
}

record! {
    struct Light {
        color: Vec3,
        #[row_major]
        basis: Mat3,
        kind: i32,
        cone: Cone,
        range: f32,
    }
}

/// What WebGL 1 can hold, and then `$more`.
macro_rules! basic_scene {
    ($(#$outer:tt)* $name:ident $($more:tt)*) => {
        record! {
            $(#$outer)*
            struct $name {
                time: f32,
                eye: Vec3,
                #[column_major]
                view: Mat4,
                #[row_major]
                clip: Mat4,
                #[row_major]
                #[gpu(row_vectors)]
                shadow: Mat4 as Rows,
                normals: Mat3,
                lit: bool,
                #[gpu(array)]
                weights: [f32; 3],
                tile: IVec2,
                lights: [Light; 2],
                count: i32,
                #[row_major]
                turns: [Mat2; 2],
                fade: f32,
                points: [Vec3; 2],
                fogged: bool,
                #[gpu(array)]
                switches: [bool; 2],
                axes: BVec3,
                tint: Vec4,
                $($more)*
            }
        }
    };
}

/// With unsigned integers, and matrices that are not square.
macro_rules! scene {
    ($(#$outer:tt)* $name:ident) => {
        basic_scene! {
            $(#$outer)* $name
            #[row_major]
            world: Affine3A,
            #[column_major]
            bone: Affine3A,
            mask: u32,
            #[row_major]
            wide: Matrix<f32, 2, 3>,
            gain: f32,
            #[column_major]
            tall: [Matrix<f32, 3, 2>; 2],
            seeds: UVec3,
            last: f32,
        }
    };
}

scene!(Cbuffer);
scene!(
    #[gpu(layout = "portable")]
    Portable
);
scene!(
    #[gpu(layout = "structured")]
    Structured
);
scene!(
    #[gpu(layout = "d3d9", register = 5)]
    Registers
);
scene!(
    #[gpu(layout = "webgl")]
    WebGl2
);
basic_scene!(
    #[gpu(layout = "webgl")]
    WebGl1
);
