//! Values in which no two numbers are alike, and what a shader should see of them.
//! Nothing here asks the library where anything is.

use std::array;

use glam::{Affine3A, BVec3, IVec2, Mat2, Mat3, Mat4, UVec3, Vec2, Vec3, Vec4};
use gpu_constants::Matrix;

use crate::probes::{Language, Probes, VECTOR, Vectors};

/// Counts, so that a number read from the wrong place is the wrong number.
pub struct Numbers {
    count: u16,
    transposed: bool,
}

impl Numbers {
    fn next(&mut self) -> u16 {
        self.count += 1;
        self.count
    }

    fn columns<const R: usize, const C: usize>(&mut self) -> [[f32; R]; C] {
        if self.transposed {
            Matrix::<f32, R, C>::from_rows(Sample::make(self)).to_cols()
        } else {
            Sample::make(self)
        }
    }
}

pub trait Sample: Sized {
    fn make(numbers: &mut Numbers) -> Self;

    /// Adds every scalar of the value that the shader calls `path`, and a product for each matrix.
    fn probe(&self, path: &str, vectors: Vectors, probes: &mut Probes);

    fn sample() -> Self {
        Self::make(&mut Numbers { count: 0, transposed: false })
    }

    /// The same numbers, with each matrix filled in the other order.
    fn transposed() -> Self {
        Self::make(&mut Numbers { count: 0, transposed: true })
    }

    /// With an empty `path`, the members are globals.
    fn probes(&self, language: Language, path: &str) -> Probes {
        let mut probes = Probes::new(language);
        self.probe(path, Vectors::Columns, &mut probes);
        probes
    }
}

macro_rules! scalars {
    ($($type:ty: $make:expr;)*) => {$(
        impl Sample for $type {
            fn make(numbers: &mut Numbers) -> Self {
                $make(numbers.next())
            }

            fn probe(&self, path: &str, _: Vectors, probes: &mut Probes) {
                probes.scalar(path.into(), *self);
            }
        }
    )*};
}

scalars! {
    f32: |count| f32::from(count) / 4.0;
    i32: |count| -i32::from(count);
    // Too large for an `i32`, yet exact as an `f32`.
    u32: |count| (1 << 31) + (u32::from(count) << 8);
    bool: |count| count % 2 == 0;
}

impl<T: Sample, const N: usize> Sample for [T; N] {
    fn make(numbers: &mut Numbers) -> Self {
        array::from_fn(|_| T::make(numbers))
    }

    fn probe(&self, path: &str, vectors: Vectors, probes: &mut Probes) {
        for (index, element) in self.iter().enumerate() {
            element.probe(&format!("{path}[{index}]"), vectors, probes);
        }
    }
}

macro_rules! vectors {
    ($($type:ty: $array:ty;)*) => {$(
        impl Sample for $type {
            fn make(numbers: &mut Numbers) -> Self {
                <$array>::make(numbers).into()
            }

            fn probe(&self, path: &str, vectors: Vectors, probes: &mut Probes) {
                <$array>::from(*self).probe(path, vectors, probes);
            }
        }
    )*};
}

vectors! {
    Vec2: [f32; 2];
    Vec3: [f32; 3];
    Vec4: [f32; 4];
    IVec2: [i32; 2];
    UVec3: [u32; 3];
    BVec3: [bool; 3];
}

macro_rules! glam_matrices {
    ($($type:ty: $multiply:ident($vector:ty);)*) => {$(
        impl Sample for $type {
            fn make(numbers: &mut Numbers) -> Self {
                Self::from_cols_array_2d(&numbers.columns())
            }

            fn probe(&self, path: &str, vectors: Vectors, probes: &mut Probes) {
                let product = self.$multiply(<$vector>::from_slice(&VECTOR));
                probes.matrix(path, vectors, self.to_cols_array_2d(), product.to_array());
            }
        }
    )*};
}

glam_matrices! {
    Mat2: mul_vec2(Vec2);
    Mat3: mul_vec3(Vec3);
    Mat4: mul_vec4(Vec4);
    // The last lane of `VECTOR` is 1, as a point's is.
    Affine3A: transform_point3(Vec3);
}

impl<const R: usize, const C: usize> Sample for Matrix<f32, R, C> {
    fn make(numbers: &mut Numbers) -> Self {
        Self::from_cols(numbers.columns())
    }

    fn probe(&self, path: &str, vectors: Vectors, probes: &mut Probes) {
        let product = self.to_rows().map(|row| row.iter().zip(VECTOR).map(|(a, b)| a * b).sum());
        probes.matrix(path, vectors, self.to_cols(), product);
    }
}

/// Declares a struct that derives `GpuConstants` and is a [`Sample`].
/// `as Rows` follows the type of a field that the shader multiplies as `mul(v, M)`.
macro_rules! record {
    ($(#$outer:tt)* struct $name:ident { $($(#$attribute:tt)* $field:ident: $type:ty $(as $vectors:ident)?,)* }) => {
        #[derive(Debug, PartialEq, gpu_constants::GpuConstants)]
        $(#$outer)*
        pub struct $name { $($(#$attribute)* $field: $type,)* }

        impl $crate::sample::Sample for $name {
            fn make(numbers: &mut $crate::sample::Numbers) -> Self {
                Self { $($field: $crate::sample::Sample::make(numbers),)* }
            }

            fn probe(&self, path: &str, _: $crate::probes::Vectors, probes: &mut $crate::probes::Probes) {
                $(
                    let vectors = [$($crate::probes::Vectors::$vectors,)? $crate::probes::Vectors::Columns][0];
                    let row_major = stringify!($($attribute)*).contains("row_major");
                    let (member, vectors) = probes.member(path, stringify!($field), row_major, vectors);
                    self.$field.probe(&member, vectors, probes);
                )*
            }
        }
    };
}
pub(crate) use record;
