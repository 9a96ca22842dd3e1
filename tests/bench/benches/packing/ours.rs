//! gpu-constants, through its public interface.

use glam::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};
use gpu_constants::{GpuConstants, pack_slice};

use crate::data::{array, draws, structs};
use crate::{BONES, DRAW_STRIDE, Packer, Workload, packer};

structs!(GpuConstants);

#[derive(GpuConstants)]
#[row_major]
struct Transposed {
    world: Mat4,
    clip: Mat4,
    normal: Mat3,
    #[gpu(offset = 176)]
    tint: Vec3,
    alpha: f32,
}

#[derive(GpuConstants)]
#[row_major]
struct Array<T, const N: usize> {
    all: [T; N],
}

fn one<T: GpuConstants + 'static>(value: T) -> Packer {
    packer(value, |value, destination| value.pack_into(destination).unwrap())
}

pub fn packer_for(workload: Workload) -> Packer {
    match workload {
        Workload::Object => one(object(0)),
        Workload::ObjectTransposed => {
            let Object { world, clip, normal, tint, alpha } = object(0);
            one(Transposed { world, clip, normal, tint, alpha })
        }
        Workload::Material => one(material()),
        Workload::Lights => one(Array { all: array::<_, 64>(light) }),
        Workload::SkinAffine => one(Array { all: array::<_, BONES>(affine) }),
        Workload::SkinTransposed => one(Array { all: array::<_, BONES>(mat4) }),
        Workload::Floats => one(Array { all: numbers::<64>(0) }),
        Workload::Points => one(Array { all: array::<_, 256>(point) }),
        Workload::Draws(count) => packer(draws(count, object), |draws, destination| {
            pack_slice(draws, DRAW_STRIDE, destination).unwrap();
        }),
    }
}
