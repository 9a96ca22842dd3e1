//! What is measured. No two boxes are alike, and no matrix equals its transpose.

use glam::camera::lh::view::look_at_mat4;
use glam::{Affine3A, Mat4, Quat, Vec3, vec3};

use crate::constants::Object;

pub const OBJECT_COUNT: u8 = 5;

pub fn view(time: f32) -> Mat4 {
    look_at_mat4(vec3(3.0 + time, 4.0, -10.0), Vec3::ZERO, Vec3::Y)
}

pub fn objects(time: f32) -> Vec<Object> {
    let axis = vec3(1.0, 2.0, 3.0).normalize();
    let object = |n: f32| Object {
        world: Affine3A::from_rotation_translation(
            Quat::from_axis_angle(axis, 0.4 * n + time),
            vec3(2.0 * n - 5.0, time - 0.5, n),
        ),
        half_size: vec3(0.25 * n, 1.5, 0.4),
    };
    (1..=OBJECT_COUNT).map(f32::from).map(object).collect()
}
