//! A renderer's usual jobs, through each library.

#![expect(clippy::inline_always, reason = "each library is called where the value is made")]

mod by_crevice;
pub mod by_encase;
mod by_hand;
pub mod data;
pub mod ours;

use std::hint::black_box;

use gpu_constants::__private::InstructionSet;
use gpu_constants_bench::table;
use gpu_constants_bench::timing::{geometric_mean, is_dry_run};

use self::data::Computed;
use crate::race::{Forms, Packer, Track, packer};
use crate::{chart, copy};

const BONES: usize = 256;
pub const OBJECT_SIZE: usize = 192;
pub const MATERIAL_SIZE: usize = 112;
const DRAW_STRIDE: usize = 256;

#[derive(Clone, Copy)]
enum Workload {
    Object(Age),
    ObjectTransposed(Age),
    Material(Age),
    Lights,
    SkinAffine,
    SkinTransposed,
    Floats,
    Points,
    Draws(usize),
}

/// When a lone struct got its values.
#[derive(Clone, Copy)]
enum Age {
    AtRest,
    /// In the function that packs it.
    JustComputed,
    /// Likewise, but it has to pass through memory, as when another function returns it.
    JustStored,
}

fn lone<T: Computed + 'static>(age: Age, value: T, pack: impl Fn(&T, &mut [u8]) + 'static) -> Packer {
    match age {
        Age::AtRest => packer(value, pack),
        Age::JustComputed => packer((value, 2.0), move |(value, by), to| pack(&value.scaled(*by), to)),
        Age::JustStored => {
            packer((value, 2.0), move |(value, by), to| pack(black_box(&value.scaled(*by)), to))
        }
    }
}

impl Workload {
    /// The bytes that it spans, and the ways to copy them.
    fn output(self) -> (usize, fn(&[u8]) -> Forms) {
        fn whole<const SIZE: usize>() -> (usize, fn(&[u8]) -> Forms) {
            (SIZE, |bytes| copy::forms::<SIZE>(bytes, SIZE))
        }
        match self {
            Self::Object(Age::AtRest) | Self::ObjectTransposed(Age::AtRest) => whole::<OBJECT_SIZE>(),
            Self::Object(_) | Self::ObjectTransposed(_) => (OBJECT_SIZE, |_| Vec::new()),
            Self::Material(Age::AtRest) => whole::<MATERIAL_SIZE>(),
            Self::Material(_) => (MATERIAL_SIZE, |_| Vec::new()),
            Self::Lights => whole::<{ 64 * 48 }>(),
            Self::SkinAffine => whole::<{ BONES * 48 }>(),
            Self::SkinTransposed => whole::<{ BONES * 64 }>(),
            Self::Floats => whole::<{ 64 * 16 }>(),
            Self::Points => whole::<{ 256 * 16 }>(),
            Self::Draws(count) => {
                (count * DRAW_STRIDE, |bytes| copy::forms::<OBJECT_SIZE>(bytes, DRAW_STRIDE))
            }
        }
    }

    /// Prints the row, and returns how many times as fast as the best peer we are.
    fn report(self, label: &str) -> chart::Bars {
        let (len, copies) = self.output();
        let mut track = Track::new(len, 0, 400);
        let expected = track.output(&by_hand::packer_for(self));
        let sets = [InstructionSet::best(), InstructionSet::Avx2, InstructionSet::Native];
        let columns = [
            vec![by_encase::packer_for(self)],
            vec![by_crevice::packer_for(self)],
            vec![by_hand::packer_for(self)],
            copies(&expected),
        ];
        let objects = if let Self::Draws(count) = self { u32::try_from(count).unwrap() } else { 1 };
        let times: Vec<f64> = track
            .race(label, &expected, &ours::packer_for(self), &sets, &columns)
            .iter()
            .map(|time| time / f64::from(objects))
            .collect();
        let [ours, _, _, encase, crevice, by_hand, copy] = times[..] else { unreachable!() };
        let lead = encase.min(crevice).min(by_hand) / ours;
        let of_copy = if copy.is_finite() { ours / copy } else { f64::NAN };
        table::row(label, times.into_iter().chain([lead, of_copy]));
        chart::Bars { label: label.into(), times: [ours, encase, crevice, by_hand, copy], lead }
    }
}

pub fn report() {
    table::head(
        "Packing, in nanoseconds; for draws, for one object",
        &[
            "Workload",
            "gpu-constants",
            "AVX2 only",
            "SSE2 only",
            "encase",
            "crevice",
            "By hand",
            "Copy",
            "Lead over the best peer",
            "Times the copy",
        ],
    );
    let in_cache = [
        ("64 lights of 48 bytes", Workload::Lights),
        ("256 `Affine3A` to `float3x4`", Workload::SkinAffine),
        ("256 `Mat4`, transposed", Workload::SkinTransposed),
        ("`[f32; 64]` at stride 16", Workload::Floats),
        ("`[Vec3; 256]` at stride 16", Workload::Points),
        ("100 draws at stride 256", Workload::Draws(100)),
    ]
    .map(|(label, workload)| workload.report(label));
    let many: &[usize] = if cfg!(debug_assertions) || is_dry_run() {
        &[10_000]
    } else {
        &[10_000, 100_000, 300_000, 1_000_000]
    };
    for count in many {
        Workload::Draws(*count).report(&format!("{count} draws"));
    }
    for (when, age) in
        [("", Age::AtRest), (", just computed", Age::JustComputed), (", just stored", Age::JustStored)]
    {
        Workload::Object(age).report(&format!("Object{when}"));
        Workload::ObjectTransposed(age).report(&format!("Transposed object{when}"));
        Workload::Material(age).report(&format!("Material{when}"));
    }
    println!(
        "\nGeometric mean of the first six leads: {:.2}",
        geometric_mean(in_cache.iter().map(|row| row.lead))
    );
    chart::write_if_asked(&in_cache);
}
