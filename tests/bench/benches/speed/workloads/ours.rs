//! gpu-constants, through its public interface.

use glam::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec4};
use gpu_constants::__private::InstructionSet;
use gpu_constants::{GpuConstants, pack_slice};

use super::data::{array, structs};
use super::{BONES, DRAW_STRIDE, Workload, lone};
use crate::race::{Forms, Packer, forced, packer, slice_packer};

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

fn put(value: &impl GpuConstants, destination: &mut [u8]) {
    value.pack_into(destination).unwrap();
}

/// Evaluates `$array` with `$make` bound to what makes an array workload's value.
macro_rules! by_workload {
    ($workload:ident, |$make:ident| $array:expr, $($rest:tt)*) => {
        match $workload {
            Workload::Lights => { let $make = |_| Array { all: array::<_, 64>(light) }; $array }
            Workload::SkinAffine => { let $make = |_| Array { all: array::<_, BONES>(affine) }; $array }
            Workload::SkinTransposed => { let $make = |_| Array { all: array::<_, BONES>(mat4) }; $array }
            Workload::Floats => { let $make = |_| Array { all: numbers::<64>(0) }; $array }
            Workload::Points => { let $make = |_| Array { all: array::<_, 256>(point) }; $array }
            $($rest)*
        }
    };
}

pub(super) fn packer_for(workload: Workload) -> Packer {
    by_workload!(workload, |make| packer(make(0), put),
        Workload::Object(age) => lone(age, object(0), put),
        Workload::ObjectTransposed(age) => lone(age, transposed::object(0), put),
        Workload::Material(age) => lone(age, material(), put),
        Workload::Draws(count) => {
            slice_packer(count, object, |draws, to| pack_slice(draws, DRAW_STRIDE, to).unwrap())
        }
    )
}

/// Nothing for a lone struct, which has no choice of instructions.
pub(super) fn forced_to(set: InstructionSet, workload: Workload) -> Forms {
    by_workload!(workload, |make| forced(set, 1, 1 << 16, make),
        Workload::Draws(count) => forced(set, count, DRAW_STRIDE, object),
        _ => Vec::new(),
    )
}
