//! encase, writing into `&mut [u8; N]`, its fastest destination. It has no transposes, so glam
//! makes them first.

use encase::internal::WriteInto;
use encase::{ShaderType, StorageBuffer};
use glam::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};

use super::by_hand::rows;
use super::data::{array, structs};
use super::{BONES, DRAW_STRIDE, MATERIAL_SIZE, OBJECT_SIZE, Workload, lone};
use crate::race::{Packer, packer, slice_packer};

structs!(ShaderType);

#[inline(always)]
fn put<const N: usize>(value: &(impl ShaderType + WriteInto), destination: &mut [u8]) {
    StorageBuffer::new(destination.first_chunk_mut::<N>().unwrap()).write(value).unwrap();
}

fn each<const STRIDE: usize, T, P: ShaderType + WriteInto>(
    values: &[T],
    destination: &mut [u8],
    convert: impl Fn(&T) -> P,
) {
    for (value, place) in values.iter().zip(destination.as_chunks_mut::<STRIDE>().0) {
        put::<STRIDE>(&convert(value), place);
    }
}

pub(super) fn packer_for(workload: Workload) -> Packer {
    match workload {
        Workload::Object(age) => lone(age, object(0), put::<OBJECT_SIZE>),
        Workload::ObjectTransposed(age) => lone(
            age,
            object(0),
            #[inline(always)]
            |o, to| {
                let (world, clip, normal) = (o.world.transpose(), o.clip.transpose(), o.normal.transpose());
                put::<OBJECT_SIZE>(&Object { world, clip, normal, ..*o }, to);
            },
        ),
        Workload::Material(age) => lone(age, material(), put::<MATERIAL_SIZE>),
        Workload::Lights => packer(array::<_, 64>(light), put::<{ 64 * 48 }>),
        Workload::SkinAffine => packer(array::<_, BONES>(affine), |all, to| each::<48, _, _>(all, to, rows)),
        Workload::SkinTransposed => {
            packer(array::<_, BONES>(mat4), |all, to| each::<64, _, _>(all, to, Mat4::transpose))
        }
        Workload::Floats => packer(numbers::<64>(0), |all, to| each::<16, _, _>(all, to, |x| *x)),
        Workload::Points => packer(array::<_, 256>(point), put::<{ 256 * 16 }>),
        Workload::Draws(count) => slice_packer(count, object, |all, to| {
            for (draw, place) in all.iter().zip(to.as_chunks_mut::<DRAW_STRIDE>().0) {
                put::<OBJECT_SIZE>(draw, place);
            }
        }),
    }
}
