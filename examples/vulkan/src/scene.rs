//! What is simulated: the values of the constants.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use crate::constants::{Attractor, Particle, Step, World};

pub fn world() -> World {
    World {
        wind: Affine3A::from_rotation_translation(Quat::from_rotation_y(1.2), vec3(0.5, 0.2, -0.3)),
        drag: 0.8,
        attractors: [
            Attractor { position: vec3(2.0, 1.0, -0.5), strength: 3.0 },
            Attractor { position: vec3(-1.0, -2.0, 1.5), strength: -1.5 },
        ],
    }
}

/// A kick, and then longer and longer steps.
pub fn steps() -> [Step; 3] {
    [
        Step { seconds: 0.1, kick: vec3(0.3, 2.0, -0.7) },
        Step { seconds: 0.15, kick: Vec3::ZERO },
        Step { seconds: 0.25, kick: Vec3::ZERO },
    ]
}

/// A helix, with every fifth particle pinned.
pub fn particles(count: u16) -> Vec<Particle> {
    let particle = |index: u16| {
        let around = Vec2::from_angle(f32::from(index));
        let position = around.extend(0.01 * f32::from(index));
        Particle { position, age: 0.0, velocity: around.perp().extend(0.1), pinned: index % 5 == 4 }
    };
    (0..count).map(particle).collect()
}
