//! glam and bytemuck, padded by hand.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};

use crate::data::{array, draws, structs};
use crate::{BONES, DRAW_STRIDE, OBJECT_SIZE, Packer, Workload, packer};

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

fn padded(world: Mat4, clip: Mat4, normal: Mat3, object: &Object) -> PaddedObject {
    let normal = [normal.x_axis.extend(0.0), normal.y_axis.extend(0.0), normal.z_axis.extend(0.0)];
    PaddedObject { world, clip, normal, tint: object.tint, alpha: object.alpha }
}

fn plain(object: &Object) -> PaddedObject {
    padded(object.world, object.clip, object.normal, object)
}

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

fn put<T: Pod>(value: T, destination: &mut [u8]) {
    destination[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&value));
}

pub fn each<const STRIDE: usize, T, P: Pod>(values: &[T], destination: &mut [u8], pad: impl Fn(&T) -> P) {
    for (value, place) in values.iter().zip(destination.as_chunks_mut::<STRIDE>().0) {
        put(pad(value), place);
    }
}

pub fn packer_for(workload: Workload) -> Packer {
    const { assert!(size_of::<PaddedObject>() == OBJECT_SIZE) };
    match workload {
        Workload::Object => packer(object(0), |object, to| put(plain(object), to)),
        Workload::ObjectTransposed => packer(object(0), |o, to| {
            put(padded(o.world.transpose(), o.clip.transpose(), o.normal.transpose(), o), to);
        }),
        Workload::Material => packer(material(), |material, to| put(padded_material(material), to)),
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
        Workload::Draws(count) => {
            packer(draws(count, object), |all, to| each::<DRAW_STRIDE, _, _>(all, to, plain))
        }
    }
}
