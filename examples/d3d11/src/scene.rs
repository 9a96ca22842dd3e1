//! What is drawn.

use glam::camera::lh::{proj, view};
use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};

use crate::constants::{Camera, Shape};

pub fn camera() -> Camera {
    let view = view::look_at_mat4(vec3(0.5, 1.0, -6.0), Vec3::ZERO, Vec3::Y);
    Camera { view_proj: proj::directx::perspective(1.0, 1.0, 0.1, 20.0) * view }
}

/// From back to front. Each is stretched and turned, so that no matrix equals its transpose.
pub fn shapes() -> [Shape; 3] {
    let place = |scale: Vec3, roll: f32, translation: Vec3| {
        let rotation = Quat::from_euler(EulerRot::YXZ, 0.4, -0.3, roll);
        Affine3A::from_scale_rotation_translation(scale, rotation, translation)
    };
    [
        Shape {
            world: place(vec3(2.0, 0.8, 1.0), 0.4, vec3(-0.8, 1.6, 1.0)),
            color: vec3(1.0, 0.2, 0.4),
            is_disc: false,
        },
        Shape {
            world: place(vec3(1.0, 1.9, 1.0), -0.5, vec3(1.3, -0.2, 0.5)),
            color: vec3(0.0, 0.8, 0.2),
            is_disc: true,
        },
        Shape {
            world: place(vec3(1.1, 0.5, 1.0), -0.9, vec3(-1.4, -1.3, 0.0)),
            color: vec3(0.4, 0.6, 1.0),
            is_disc: false,
        },
    ]
}
