//! Holds every way of packing to a compiler's answer.

use crate::answers::Answer;
use crate::corpus::Case;
use crate::guarded::Guarded;
use crate::values::Way;

/// Bytes that packing must leave alone, or overwrite.
const UNTOUCHED: u8 = 0xee;

/// Checks, byte for byte, that each scalar lands where the compiler reads it and all else is zero.
pub fn verify(case: &Case, answer: &Answer) {
    let (name, size) = (case.name(), answer.end.next_multiple_of(16));
    assert_eq!(case.layout().size(), size, "{name}: SIZE");
    // Enough for a whole tile and a remainder.
    let count = (256 / size).max(4) + 3;
    let (values, scalars) = case.draw(answer.offsets.iter().sum::<usize>() as u64, count);
    let images: Vec<Vec<u8>> = scalars.iter().map(|scalars| image(scalars, &answer.offsets, size)).collect();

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

fn image(scalars: &[Vec<u8>], offsets: &[usize], size: usize) -> Vec<u8> {
    assert_eq!(scalars.len(), offsets.len());
    let mut image = vec![0; size];
    for (scalar, &offset) in scalars.iter().zip(offsets) {
        image[offset..][..scalar.len()].copy_from_slice(scalar);
    }
    image
}
