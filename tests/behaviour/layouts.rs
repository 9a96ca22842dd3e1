//! What each layout gives Rust. Expected offsets are the compilers', as `conformance` shows at large.

use std::ops::Range;

use glam::{Affine3A, BVec3A, DVec3, Mat3, Mat4, Vec2, Vec3};
use gpu_constants::__private::{InstructionSet, pack_slice_on};
use gpu_constants::{GpuConstants, Kind, LayoutKind, Matrix, Packed, Uniform, UniformData, pack_slice};

use crate::{floats, offsets, words};

/// Its own layout is `cbuffer`, and its assertion is about that.
#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
struct Spot {
    cone: Vec2,
    #[gpu(offset = 16)]
    color: Vec3,
}

const SPOT: Spot = Spot { cone: Vec2::new(1.0, 2.0), color: Vec3::new(3.0, 4.0, 5.0) };

#[test]
fn a_nested_struct_takes_the_outer_layout() {
    macro_rules! placed {
        ($layout:literal) => {{
            #[derive(Debug, PartialEq, GpuConstants)]
            #[gpu(layout = $layout)]
            struct Outer<T> {
                first: f32,
                spots: [T; 2],
                last: f32,
            }
            let outer = Outer { first: 9.0, spots: [SPOT; 2], last: 8.0 };
            assert_eq!(Outer::unpack(&outer.pack()).as_ref(), Ok(&outer));
            let Kind::Array { element, stride, .. } = Outer::<Spot>::LAYOUT.members()[1].ty().kind() else {
                panic!()
            };
            let Kind::Struct(spot) = element.kind() else { panic!() };
            assert_eq!(spot.kind().name(), $layout);
            (offsets::<Outer<Spot>>(), spot.members()[1].offset(), stride, Outer::<Spot>::SIZE)
        }};
    }
    assert_eq!(placed!("cbuffer"), (vec![0, 16, 76], 16, 32, 80));
    assert_eq!(placed!("root_constants"), (vec![0, 16, 76], 16, 32, 80));
    assert_eq!(placed!("structured"), (vec![0, 4, 44], 8, 20, 48));
    assert_eq!(placed!("webgl"), (vec![0, 4, 44], 8, 20, 48));
    assert_eq!(placed!("portable"), (vec![0, 16, 80], 16, 32, 96));
    assert_eq!(placed!("push_constants"), (vec![0, 16, 80], 16, 32, 84));
    assert_eq!(placed!("d3d9"), (vec![0, 16, 80], 16, 32, 96));
    assert_eq!(Spot::LAYOUT.kind(), LayoutKind::Cbuffer);
}

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
#[gpu(layout = "structured", size = 16)]
struct Particle {
    position: Vec3,
    alive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, GpuConstants)]
#[gpu(layout = "structured", size = 12, zero_copy)]
#[repr(C)]
struct Point {
    at: Vec3,
}

#[derive(GpuConstants)]
#[gpu(layout = "structured", size = 6)]
struct Triangle {
    corners: [u16; 3],
}

static_assertions::assert_impl_all!(Packed<Point>: bytemuck::Pod);
static_assertions::assert_eq_size!(Packed<Point>, [u8; 12]);
static_assertions::assert_eq_size!(Packed<Triangle>, [u8; 6]);

#[test]
fn a_structured_slice_of_any_length_has_no_gaps_and_reads_back() {
    for count in (0..70_u16).chain([1001]) {
        let points: Vec<Point> = (0..count).map(|at| Point { at: Vec3::new(at.into(), 0.5, -1.0) }).collect();
        let expected: Vec<f32> = points.iter().flat_map(|point| point.at.to_array()).collect();
        let triangles: Vec<Triangle> = (0..count).map(|at| Triangle { corners: [at, 1, 2] }).collect();
        for set in InstructionSet::available() {
            let mut bytes = vec![0_u8; 12 * points.len()];
            pack_slice_on(set, &points, Point::SIZE, &mut bytes).unwrap();
            assert_eq!(floats(&bytes), expected);
            assert!(
                gpu_constants::unpack_slice::<Point>(&bytes, Point::SIZE).unwrap().eq(points.iter().copied())
            );
            pack_slice_on(set, &triangles, Triangle::SIZE, &mut bytes).unwrap();
            assert!(
                bytes
                    .chunks(6)
                    .zip(0..count)
                    .all(|(bytes, at)| bytes == [at, 1, 2].map(u16::to_le_bytes).concat())
            );
        }
    }
}

