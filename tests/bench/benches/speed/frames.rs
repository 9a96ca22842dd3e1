//! A frame of draws through `DynamicBuffer`, and what an enum costs beside its integer.

use std::hint::black_box;

use encase::{DynamicUniformBuffer, ShaderType};
use glam::{Mat4, Vec3};
use gpu_constants::{DynamicBuffer, GpuConstants, GpuField, pack_slice, unpack_slice};
use gpu_constants_bench::table;
use gpu_constants_bench::timing::nanoseconds;

#[derive(GpuConstants, ShaderType)]
struct Draw {
    clip: Mat4,
    tint: Vec3,
    id: u32,
}

#[derive(Clone, Copy, GpuConstants)]
#[repr(u32)]
enum Blend {
    Opaque,
    Masked,
    Add,
}

#[derive(GpuConstants)]
#[gpu(layout = "structured")]
struct Material<B> {
    albedo: Vec3,
    blend: B,
    layers: [B; 5],
}

pub fn report() {
    table::head(
        "Draws of 80 bytes, 256 apart, in nanoseconds a draw",
        &["Draws", "`push`", "`push_slice`", "encase's `DynamicUniformBuffer`"],
    );
    for count in [10, 1000] {
        table::row(&count.to_string(), frame(count));
    }
    table::head(
        "1,000 structs with six of a field, in nanoseconds a struct",
        &["Field", "`pack_slice`", "`unpack_slice`"],
    );
    table::row("`u32`", round_trip([0_u32, 1, 2]));
    table::row("An enum", round_trip([Blend::Opaque, Blend::Masked, Blend::Add]));
}

fn frame(count: u16) -> impl Iterator<Item = f64> {
    let draw = |id: u16| Draw { clip: Mat4::from_rotation_y(id.into()), tint: Vec3::ONE, id: id.into() };
    let draws: Vec<Draw> = (0..count).map(draw).collect();
    let (mut each, mut all, mut theirs) = (DynamicBuffer::new(256), DynamicBuffer::new(256), Vec::new());
    let times = nanoseconds(3, 200, |contender, calls| {
        for _ in 0..calls {
            let draws = black_box(&draws);
            match contender {
                0 => {
                    each.clear();
                    black_box(draws.iter().map(|draw| each.push(draw)).max());
                }
                1 => {
                    all.clear();
                    black_box(all.push_slice(draws).max());
                }
                _ => {
                    let mut buffer = DynamicUniformBuffer::new(&mut theirs);
                    black_box(draws.iter().map(|draw| buffer.write(draw).unwrap()).max());
                }
            }
        }
    });
    assert!(each.as_bytes() == all.as_bytes() && each.as_bytes()[..theirs.len()] == theirs);
    times.into_iter().map(move |time| time / f64::from(count))
}

fn round_trip<B: GpuField + Copy>(values: [B; 3]) -> impl Iterator<Item = f64> {
    let material = |index: usize| Material {
        albedo: Vec3::ONE,
        blend: values[index % 3],
        layers: [values[index / 3 % 3]; 5],
    };
    let materials: Vec<Material<B>> = (0..1000).map(material).collect();
    let stride = Material::<B>::SIZE;
    let (mut bytes, mut back) = (vec![0_u8; 1000 * stride], Vec::<Material<B>>::new());
    let times = nanoseconds(2, 200, |contender, calls| {
        for _ in 0..calls {
            if contender == 0 {
                pack_slice(black_box(&materials), stride, black_box(&mut bytes)).unwrap();
            } else {
                back.clear();
                back.extend(unpack_slice::<Material<B>>(black_box(&bytes), stride).unwrap());
            }
        }
    });
    assert!(back.iter().map(GpuConstants::pack).eq(materials.iter().map(GpuConstants::pack)));
    times.into_iter().map(|time| time / 1000.0)
}
