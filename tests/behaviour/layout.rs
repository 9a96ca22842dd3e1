//! The cbuffer rule, and `LAYOUT`.

use glam::{DVec3, Mat3, Mat4, Vec2, Vec3, Vec4};
use gpu_constants::{Convention, GpuConstants, Kind, Matrix, Order, Scalar};

use crate::offsets;

macro_rules! assert_layout {
    ({ $($fields:tt)* } $offsets:expr, $end:expr) => {{
        #[derive(GpuConstants)]
        struct Case { $($fields)* }
        assert_eq!(offsets::<Case>(), $offsets);
        let last = Case::LAYOUT.members().last().unwrap();
        assert_eq!(last.offset() + last.size(), $end);
        assert_eq!(Case::SIZE, usize::next_multiple_of($end, 16));
    }};
}

#[test]
fn a_vector_moves_only_if_it_would_cross_a_register() {
    assert_layout!({ a: f32, b: Vec3 } [0, 4], 16);
    assert_layout!({ a: Vec2, b: Vec3 } [0, 16], 28);
    assert_layout!({ a: u32, b: f64, c: DVec3, d: f32 } [0, 8, 16, 40], 44);
}

#[test]
fn nothing_pads_its_own_tail() {
    #[derive(GpuConstants)]
    struct Inner {
        v: i32,
    }
    assert_layout!({ a: [Vec3; 2], c: f32 } [0, 28], 32);
    assert_layout!({ a: f32, b: [f32; 1], c: f32 } [0, 16, 20], 24);
    assert_layout!({ a: f32, #[gpu(array)] b: [bool; 2], c: Vec2 } [0, 16, 36], 44);
    assert_layout!({ i: i32, s: Inner, j: i32 } [0, 16, 20], 24);
    assert_layout!({ m: Mat4, c: Vec4, pad: [f32; 44] } [0, 64, 80], 772);
}

#[test]
fn a_matrix_takes_a_register_for_each_stored_line() {
    assert_layout!({ m: Mat3, f: f32 } [0, 44], 48);
    assert_layout!({ #[row_major] m: Matrix<f32, 2, 3>, f: f32 } [0, 28], 32);
    assert_layout!({ #[column_major] m: Matrix<f32, 2, 3>, v: Vec2 } [0, 40], 48);
    assert_layout!({ #[row_major] m: Matrix<f32, 3, 4>, f: f32 } [0, 48], 52);
    assert_layout!({ #[column_major] m: Matrix<f32, 3, 4>, f: f32 } [0, 60], 64);
}

#[test]
fn a_buffer_may_be_exactly_at_the_limit() {
    assert_layout!({ bones: [Mat4; 1024] } [0], 65_536);
}

#[derive(GpuConstants)]
struct Blur {
    radius: f32,
    #[row_major]
    turns: [glam::Affine2; 2],
    gain: f32,
    taps: [f32; 9],
    step: Vec2,
}

#[test]
fn the_layout_describes_each_member() {
    let turns = Blur::LAYOUT.member("turns").unwrap();
    let Kind::Array { element, len: 2, stride: 32 } = turns.ty().kind() else { panic!("{turns:?}") };
    let Kind::Matrix(matrix) = element.kind() else { panic!("{element:?}") };
    assert_eq!((matrix.scalar, matrix.rows, matrix.columns), (Scalar::F32, 2, 3));
    assert_eq!((matrix.order, matrix.convention), (Order::RowMajor, Some(Convention::ColumnVectors)));
    assert!(Blur::LAYOUT.member("absent").is_none());
}

#[test]
fn display_draws_the_registers_and_the_waste() {
    let expected = "\
Blur: 224 bytes, 124 wasted
  c0      aaaa .... .... ....  a: float radius at 0
  c1-c3   bbbb bbbb bbbb ....  b: row_major float2x3[2] turns at 16
  c4      bbbb bbbb bbbb cccc  c: float gain at 76
  c5-c12  dddd .... .... ....  d: float[9] taps at 80
  c13     dddd eeee eeee ....  e: float2 step at 212";
    assert_eq!(Blur::LAYOUT.to_string(), expected);
}
