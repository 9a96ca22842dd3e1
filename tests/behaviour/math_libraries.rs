//! Each library's own constructors and arithmetic say which element is which.

use gpu_constants::{GpuConstants, GpuField, Matrix};

use crate::{declarations, floats};

#[derive(GpuConstants)]
struct One<T> {
    value: T,
}

#[derive(GpuConstants)]
#[row_major]
struct ByRows<T> {
    value: T,
}

/// `value` reaches the shader as these rows, in both storage orders, and comes back.
fn assert_rows<T: GpuField + Copy, const ROWS: usize, const COLS: usize>(
    value: T,
    rows: [[f32; COLS]; ROWS],
) {
    let plain = Matrix::from_rows(rows);
    assert_eq!(declarations::<One<T>>(), [format!("column_major float{ROWS}x{COLS} value")]);
    assert_eq!(One { value }.pack()[..], One { value: plain }.pack()[..]);
    assert_eq!(ByRows { value }.pack()[..], ByRows { value: plain }.pack()[..]);
    let back = ByRows::<T>::unpack(&ByRows { value: plain }.pack()).unwrap().value;
    assert_eq!(One { value: back }.pack()[..], One { value: plain }.pack()[..]);
}

fn assert_lanes<T: GpuField>(value: T, lanes: &[f32]) {
    assert_eq!(declarations::<One<T>>(), [format!("float{} value", lanes.len())]);
    assert_eq!(floats(&One { value }.pack())[..lanes.len()], *lanes);
}

fn counting<const ROWS: usize, const COLS: usize>() -> [[f32; COLS]; ROWS] {
    let mut next = (1_u8..).map(f32::from);
    [(); ROWS].map(|()| [(); COLS].map(|()| next.next().unwrap()))
}

#[test]
fn mint() {
    macro_rules! both_orders {
        ($($rows:ident $columns:ident $r:literal $c:literal),*) => {$(
            let by_rows = mint::$rows::from(counting::<$r, $c>());
            assert_rows(by_rows, counting::<$r, $c>());
            assert_rows(mint::$columns::from(by_rows), counting::<$r, $c>());
        )*};
    }
    both_orders!(
        RowMatrix2 ColumnMatrix2 2 2, RowMatrix2x3 ColumnMatrix2x3 2 3, RowMatrix2x4 ColumnMatrix2x4 2 4,
        RowMatrix3x2 ColumnMatrix3x2 3 2, RowMatrix3 ColumnMatrix3 3 3, RowMatrix3x4 ColumnMatrix3x4 3 4,
        RowMatrix4x2 ColumnMatrix4x2 4 2, RowMatrix4x3 ColumnMatrix4x3 4 3, RowMatrix4 ColumnMatrix4 4 4
    );
    assert_lanes(mint::Point2 { x: 1.0_f32, y: 2.0 }, &[1.0, 2.0]);
    assert_lanes(
        mint::Quaternion { v: mint::Vector3 { x: 1.0_f32, y: 2.0, z: 3.0 }, s: 4.0 },
        &[1.0, 2.0, 3.0, 4.0],
    );
}

#[test]
fn nalgebra() {
    fn shape<const ROWS: usize, const COLS: usize>() {
        let rows = counting::<ROWS, COLS>();
        assert_rows(nalgebra::SMatrix::<f32, ROWS, COLS>::from_fn(|row, column| rows[row][column]), rows);
    }
    for check in [shape::<2, 2>, shape::<2, 3>, shape::<3, 2>, shape::<3, 4>, shape::<4, 2>, shape::<4, 4>] {
        check();
    }
    assert_lanes(nalgebra::Vector3::new(1.0_f32, 2.0, 3.0), &[1.0, 2.0, 3.0]);
    assert_lanes(nalgebra::RowVector2::new(1.0_f32, 2.0), &[1.0, 2.0]);
    assert_lanes(nalgebra::Point3::new(1.0_f32, 2.0, 3.0), &[1.0, 2.0, 3.0]);
    assert_lanes(nalgebra::Quaternion::new(4.0_f32, 1.0, 2.0, 3.0), &[1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn directx_math() {
    use directx_math::{self as dx, XMFLOAT3X4, XMFLOAT4X3, XMFLOAT4X4};

    let moved = dx::XMMatrixTranslation(5.0, 6.0, 7.0);
    let rows = [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [5.0, 6.0, 7.0, 1.0]];
    let (mut square, mut tall, mut wide) =
        (XMFLOAT4X4::default(), XMFLOAT4X3::default(), XMFLOAT3X4::default());
    dx::XMStoreFloat4x4(&mut square, moved);
    dx::XMStoreFloat4x3(&mut tall, moved);
    dx::XMStoreFloat3x4(&mut wide, moved);
    assert_rows(moved, rows);
    assert_rows(square, rows);
    assert_rows(tall, rows.map(|[x, y, z, _]| [x, y, z]));
    assert_rows(wide, rows.map(|[x, y, z, _]| [x, y, z]));
    assert_lanes(dx::XMVectorSet(1.0, 2.0, 3.0, 4.0), &[1.0, 2.0, 3.0, 4.0]);
    assert_lanes(dx::XMFLOAT3::set(1.0, 2.0, 3.0), &[1.0, 2.0, 3.0]);
    let header = gpu_constants::Header::new().cbuffer::<One<dx::XMMATRIX>>(0).render().unwrap();
    assert!(header.contains("mul(v, value)"), "{header}");
}

#[test]
fn older_releases_of_glam() {
    macro_rules! releases {
        ($($glam:ident)*) => {$(
            let rows = counting::<3, 4>();
            assert_rows($glam::Affine3A::from_cols_array_2d(&Matrix::from_rows(rows).to_cols()), rows);
            assert_rows($glam::Mat3::from_cols_array_2d(&counting()).transpose(), counting::<3, 3>());
            assert_lanes($glam::Vec3A::new(1.0, 2.0, 3.0), &[1.0, 2.0, 3.0]);
        )*};
    }
    releases!(glam_033 glam_032 glam_031);
}