#[test]
fn unpacking_a_slice_checks_the_stride_and_the_last_element() {
    let particle = Particle { position: Vec3::X, alive: true };
    let mut bytes = [0_u8; 36];
    pack_slice(&[particle; 2], 20, &mut bytes).unwrap();
    let unpacked = |bytes: &[u8], stride| {
        gpu_constants::unpack_slice::<Particle>(bytes, stride)
            .map(Vec::from_iter)
            .map_err(|error| error.to_string())
    };
    assert_eq!(unpacked(&bytes, 20), Ok(vec![particle; 2]));
    assert_eq!(unpacked(&bytes[..35], 20), Err("the source has 35 bytes, but unpacking needs 36".into()));
    assert_eq!(unpacked(&bytes, 0), Err("the stride is 0 bytes, but each element takes 16".into()));
}

#[test]
fn a_structured_struct_aligns_to_its_doubles_and_pads_its_tail() {
    #[derive(GpuConstants)]
    struct Precise {
        at: DVec3,
        id: u32,
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Body {
        mass: f32,
        place: Precise,
        spin: Mat3,
    }
    assert_eq!((offsets::<Body>(), Body::SIZE), (vec![0, 8, 40], 80));
}

#[test]
fn root_and_push_constants_give_their_dwords_and_each_fields_range() {
    #[derive(GpuConstants)]
    #[gpu(layout = "root_constants")]
    struct Root {
        id: u32,
        weights: [f32; 1],
        r#type: u16,
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "push_constants")]
    struct Push {
        id: u32,
        weights: [f32; 1],
        uv: Vec2,
    }
    const RANGES: [Range<usize>; 4] =
        [Root::WEIGHTS_RANGE, Root::TYPE_RANGE, Push::WEIGHTS_RANGE, Push::UV_RANGE];
    assert_eq!(RANGES, [16..20, 20..24, 4..8, 8..16]);
    assert_eq!((Root::DWORDS, Push::DWORDS), (6, 4));
    assert_eq!(Root { id: 1, weights: [0.0], r#type: 3 }.pack().as_words(), [1, 0, 0, 0, 0, 3]);
    assert_eq!(floats(&Push { id: 1, weights: [2.0], uv: Vec2::NEG_X }.pack()[Push::UV_RANGE]), [-1.0, 0.0]);
}

#[test]
fn the_limits_themselves_fit() {
    #[derive(GpuConstants)]
    #[gpu(layout = "root_constants")]
    struct Root {
        all: [Mat4; 4],
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "push_constants", max_size = 256)]
    struct Raised<const N: usize> {
        all: [f32; N],
    }
    #[derive(GpuConstants)]
    #[gpu(layout = "d3d9", register = 252)]
    struct Last {
        m: Mat4,
    }
    assert_eq!((Root::DWORDS, Raised::<64>::DWORDS, Last::REGISTER_COUNT), (64, 64, 4));
    assert_eq!(words(&Raised { all: [0.0; 64] }.pack()), [0; 64]);
}

#[test]
fn direct3d_9_gets_floats_and_a_register_for_each_value() {
    #[derive(Debug, PartialEq, GpuConstants)]
    #[gpu(layout = "d3d9", register = 4)]
    struct Fog {
        steps: i32,
        mask: BVec3A,
        #[row_major]
        world: Affine3A,
        seed: u32,
    }
    let world = Affine3A::from_translation(Vec3::new(5.0, 6.0, 7.0));
    let fog = Fog { steps: -3, mask: BVec3A::new(true, false, true), world, seed: 1 << 31 };
    assert_eq!((Fog::START_REGISTER, Fog::REGISTER_COUNT), (4, 6));
    let registers = [
        [-3.0, 0.0, 0.0, 0.0],
        [1.0, 0.0, 1.0, 0.0],
        [1.0, 0.0, 0.0, 5.0],
        [0.0, 1.0, 0.0, 6.0],
        [0.0, 0.0, 1.0, 7.0],
        [2_147_483_648.0, 0.0, 0.0, 0.0],
    ];
    assert_eq!(fog.pack().as_floats(), registers.as_flattened());
    assert_eq!(Fog::unpack(&fog.pack()), Ok(fog));
    assert!(
        Fog::LAYOUT.to_string().contains("\n  c4    aaaa .... .... ....  a: int steps at 0"),
        "{}",
        Fog::LAYOUT
    );
}

#[test]
fn webgl_gets_names_calls_and_tight_columns_whatever_the_order() {
    #[derive(GpuConstants)]
    #[gpu(layout = "webgl", rename_all = "camelCase")]
    struct Scene {
        #[row_major]
        world_matrix: Mat4,
        wide: Matrix<f32, 2, 3>,
        spots: [Spot; 2],
        on: [bool; 5],
    }
    let scene = Scene {
        world_matrix: Mat4::from_translation(Vec3::new(5.0, 6.0, 7.0)),
        wide: Matrix::from_rows([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]),
        spots: [Spot { cone: Vec2::ZERO, color: Vec3::ZERO }, SPOT],
        on: [true, false, false, true, true],
    };
    let (uniforms, packed) = (Uniform::<Scene>::all(), scene.pack());
    let names: Vec<String> = uniforms.iter().map(|each| format!("{} {}", each.call(), each.name())).collect();
    let expected = [
        "uniformMatrix4fv worldMatrix",
        "uniformMatrix3x2fv wide",
        "uniform2fv spots[0].cone",
        "uniform3fv spots[0].color",
        "uniform2fv spots[1].cone",
        "uniform3fv spots[1].color",
        "uniform1iv on",
    ];
    assert_eq!(names, expected);
    assert!(
        matches!(uniforms[0].data(&packed), UniformData::UniformMatrix4fv(all) if all[12..] == [5.0, 6.0, 7.0, 1.0])
    );
    assert_eq!(uniforms[1].data(&packed), UniformData::UniformMatrix3x2fv(&[1.0, 4.0, 2.0, 5.0, 3.0, 6.0]));
    assert_eq!(uniforms[5].data(&packed), UniformData::Uniform3fv(&[3.0, 4.0, 5.0]));
    assert_eq!(uniforms[6].data(&packed), UniformData::Uniform1iv(&[1, 0, 0, 1, 1]));
}

#[test]
fn a_layout_with_no_registers_is_drawn_by_byte() {
    #[derive(GpuConstants)]
    #[gpu(layout = "structured")]
    struct Vertex {
        at: Vec3,
        uv: Vec2,
    }
    let expected = "Vertex: 20 bytes, 0 wasted\n  +0      aaaa aaaa aaaa bbbb  a: float3 at at 0, b: float2 uv at 12\n  +16     bbbb";
    assert_eq!(Vertex::LAYOUT.to_string(), expected);
}

#[test]
fn a_webgl_struct_gets_its_pads_back_within_a_generic_buffer() {
    #[derive(GpuConstants)]
    #[gpu(layout = "webgl", pad_to = 256)]
    struct Loose {
        #[gpu(pad_before = 64)]
        value: u32,
    }
    #[derive(GpuConstants)]
    struct Outer<T> {
        inner: T,
    }
    let mut expected = [0; 64];
    expected[16] = 7;
    assert_eq!(words(&Outer { inner: Loose { value: 7 } }.pack()), expected);
}
