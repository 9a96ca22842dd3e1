//! Holds the shader's bounds to those of each box's eight corners, as glam places them.

use glam::{BVec3, Mat4, Vec3};
use gpu_constants::PackError;

use crate::bounds_pass::BoundsPass;
use crate::constants::{Bounds, Object};
use crate::scene;

fn pass() -> BoundsPass {
    BoundsPass::new(scene::OBJECT_COUNT.into()).unwrap()
}

#[test]
fn each_frame_has_the_bounds_that_glam_finds() {
    let mut pass = pass();
    for (time, margin, count) in [(0.0, 0.1, 5), (1.0, 0.7, 2), (1.5, 0.2, 0), (2.0, 0.3, 5)] {
        let (view, objects) = (scene::view(time), &scene::objects(time)[..count]);
        let found = pass.run(view, margin, objects).unwrap();

        assert_eq!(found.len(), count);
        for (found, object) in found.iter().zip(objects) {
            let expected = around_corners(view, margin, object);
            assert!(is_near(found, &expected), "after {time} s: {found:?} is not {expected:?}");
        }
    }
}

#[test]
fn any_transposed_matrix_would_be_noticed() {
    let (view, objects) = (scene::view(0.0), scene::objects(0.0));
    let mut transposed = scene::objects(0.0);
    for object in &mut transposed {
        object.world.matrix3 = object.world.matrix3.transpose();
    }

    let mut pass = pass();
    for found in [pass.run(view.transpose(), 0.0, &objects), pass.run(view, 0.0, &transposed)] {
        for (found, object) in found.unwrap().iter().zip(&objects) {
            assert!(!is_near(found, &around_corners(view, 0.0, object)), "{found:?}");
        }
    }
}

#[test]
fn more_objects_than_the_heap_holds_are_refused() {
    let error = BoundsPass::new(4).unwrap().run(Mat4::IDENTITY, 0.0, &scene::objects(0.0)).unwrap_err();
    assert!(matches!(error.downcast_ref(), Some(PackError::DestinationTooShort { .. })), "{error}");
}

fn around_corners(view: Mat4, margin: f32, object: &Object) -> Bounds {
    let corners = (0..8).map(|bits| {
        let is_positive = BVec3::new(bits & 1 != 0, bits & 2 != 0, bits & 4 != 0);
        let corner = Vec3::select(is_positive, object.half_size, -object.half_size);
        view.transform_point3(object.world.transform_point3(corner))
    });
    Bounds {
        low: corners.clone().fold(Vec3::MAX, Vec3::min) - margin,
        high: corners.fold(Vec3::MIN, Vec3::max) + margin,
    }
}

fn is_near(a: &Bounds, b: &Bounds) -> bool {
    a.low.abs_diff_eq(b.low, 1e-4) && a.high.abs_diff_eq(b.high, 1e-4)
}
