//! Holds every way of packing to a compiler's answer.

use gpu_constants::LayoutKind;

use crate::answers::{Answer, Answers};
use crate::corpus::{Case, cases_of};
use crate::guarded::Guarded;
use crate::values::Way;

/// Bytes that packing must leave alone, or overwrite.
const UNTOUCHED: u8 = 0xee;

/// Holds every case of every layout to its recorded answer, and counts them.
#[must_use]
pub fn verify_all() -> usize {
    let count = |kind| {
        let answers = Answers::of(kind);
        cases_of(kind).iter().map(|case| verify(case, &answers.get(case))).count()
    };
    LayoutKind::ALL.map(count).iter().sum()
}

/// Checks, byte for byte, that each scalar lands where the compiler reads it and all else is zero.
pub fn verify(case: &Case, answer: &Answer) {
    let (name, size) = (case.name(), case.layout().size());
    match case.layout().kind() {
        LayoutKind::Cbuffer | LayoutKind::Portable => {
            assert_eq!(size, answer.end.next_multiple_of(16), "{name}: SIZE");
        }
        LayoutKind::RootConstants => assert_eq!(size, answer.end.next_multiple_of(4), "{name}: SIZE"),
        LayoutKind::Structured | LayoutKind::WebGl => assert_eq!(size, answer.end, "{name}: SIZE"),
        // Their compilers do not report padding at the end.
        LayoutKind::PushConstants => assert!(size >= answer.end && size.is_multiple_of(4), "{name}: SIZE"),
        LayoutKind::D3d9 => assert!(size >= answer.end && size.is_multiple_of(16), "{name}: SIZE"),
    }
    // Enough for a whole tile and a remainder.
    let count = (1024 / size).min(64) + 3;
    let (values, scalars) = case.draw(answer.offsets.iter().sum::<usize>() as u64, count);
    let images: Vec<Vec<u8>> = scalars.iter().map(|scalars| image(case, scalars, &answer.offsets)).collect();

    assert_eq!(values.pack(), images[0], "{name}: pack");
    for image in &images {
        assert_eq!(&values.repack(image), image, "{name}: unpack");
    }

    // The margins catch a stray store, and the odd one leaves the destination unaligned.
    let framed = |images: &[Vec<u8>], stride: usize| {
        let mut bytes = vec![UNTOUCHED; 3 + (images.len() - 1) * stride + size + 64];
        for (index, image) in images.iter().enumerate() {
            bytes[3 + index * stride..][..size].copy_from_slice(image);
        }
        bytes
    };
    let expected = framed(&images[..1], size);
    let mut actual = vec![UNTOUCHED; expected.len()];
    assert_eq!(values.pack_into(&mut actual[3..]), Ok(()));
    assert_eq!(actual, expected, "{name}: pack_into");

    let (expected, mut guarded) = (images.concat(), Guarded::new(count * size));
    for way in Way::available() {
        let actual = guarded.end(count * size);
        actual.fill(UNTOUCHED);
        assert_eq!(values.pack_slice(way, size, actual), Ok(()));
        assert_eq!(actual, expected, "{name}: pack_slice, {way:?}, with no gaps");
    }

    for stride in [size, (size + 16).next_multiple_of(64)] {
        let expected = framed(&images, stride);
        for way in Way::available() {
            let mut actual = vec![UNTOUCHED; expected.len()];
            assert_eq!(values.pack_slice(way, stride, &mut actual[3..expected.len() - 64]), Ok(()));
            assert_eq!(actual, expected, "{name}: pack_slice, {way:?}, stride {stride}");
        }
    }
}

#[expect(clippy::cast_precision_loss, reason = "Direct3D 9 has only floats")]
fn image(case: &Case, scalars: &[Vec<u8>], offsets: &[usize]) -> Vec<u8> {
    assert_eq!(scalars.len(), offsets.len());
    let mut image = vec![0; case.layout().size()];
    for ((scalar, &offset), probe) in scalars.iter().zip(offsets).zip(&case.probes) {
        let word = || scalar[..].try_into().unwrap();
        let bytes = match (case.layout().kind(), probe.scalar) {
            (LayoutKind::D3d9, "i32") => &(i32::from_le_bytes(word()) as f32).to_le_bytes()[..],
            (LayoutKind::D3d9, "u32" | "bool") => &(u32::from_le_bytes(word()) as f32).to_le_bytes(),
            _ => scalar,
        };
        image[offset..][..bytes.len()].copy_from_slice(bytes);
    }
    image
}
