//! Direct3D 11: a compute shader from FXC stores all that it reads, with one thread for each value.

use gpu_constants::{GpuConstants, Header, pack_slice, unpack_slice};

use crate::probes::Language;
use crate::sample::Sample;
use crate::scene::{Cbuffer, Portable, Structured};
use crate::tools::Folder;

const SLOT: u32 = 3;

#[test]
fn a_cbuffer_is_read() {
    let header = Header::new().cbuffer::<Cbuffer>(SLOT).render().unwrap();
    check_reads::<Cbuffer, 1>(&header, 'b', "");
}

#[test]
fn a_portable_cbuffer_is_read() {
    let header = Header::new().cbuffer::<Portable>(SLOT).render().unwrap();
    check_reads::<Portable, 1>(&header, 'b', "");
}

#[test]
fn a_structured_buffer_is_read() {
    let header = Header::new().structured_buffer::<Structured>("items", SLOT).render().unwrap();
    check_reads::<Structured, 3>(&header, 't', "items[thread]");
}

#[test]
fn a_writable_structured_buffer_is_read() {
    let header = Header::new().rw_structured_buffer::<Structured>("items", SLOT).render().unwrap();
    check_reads::<Structured, 3>(&header, 'u', "items[thread]");
}

#[test]
fn what_a_shader_writes_is_unpacked() {
    let header = Header::new().rw_structured_buffer::<Structured>("items", SLOT).render().unwrap();
    let [first, second, third, written] = <[Structured; 4]>::sample();
    let items = [first, second, third];

    let folder = Folder::new();
    compile(&folder, &header, 1, &written.probes(Language::Hlsl, "items[1]").assignments());
    folder.write("upload", packed(&items));
    folder.run(&format!("d3d11 cs_5_0 u {SLOT} {} 1 upload", Structured::SIZE));

    let after: Vec<Structured> =
        unpack_slice(&folder.read("upload.after"), Structured::SIZE).unwrap().collect();
    let [first, _, third] = items;
    assert_eq!(after, [first, written, third]);
}

/// Binds `N` values to a register of `kind`, where the shader calls its own `path`.
fn check_reads<T: GpuConstants + Sample, const N: usize>(header: &str, kind: char, path: &str) {
    let values = <[T; N]>::sample();
    let vectors = values[0].probes(Language::Hlsl, path).vectors();
    let (count, floats) = (vectors.len(), 4 * vectors.len());
    let store = |(at, vector)| format!("sink.Store4(16 * ({count} * thread + {at}), asuint({vector}));");

    let folder = Folder::new();
    compile(&folder, header, N, &vectors.iter().enumerate().map(store).collect::<Vec<_>>().join("\n"));
    folder.write("upload", packed(&values));
    folder.write("control", packed(&<[T; N]>::transposed()));
    folder.run(&format!("d3d11 cs_5_0 {kind} {SLOT} {} {} upload control", T::SIZE, N * floats));

    let (read, control) = (folder.read_floats("upload.out"), folder.read_floats("control.out"));
    for (thread, value) in values.iter().enumerate() {
        value.probes(Language::Hlsl, path).check(&read[thread * floats..], &control[thread * floats..]);
    }
}

fn packed<T: GpuConstants>(values: &[T]) -> Vec<u8> {
    let mut bytes = vec![0; values.len() * T::SIZE];
    pack_slice(values, T::SIZE, &mut bytes).unwrap();
    bytes
}

fn compile(folder: &Folder, header: &str, threads: usize, body: &str) {
    let source = format!(
        "{header}
        RWByteAddressBuffer sink : register(u0);
        [numthreads({threads}, 1, 1)]
        void main(uint thread : SV_GroupIndex) {{
            {body}
        }}"
    );
    folder.fxc("cs_5_0", &source);
}
