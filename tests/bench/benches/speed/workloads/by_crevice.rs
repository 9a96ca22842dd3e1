//! crevice. It has neither arrays nor transposes, so a loop and glam supply them.

use crevice::std140::{AsStd140, Std140};
use glam_033::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};

use super::by_hand::each;
use super::data::{array, structs};
use super::{BONES, DRAW_STRIDE, Workload, lone};
use crate::race::{Packer, packer, slice_packer};

structs!(AsStd140);

fn put(value: &impl AsStd140, destination: &mut [u8]) {
    let padded = value.as_std140();
    destination[..size_of_val(&padded)].copy_from_slice(padded.as_bytes());
}

fn rows(bone: &Affine3A) -> [crevice::std140::Vec4; 3] {
    let transposed = Mat4::from(*bone).transpose();
    [transposed.x_axis.as_std140(), transposed.y_axis.as_std140(), transposed.z_axis.as_std140()]
}

pub(super) fn packer_for(workload: Workload) -> Packer {
    match workload {
        Workload::Object(age) => lone(age, object(0), put),
        Workload::ObjectTransposed(age) => lone(age, object(0), |o, to| {
            put(
                &Object {
                    world: o.world.transpose(),
                    clip: o.clip.transpose(),
                    normal: o.normal.transpose(),
                    ..*o
                },
                to,
            );
        }),
        Workload::Material(age) => lone(age, material(), put),
        Workload::Lights => {
            packer(array::<_, 64>(light), |all, to| each::<48, _, _>(all, to, Light::as_std140))
        }
        Workload::SkinAffine => packer(array::<_, BONES>(affine), |all, to| each::<48, _, _>(all, to, rows)),
        Workload::SkinTransposed => packer(array::<_, BONES>(mat4), |all, to| {
            each::<64, _, _>(all, to, |bone| bone.transpose().as_std140());
        }),
        Workload::Floats => packer(numbers::<64>(0), |all, to| each::<16, _, _>(all, to, f32::as_std140)),
        Workload::Points => {
            packer(array::<_, 256>(point), |all, to| each::<16, _, _>(all, to, Vec3::as_std140))
        }
        Workload::Draws(count) => {
            slice_packer(count, object, |all, to| each::<DRAW_STRIDE, _, _>(all, to, Object::as_std140))
        }
    }
}
