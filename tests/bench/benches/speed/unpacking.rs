//! `unpack` beside encase's `create`.

use std::hint::black_box;

use encase::internal::CreateFrom;
use encase::{ShaderType, StorageBuffer};
use glam::{Mat4, Vec3};
use gpu_constants::GpuConstants;
use gpu_constants_bench::table;
use gpu_constants_bench::timing::nanoseconds;

use crate::workloads::data::array;
use crate::workloads::ours::{self, Array};
use crate::workloads::{MATERIAL_SIZE, OBJECT_SIZE, by_encase};

#[derive(GpuConstants)]
struct Skin {
    bones: [Mat4; 256],
}

pub fn report() {
    table::head("Unpacking, in nanoseconds", &["Workload", "gpu-constants", "encase", "Lead"]);
    let lights = Array { all: array::<_, 64>(ours::light) };
    row::<OBJECT_SIZE, _, by_encase::Object>("Object", &ours::object(0));
    row::<MATERIAL_SIZE, _, by_encase::Material>("Material", &ours::material());
    row::<{ 64 * 48 }, _, [by_encase::Light; 64]>("64 lights", &lights);
    row::<{ 256 * 64 }, _, [Mat4; 256]>("256 `Mat4`", &Skin { bones: array(ours::mat4) });
    row::<{ 256 * 16 }, _, [Vec3; 256]>("`[Vec3; 256]`", &Array { all: array::<_, 256>(ours::point) });
}

fn row<
    const SIZE: usize,
    Ours: GpuConstants,
    Theirs: ShaderType + CreateFrom + encase::internal::WriteInto,
>(
    label: &str,
    value: &Ours,
) {
    let bytes: Box<[u8; SIZE]> = value.pack().to_vec().try_into().unwrap();
    let (mut again, theirs) =
        (StorageBuffer::new(Vec::<u8>::new()), StorageBuffer::new(&*bytes).create::<Theirs>());
    again.write(&theirs.unwrap()).unwrap();
    assert!(
        again.into_inner() == bytes[..] && Ours::unpack(&bytes[..]).unwrap().pack()[..] == bytes[..],
        "{label}"
    );

    let readers: [fn(&[u8; SIZE]); 2] = [
        |bytes| _ = black_box(&Ours::unpack(black_box(&bytes[..]))),
        |bytes| _ = black_box(&StorageBuffer::new(black_box(bytes)).create::<Theirs>()),
    ];
    let times = nanoseconds(readers.len(), 400, |reader, calls| {
        let read = black_box(readers[reader]);
        (0..calls).for_each(|_| read(&bytes));
    });
    table::row(label, [times[0], times[1], times[1] / times[0]]);
}
