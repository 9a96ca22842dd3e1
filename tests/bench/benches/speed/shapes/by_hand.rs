//! What a careful person would write for any struct: each field stored at its constant offset,
//! with glam's transposes. Padding is not written, which favours this side.

#![expect(clippy::inline_always, reason = "hand-written code would be one function")]

use glam::{Affine3A, IVec2, Mat3, Mat3A, Mat4, Quat, UVec4, Vec2, Vec3, Vec3A, Vec4};

pub trait ByHand {
    /// The bytes between array elements, in column-major and in row-major order.
    const STRIDES: [usize; 2] = [16; 2];

    fn put(&self, to: &mut [u8], at: usize, row_major: bool);
}

macro_rules! leaves {
    ($($($ty:ty),* $(: $strides:expr)? => |$value:ident, $to:ident, $at:ident, $row_major:pat_param| $put:expr;)*) => {
        $(leaves!(@ [$($ty),*] [$($strides)?] |$value, $to, $at, $row_major| $put);)*
    };
    (@ [$($ty:ty),*] $strides:tt |$value:ident, $to:ident, $at:ident, $row_major:pat_param| $put:expr) => {$(
        impl ByHand for $ty {
            leaves!(@ $strides);

            #[inline(always)]
            fn put(&self, $to: &mut [u8], $at: usize, $row_major: bool) {
                let $value = self;
                $put;
            }
        }
    )*};
    (@ [$($strides:expr)?]) => { $(const STRIDES: [usize; 2] = $strides;)? };
}

leaves! {
    f32, u32, i32, Vec2, IVec2, Vec3, Vec4, UVec4, Quat => |value, to, at, _| {
        to[at..][..size_of_val(value)].copy_from_slice(bytemuck::bytes_of(value));
    };
    bool => |value, to, at, _| u32::from(*value).put(to, at, false);
    Vec3A => |value, to, at, _| Vec3::from(*value).put(to, at, false);
    Mat4: [64; 2] => |value, to, at, row_major| {
        let m = if row_major { value.transpose() } else { *value };
        [m.x_axis, m.y_axis, m.z_axis, m.w_axis].put(to, at, false);
    };
    Mat3, Mat3A: [48; 2] => |value, to, at, row_major| {
        let m = if row_major { value.transpose() } else { *value };
        [m.x_axis, m.y_axis, m.z_axis].put(to, at, false);
    };
    Affine3A: [64, 48] => |value, to, at, row_major| if row_major {
        let m = Mat4::from(*value).transpose();
        [m.x_axis, m.y_axis, m.z_axis].put(to, at, false);
    } else {
        [value.x_axis, value.y_axis, value.z_axis, value.translation].put(to, at, false);
    };
}

impl<T: ByHand, const N: usize> ByHand for [T; N] {
    const STRIDES: [usize; 2] = [N * T::STRIDES[0], N * T::STRIDES[1]];

    #[inline(always)]
    fn put(&self, to: &mut [u8], at: usize, row_major: bool) {
        for (index, element) in self.iter().enumerate() {
            element.put(to, at + index * T::STRIDES[usize::from(row_major)], row_major);
        }
    }
}

/// Takes the offsets from the layout, as a person would from the shader compiler's listing.
macro_rules! by_hand {
    ($ty:ident: $($index:literal $field:ident $row_major:literal)*) => {
        impl ByHand for $ty {
            const STRIDES: [usize; 2] = [Self::SIZE; 2];

            #[inline(always)]
            fn put(&self, to: &mut [u8], at: usize, _: bool) {
                $(self.$field.put(to, at + const { Self::LAYOUT.members()[$index].offset() }, $row_major);)*
            }
        }
    };
}

pub(super) use by_hand;
