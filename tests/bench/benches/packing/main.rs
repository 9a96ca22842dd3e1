//! Each workload through each library. Before one is timed, its output is compared with that of
//! the hand-written code. docs/performance.md has the figures.

mod by_crevice;
mod by_encase;
mod by_hand;
mod data;
mod ours;

use std::hint::black_box;

use divan::Bencher;

fn main() {
    divan::main();
}

#[derive(Clone, Copy, Debug)]
enum Workload {
    Object,
    ObjectTransposed,
    Material,
    Lights,
    SkinAffine,
    SkinTransposed,
    Floats,
    Points,
    Draws(usize),
}

const BONES: usize = 256;
const OBJECT_SIZE: usize = 192;
const DRAW_STRIDE: usize = 256;

impl Workload {
    /// The bytes that it spans.
    fn len(self) -> usize {
        match self {
            Self::Object | Self::ObjectTransposed => OBJECT_SIZE,
            Self::Material => 112,
            Self::Lights => 64 * 48,
            Self::SkinAffine => BONES * 48,
            Self::SkinTransposed => BONES * 64,
            Self::Floats => 64 * 16,
            Self::Points => 256 * 16,
            Self::Draws(count) => count * DRAW_STRIDE,
        }
    }
}

/// Packs the workload's data, behind an indirect call so that nothing is hoisted out of the timing.
type Packer = Box<dyn Fn(&mut [u8])>;

fn packer<T: 'static>(value: T, pack: impl Fn(&T, &mut [u8]) + 'static) -> Packer {
    #[repr(align(64))]
    struct OnLine<T>(T);
    let value = Box::new(OnLine(value));
    Box::new(move |destination| pack(&value.0, destination))
}

/// The floor: the finished bytes, copied.
fn copy(workload: Workload) -> Packer {
    fn fixed<const N: usize>(bytes: &[u8]) -> Packer {
        packer(*bytes.first_chunk::<N>().unwrap(), |bytes, destination| {
            destination[..N].copy_from_slice(bytes);
        })
    }
    let bytes = output(&by_hand::packer_for(workload), workload);
    match workload {
        Workload::Object | Workload::ObjectTransposed => fixed::<OBJECT_SIZE>(&bytes),
        Workload::Material => fixed::<112>(&bytes),
        Workload::Draws(_) => {
            let draws: Vec<[u8; OBJECT_SIZE]> =
                bytes.chunks(DRAW_STRIDE).map(|draw| *draw.first_chunk().unwrap()).collect();
            packer(draws, |draws, destination| {
                by_hand::each::<DRAW_STRIDE, _, _>(draws, destination, |draw| *draw);
            })
        }
        _ => packer(bytes, |bytes, destination| destination.copy_from_slice(bytes)),
    }
}

fn output(packer: &Packer, workload: Workload) -> Vec<u8> {
    let mut bytes = vec![0; workload.len()];
    packer(&mut bytes);
    bytes
}

#[derive(Clone, Copy, Debug)]
enum Library {
    GpuConstants,
    Encase,
    Crevice,
    ByHand,
    Copy,
}

fn measure(bencher: Bencher<'_, '_>, library: Library, workload: Workload) {
    let packer = match library {
        Library::GpuConstants => ours::packer_for(workload),
        Library::Encase => by_encase::packer_for(workload),
        Library::Crevice => by_crevice::packer_for(workload),
        Library::ByHand => by_hand::packer_for(workload),
        Library::Copy => copy(workload),
    };
    let agrees = output(&packer, workload) == output(&by_hand::packer_for(workload), workload);
    assert!(agrees, "{library:?} packs {workload:?} to other bytes than the hand-written code");

    // Mapped GPU memory starts on a cache line, and its pages are present.
    let mut buffer = vec![1_u8; workload.len() + 64];
    let start = buffer.as_ptr().align_offset(64);
    let destination = &mut buffer[start..][..workload.len()];
    let packer = black_box(&*packer);
    bencher.bench_local(|| packer(destination));
}

macro_rules! benches {
    ($($name:ident: $workload:expr,)*) => {$(
        #[divan::bench(
            args = [Library::GpuConstants, Library::Encase, Library::Crevice, Library::ByHand, Library::Copy],
            min_time = 0.3,
            max_time = 1,
        )]
        fn $name(bencher: Bencher<'_, '_>, library: Library) {
            measure(bencher, library, $workload);
        }
    )*};
}

benches! {
    object: Workload::Object,
    object_transposed: Workload::ObjectTransposed,
    material: Workload::Material,
    lights: Workload::Lights,
    skin_affine: Workload::SkinAffine,
    skin_transposed: Workload::SkinTransposed,
    floats: Workload::Floats,
    points: Workload::Points,
    draws_100: Workload::Draws(100),
    draws_10_000: Workload::Draws(10_000),
    draws_1_000_000: Workload::Draws(1_000_000),
}
