//! Seeded random structs, which nothing was tuned to, through each call.

mod by_hand;

use glam::{Affine3A, IVec2, Mat3, Mat3A, Mat4, Quat, UVec4, Vec2, Vec3, Vec3A, Vec4};
use gpu_constants::__private::InstructionSet;
use gpu_constants::{GpuConstants, pack_slice};
use gpu_constants_bench::table;
use gpu_constants_bench::timing::geometric_mean;

use self::by_hand::{ByHand, by_hand};
use crate::copy;
use crate::race::{Packer, Track, packer, slice_packer};

include!(concat!(env!("OUT_DIR"), "/shapes.rs"));

/// About what a slice writes, so that it stays in the first-level cache.
const SLICE_BYTES: usize = 12 << 10;

const CALLS: [&str; 7] = [
    "`pack`",
    "`pack_into`",
    "`pack_into`, at an odd address",
    "`pack_slice`",
    "`pack_slice`, at a stride of 256",
    "`pack_slice`, AVX2 only",
    "`pack_slice`, SSE2 only",
];

/// One shape through one call.
#[derive(Clone, Copy)]
struct Ratios {
    lead: f64,
    of_copy: f64,
}

struct Shape {
    name: &'static str,
    size: usize,
    calls: [Ratios; CALLS.len()],
}

/// Some value, from bytes that differ with the `seed`.
pub fn value<T: GpuConstants>(seed: usize) -> T {
    let bytes: Vec<u8> = (1..=251).cycle().skip(seed).take(T::SIZE).collect();
    T::unpack(&bytes).unwrap()
}

fn measure<T: GpuConstants + ByHand + 'static, const SIZE: usize>() -> Shape {
    let name = T::LAYOUT.name();
    let race = |set: InstructionSet,
                ours: Packer,
                by_hand: Packer,
                count: usize,
                stride: usize,
                misalignment: usize| {
        let mut track = Track::new((count - 1) * stride + SIZE, misalignment, 80);
        let expected = track.output(&by_hand);
        let times = track.race(
            name,
            &expected,
            &ours,
            &[set],
            &[vec![by_hand], copy::forms::<SIZE>(&expected, stride)],
        );
        Ratios { lead: times[1] / times[0], of_copy: times[0] / times[2] }
    };
    let by_hand = || packer(value::<T>(0), |value, to| value.put(&mut to[..SIZE], 0, false));
    let pack = packer(value::<T>(0), |value, to| to[..SIZE].copy_from_slice(&value.pack()));
    let via_stack = packer(value::<T>(0), |value, to| {
        let mut padded = [0; SIZE];
        value.put(&mut padded, 0, false);
        to[..SIZE].copy_from_slice(&padded);
    });
    let pack_into = || packer(value::<T>(0), |value, to| value.pack_into(to).unwrap());
    let slice = |set: InstructionSet, stride: usize| {
        let count = (SLICE_BYTES / stride).max(1);
        let ours = slice_packer(count, value::<T>, move |all, to| pack_slice(all, stride, to).unwrap());
        let by_hand = slice_packer(count, value::<T>, move |all, to| {
            for (value, place) in all.iter().zip(to.chunks_mut(stride)) {
                value.put(&mut place[..SIZE], 0, false);
            }
        });
        race(set, ours, by_hand, count, stride, 0)
    };
    let best = InstructionSet::best();
    let calls = [
        race(best, pack, via_stack, 1, SIZE, 0),
        race(best, pack_into(), by_hand(), 1, SIZE, 0),
        race(best, pack_into(), by_hand(), 1, SIZE, 1),
        slice(best, SIZE),
        slice(best, SIZE.next_multiple_of(256)),
        slice(InstructionSet::Avx2, SIZE),
        slice(InstructionSet::Native, SIZE),
    ];
    Shape { name, size: SIZE, calls }
}

pub fn report() {
    let shapes = SHAPES.map(|measure| measure());
    if std::env::args().any(|argument| argument == "--each") {
        table::head(
            "Each shape's lead over hand-written code, then times the copy",
            &[&["Shape"], &CALLS[..], &CALLS[..]].concat(),
        );
        for Shape { name, size, calls } in &shapes {
            table::row(
                &format!("{name}, {size} bytes"),
                calls.map(|call| call.lead).into_iter().chain(calls.map(|call| call.of_copy)),
            );
        }
    }
    table::head(
        &format!("{} generated structs", shapes.len()),
        &["Call", "Lead over hand-written code", "Least", "Times the copy", "Most"],
    );
    for (index, call) in CALLS.iter().enumerate() {
        let leads = shapes.iter().map(|shape| shape.calls[index].lead);
        let of_copy = shapes.iter().map(|shape| shape.calls[index].of_copy);
        let (least, most) =
            (leads.clone().fold(f64::INFINITY, f64::min), of_copy.clone().fold(0.0, f64::max));
        table::row(call, [geometric_mean(leads), least, geometric_mean(of_copy), most]);
    }
}
