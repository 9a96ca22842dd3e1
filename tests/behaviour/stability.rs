//! What docs/packing.md promises for a whole major version. The words were derived from each layout's
//! rule, and are never regenerated: to change one is to break users' stored bytes.

use std::fmt::Debug;
use std::path::Path;

use glam::{Affine2, Mat2, Vec2, Vec3};
use gpu_constants::{GpuConstants, Header, Shader};

use crate::words;

#[derive(Debug, PartialEq, GpuConstants)]
struct Inner {
    x: f32,
}

#[derive(Debug, PartialEq, GpuConstants)]
#[repr(u32)]
enum Mode {
    Five = 5,
}

macro_rules! in_layouts {
    ($($name:ident $layout:literal),*) => {$(
        #[derive(Debug, PartialEq, GpuConstants)]
        #[gpu(layout = $layout)]
        struct $name {
            one: f32,
            two: Vec2,
            three: Vec3,
            by_columns: Mat2,
            #[row_major]
            by_rows: Affine2,
            list: [Vec2; 2],
            inner: Inner,
            on: bool,
            mode: Mode,
            #[gpu(packed)]
            tight: [f32; 4],
        }

        impl Default for $name {
            fn default() -> Self {
                Self {
                    one: 1.0,
                    two: Vec2::new(2.0, 3.0),
                    three: Vec3::new(4.0, 5.0, 6.0),
                    by_columns: Mat2::from_cols_array(&[7.0, 8.0, 9.0, 10.0]),
                    by_rows: Affine2::from_cols_array(&[11.0, 12.0, 13.0, 14.0, 15.0, 16.0]),
                    list: [Vec2::new(17.0, 18.0), Vec2::new(19.0, 20.0)],
                    inner: Inner { x: 21.0 },
                    on: true,
                    mode: Mode::Five,
                    tight: [22.0, 23.0, 24.0, 25.0],
                }
            }
        }
    )*};
}

in_layouts!(Constant "cbuffer", Root "root_constants", Element "structured", Portable "portable",
    Push "push_constants", Registers "d3d9", Loose "webgl");

/// Each word of `stored` is a float, an integer after `#`, or `.` for padding.
#[track_caller]
fn assert_stored_as<T: GpuConstants + Default + Debug + PartialEq>(stored: &str) {
    let word = |text: &str| match text.strip_prefix('#') {
        _ if text == "." => 0,
        Some(integer) => integer.parse().unwrap(),
        None => text.parse::<f32>().unwrap().to_bits(),
    };
    let stored: Vec<u32> = stored.split_whitespace().map(word).collect();
    assert_eq!(words(&T::default().pack()), stored);
    assert_eq!(T::unpack(bytemuck::cast_slice(&stored)), Ok(T::default()));
}

#[test]
fn packed_bytes_never_change() {
    let constant = "1 2 3 .   4 5 6 .   7 8 . .   9 10 . .   11 13 15 .   12 14 16 .
        17 18 . .   19 20 . .   21 #1 #5 .   22 23 24 25";
    assert_stored_as::<Constant>(constant);
    assert_stored_as::<Root>(constant);
    assert_stored_as::<Element>("1 2 3 4 5 6 7 8 9 10 11 13 15 12 14 16 17 18 19 20 21 #1 #5 22 23 24 25");
    assert_stored_as::<Portable>(
        "1 . 2 3   4 5 6 .   7 8 . .   9 10 . .   11 13 15 .   12 14 16 .
        17 18 . .   19 20 . .   21 . . .   #1 #5 . .   22 23 24 25",
    );
    assert_stored_as::<Push>(
        "1 2 3 .   4 5 6 .   7 8 9 10   11 13 15 .   12 14 16 .   17 18 19 20   21 #1 #5 .   22 23 24 25",
    );
    assert_stored_as::<Registers>(
        "1 . . .   2 3 . .   4 5 6 .   7 8 . .   9 10 . .   11 13 15 .   12 14 16 .
        17 18 . .   19 20 . .   21 . . .   1 . . .   5 . . .   22 23 24 25",
    );
    assert_stored_as::<Loose>("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 #1 #5 22 23 24 25");
}

#[test]
fn a_checked_in_header_stays_current() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("behaviour/stability.hlsli");
    Header::new().cbuffer::<Constant>(0).structured_buffer::<Element>("elements", 0).check(&stored).unwrap();
    Shader::file(&stored).check::<Constant>().unwrap();
    Shader::file(&stored).check::<Element>().unwrap();
}
