//! The floor: the finished bytes, copied in each way that may be the fastest.

use crate::race::{Forms, slice_packer};

/// Copies the first `SIZE` of every `stride` of `packed`, from a source that has no gaps.
pub fn forms<const SIZE: usize>(packed: &[u8], stride: usize) -> Forms {
    let count = packed.len().div_ceil(stride);
    let element = |index: usize| *packed[index * stride..].first_chunk::<SIZE>().unwrap();
    let mut forms = vec![match count {
        1 => slice_packer(1, element, |from, to| to[..SIZE].copy_from_slice(&from[0])),
        _ if stride == SIZE => {
            slice_packer(count, element, |from, to| to.copy_from_slice(from.as_flattened()))
        }
        _ => slice_packer(count, element, move |from, to| strided(from, stride, to)),
    }];
    #[cfg(target_arch = "x86_64")]
    for copy in wide::available::<SIZE>() {
        // SAFETY: the CPU has its instructions.
        forms.push(slice_packer(count, element, move |from, to| unsafe { copy(from, stride, to) }));
    }
    forms
}

#[inline]
fn strided<const SIZE: usize>(from: &[[u8; SIZE]], stride: usize, to: &mut [u8]) {
    for (element, place) in from.iter().zip(to.chunks_mut(stride)) {
        place[..SIZE].copy_from_slice(element);
    }
}

#[cfg(target_arch = "x86_64")]
#[expect(clippy::cast_ptr_alignment, reason = "each access is unaligned, or checked")]
mod wide {
    use std::arch::x86_64::{self as arch, __m256i, __m512i};

    type Copy<const SIZE: usize> = unsafe fn(&[[u8; SIZE]], usize, &mut [u8]);

    pub fn available<const SIZE: usize>() -> Vec<Copy<SIZE>> {
        if is_x86_feature_detected!("avx512f") {
            vec![avx512::<SIZE, false>, avx512::<SIZE, true>]
        } else if is_x86_feature_detected!("avx2") {
            vec![avx2::<SIZE, false>, avx2::<SIZE, true>]
        } else {
            Vec::new()
        }
    }

    macro_rules! copy {
        ($name:ident, $feature:literal, $vector:ty, $stream:ident) => {
            #[target_feature(enable = $feature)]
            fn $name<const SIZE: usize, const STREAM: bool>(
                from: &[[u8; SIZE]],
                stride: usize,
                to: &mut [u8],
            ) {
                const WIDTH: usize = size_of::<$vector>();
                assert!(to.len() >= (from.len() - 1) * stride + SIZE);
                let stream = STREAM && (to.as_ptr().addr() | stride).is_multiple_of(WIDTH);
                for (index, element) in from.iter().enumerate() {
                    let (vectors, tail) = element.as_chunks::<WIDTH>();
                    // SAFETY: the length was asserted, and a streamed place is aligned.
                    unsafe {
                        let place = to.as_mut_ptr().add(index * stride).cast::<$vector>();
                        for (at, vector) in vectors.iter().enumerate() {
                            // Volatile, or the loop would become a call to `memcpy` again.
                            let vector = vector.as_ptr().cast::<Unaligned<$vector>>().read_volatile().0;
                            if stream {
                                arch::$stream(place.add(at), vector);
                            } else {
                                place.add(at).write_unaligned(vector);
                            }
                        }
                        place
                            .add(vectors.len())
                            .cast::<u8>()
                            .copy_from_nonoverlapping(tail.as_ptr(), tail.len());
                    }
                }
                if stream {
                    arch::_mm_sfence();
                }
            }
        };
    }

    #[repr(C, packed)]
    struct Unaligned<T>(T);

    copy!(avx2, "avx2", __m256i, _mm256_stream_si256);
    copy!(avx512, "avx512f", __m512i, _mm512_stream_si512);
}
