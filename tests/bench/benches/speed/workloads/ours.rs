//! gpu-constants, through its public interface.

use glam::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};
use gpu_constants::{GpuConstants, pack_slice};

use super::data::{array, structs};
use super::{BONES, DRAW_STRIDE, Workload, lone};
use crate::race::{Packer, packer, slice_packer};

structs!(GpuConstants);

#[expect(dead_code, reason = "only the object has matrices")]
mod transposed {
    use super::{Affine3A, GpuConstants, Mat3, Mat4, Vec2, Vec3, Vec4, structs};

    structs!(GpuConstants, #[row_major]);
}

#[derive(GpuConstants)]
#[row_major]
pub struct Array<T, const N: usize> {
    pub all: [T; N],
}

#[inline(always)]
fn put(value: &impl GpuConstants, destination: &mut [u8]) {
    value.pack_into(destination).unwrap();
}

pub(super) fn packer_for(workload: Workload) -> Packer {
    match workload {
        Workload::Object(age) => lone(age, object(0), put),
        Workload::ObjectTransposed(age) => lone(age, transposed::object(0), put),
        Workload::Material(age) => lone(age, material(), put),
        Workload::Lights => packer(Array { all: array::<_, 64>(light) }, put),
        Workload::SkinAffine => packer(Array { all: array::<_, BONES>(affine) }, put),
        Workload::SkinTransposed => packer(Array { all: array::<_, BONES>(mat4) }, put),
        Workload::Floats => packer(Array { all: numbers::<64>(0) }, put),
        Workload::Points => packer(Array { all: array::<_, 256>(point) }, put),
        Workload::Draws(count) => {
            slice_packer(count, object, |draws, to| pack_slice(draws, DRAW_STRIDE, to).unwrap())
        }
    }
}
