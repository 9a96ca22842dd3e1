//! One mixed struct in each layout, and one matrix from each math library.

use glam::{Affine3A, Mat3, Vec3};
use gpu_constants::__private::{InstructionSet, pack_slice_plainly};
use gpu_constants::{GpuConstants, pack_slice};
use gpu_constants_bench::table;

use crate::copy;
use crate::race::{Track, slice_packer};
use crate::shapes::value;

#[derive(GpuConstants)]
#[row_major]
struct ByRows<T> {
    value: T,
}

#[derive(GpuConstants)]
struct ByColumns<T> {
    value: T,
}

pub fn report() {
    table::head(
        "An `Affine3A` by rows, a `Mat3`, a `Vec3` and a `u32`, in nanoseconds a struct",
        &["Layout", "`pack_into`", "Copy", "`pack_slice` of 100", "Copy"],
    );
    macro_rules! rows {
        ($($layout:literal)*) => {$({
            #[derive(GpuConstants)]
            #[gpu(layout = $layout)]
            struct Instance {
                #[row_major]
                world: Affine3A,
                normal: Mat3,
                tint: Vec3,
                id: u32,
            }
            row::<Instance, { Instance::SIZE }>($layout);
        })*};
    }
    rows!("cbuffer" "structured" "portable" "root_constants" "push_constants" "d3d9" "webgl");

    table::head(
        "A transposed 4x4 matrix, in nanoseconds",
        &["Library", "`pack_into`", "Copy", "`pack_slice` of 100", "Copy"],
    );
    row::<ByRows<glam::Mat4>, 64>("glam");
    row::<ByRows<nalgebra::Matrix4<f32>>, 64>("nalgebra");
    row::<ByRows<mint::ColumnMatrix4<f32>>, 64>("mint");
    row::<ByColumns<directx_math::XMMATRIX>, 64>("directx_math");
}

fn row<T: GpuConstants + 'static, const SIZE: usize>(label: &str) {
    let times = [1_u8, 100].map(|count| {
        let len = usize::from(count);
        let mut expected = vec![0; len * SIZE];
        pack_slice_plainly(&(0..len).map(value::<T>).collect::<Vec<_>>(), SIZE, &mut expected).unwrap();
        let ours = match count {
            1 => slice_packer(len, value::<T>, |all, to| all[0].pack_into(to).unwrap()),
            _ => slice_packer(len, value::<T>, |all, to| pack_slice(all, SIZE, to).unwrap()),
        };
        let copies = [copy::forms::<SIZE>(&expected, SIZE)];
        let times = Track::new(expected.len(), 0, 200).race(
            label,
            &expected,
            &ours,
            &[InstructionSet::best()],
            &copies,
        );
        [times[0], times[1]].map(|time| time / f64::from(count))
    });
    table::row(label, times.concat());
}
