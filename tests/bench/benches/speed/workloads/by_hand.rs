//! glam and bytemuck, padded by hand.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};

use super::data::{array, structs};
use super::{BONES, DRAW_STRIDE, OBJECT_SIZE, Workload, lone};
use crate::race::{Packer, packer, slice_packer};

structs!(Clone);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct PaddedObject {
    world: Mat4,
    clip: Mat4,
    normal: [Vec4; 3],
    tint: Vec3,
    alpha: f32,
}

/// Field by field: building the whole struct first would cost a trip through the stack.
#[inline(always)]
fn put_object(object: &Object, destination: &mut [u8]) {
    let padded: &mut PaddedObject = bytemuck::from_bytes_mut(&mut destination[..OBJECT_SIZE]);
    let Mat3 { x_axis, y_axis, z_axis } = object.normal;
    padded.world = object.world;
    padded.clip = object.clip;
    padded.normal = [x_axis.extend(0.0), y_axis.extend(0.0), z_axis.extend(0.0)];
    padded.tint = object.tint;
    padded.alpha = object.alpha;
}

#[inline(always)]
fn padded_material(m: &Material) -> [Vec4; 7] {
    [
        m.base,
        m.emissive.extend(m.metallic),
        Vec4::from((m.uv_offset, m.uv_scale)),
        Vec4::new(m.roughness, m.occlusion, m.cutoff, f32::from_bits(m.flags)),
        m.sheen.extend(m.clearcoat),
        Vec4::new(m.ior, m.thickness, m.transmission, 0.0),
        m.attenuation.extend(0.0),
    ]
}

pub fn rows(bone: &Affine3A) -> [Vec4; 3] {
    let transposed = Mat4::from(*bone).transpose();
    [transposed.x_axis, transposed.y_axis, transposed.z_axis]
}

/// Checks the destination first, so that the value is built in it and not on the stack.
#[inline(always)]
fn put<T: Pod>(make: impl FnOnce() -> T, destination: &mut [u8]) {
    let place = bytemuck::from_bytes_mut(&mut destination[..size_of::<T>()]);
    *place = make();
}

pub fn each<const STRIDE: usize, T, P: Pod>(values: &[T], destination: &mut [u8], pad: impl Fn(&T) -> P) {
    for (value, place) in values.iter().zip(destination.as_chunks_mut::<STRIDE>().0) {
        put(|| pad(value), place);
    }
}

pub(super) fn packer_for(workload: Workload) -> Packer {
    match workload {
        Workload::Object(age) => lone(age, object(0), put_object),
        Workload::ObjectTransposed(age) => lone(
            age,
            object(0),
            #[inline(always)]
            |o, to| {
                put_object(
                    &Object {
                        world: o.world.transpose(),
                        clip: o.clip.transpose(),
                        normal: o.normal.transpose(),
                        ..*o
                    },
                    to,
                );
            },
        ),
        Workload::Material(age) => lone(
            age,
            material(),
            #[inline(always)]
            |material, to| put(|| padded_material(material), to),
        ),
        Workload::Lights => packer(array::<_, 64>(light), |all, to| {
            each::<48, _, _>(all, to, |l| {
                [l.position.extend(l.range), l.color.extend(l.intensity), l.direction.extend(l.cone)]
            });
        }),
        Workload::SkinAffine => packer(array::<_, BONES>(affine), |all, to| each::<48, _, _>(all, to, rows)),
        Workload::SkinTransposed => {
            packer(array::<_, BONES>(mat4), |all, to| each::<64, _, _>(all, to, Mat4::transpose))
        }
        Workload::Floats => {
            packer(numbers::<64>(0), |all, to| each::<16, _, _>(all, to, |x| Vec4::new(*x, 0.0, 0.0, 0.0)))
        }
        Workload::Points => {
            packer(array::<_, 256>(point), |all, to| each::<16, _, _>(all, to, |point| point.extend(0.0)))
        }
        Workload::Draws(count) => slice_packer(count, object, |all, to| {
            for (draw, place) in all.iter().zip(to.as_chunks_mut::<DRAW_STRIDE>().0) {
                put_object(draw, place);
            }
        }),
    }
}
