//! Fills a value with random scalars, leaves its padding alone, and notes each scalar drawn.

use std::mem::MaybeUninit;

use fastrand::Rng;
use glam::{Affine2, Affine3, Affine3A, Mat2, Mat3, Mat3A, Mat4, Vec3A, Vec4};
use gpu_constants::Matrix;

pub struct Sampler {
    pub rng: Rng,
    /// Each scalar's bytes as a shader should read them, in the order of the case's probes.
    pub drawn: Vec<Vec<u8>>,
}

pub trait Sample {
    /// # Safety
    ///
    /// `place` is aligned and writable.
    unsafe fn fill(place: *mut Self, sampler: &mut Sampler);
}

fn draw<T: Sample>(sampler: &mut Sampler) -> T {
    let mut value = MaybeUninit::uninit();
    // SAFETY: `fill` gets room for a value, and makes one.
    unsafe {
        T::fill(value.as_mut_ptr(), sampler);
        value.assume_init()
    }
}

macro_rules! sample {
    ($([$($generics:tt)*] $ty:ty => |$sampler:ident| $make:expr;)*) => {$(
        impl<$($generics)*> Sample for $ty {
            unsafe fn fill(place: *mut Self, $sampler: &mut Sampler) {
                let value = $make;
                // SAFETY: the caller's promise.
                unsafe { place.write(value) }
            }
        }
    )*};
}

macro_rules! numbers {
    ($($ty:ty),*) => {$(sample!([] $ty => |sampler| {
        let mut bytes = [0; size_of::<$ty>()].map(|_| sampler.rng.u8(1..));
        // As a float, one in four is a NaN with a payload, half of them signalling.
        if sampler.rng.u8(..4) == 0 {
            bytes[bytes.len() - 1] |= 0x7f;
            bytes[bytes.len() - 2] |= if bytes.len() == 8 { 0xf0 } else { 0x80 };
        }
        sampler.drawn.push(bytes.into());
        <$ty>::from_le_bytes(bytes)
    };);)*};
}

macro_rules! vectors {
    ($($ty:ident)*) => {$(sample!([] glam::$ty => |sampler| Self::from_array(draw(sampler)););)*};
}

macro_rules! matrices {
    ($($ty:ident)*) => {$(sample!([] $ty => |sampler| Self::from_cols_array_2d(&columns(sampler)););)*};
}

numbers!(f32, i32, u32, f64, i64, u64, i16, u16);
vectors!(Vec2 Vec3 Vec4 Quat IVec2 IVec3 IVec4 UVec2 UVec3 UVec4 BVec2 BVec3 BVec4 BVec3A BVec4A);
vectors!(DVec2 DVec3 DVec4 DQuat I64Vec2 I64Vec3 I64Vec4 U64Vec2 U64Vec3 U64Vec4);
vectors!(I16Vec2 I16Vec3 I16Vec4 U16Vec2 U16Vec3 U16Vec4);
matrices!(Mat2 Mat3 Mat4 Affine2 Affine3);

sample! {
    [] bool => |sampler| {
        let value = sampler.rng.bool();
        sampler.drawn.push(u32::from(value).to_le_bytes().into());
        value
    };
    [] Vec3A => |sampler| poisoned(draw(sampler));
    [] Mat3A => |sampler| {
        let [x_axis, y_axis, z_axis] = columns(sampler).map(poisoned);
        Mat3A { x_axis, y_axis, z_axis }
    };
    [] Affine3A => |sampler| {
        let [x_axis, y_axis, z_axis, translation] = columns(sampler).map(poisoned);
        Affine3A { matrix3: Mat3A { x_axis, y_axis, z_axis }, translation }
    };
    [T: Sample + Copy, const ROWS: usize, const COLS: usize] Matrix<T, ROWS, COLS> => |sampler| {
        Matrix::from_rows(draw(sampler))
    };
}

/// Draws a matrix row by row, and returns its columns.
fn columns<const ROWS: usize, const COLS: usize>(sampler: &mut Sampler) -> [[f32; ROWS]; COLS] {
    let rows: [[f32; COLS]; ROWS] = draw(sampler);
    std::array::from_fn(|column| rows.map(|row| row[column]))
}

/// A `Vec3A` whose fourth lane would show if it were uploaded.
fn poisoned([x, y, z]: [f32; 3]) -> Vec3A {
    Vec3A::from_vec4(Vec4::new(x, y, z, 666.6))
}

impl<T: Sample, const N: usize> Sample for [T; N] {
    unsafe fn fill(place: *mut Self, sampler: &mut Sampler) {
        // SAFETY: each element lies in the array.
        (0..N).for_each(|index| unsafe { T::fill(place.cast::<T>().add(index), sampler) });
    }
}

/// A skipped field that nothing ever initialises.
pub struct Hole(#[expect(dead_code, reason = "only takes up room")] MaybeUninit<[u8; 5]>);

impl Default for Hole {
    fn default() -> Self {
        Self(MaybeUninit::uninit())
    }
}

macro_rules! sample_fields {
    ($ty:ident: $($field:ident)*) => {
        impl Sample for $ty {
            unsafe fn fill(place: *mut Self, sampler: &mut Sampler) {
                // SAFETY: each field lies in the struct.
                unsafe { $(Sample::fill(&raw mut (*place).$field, sampler);)* }
            }
        }
    };
}

pub(crate) use sample_fields;
