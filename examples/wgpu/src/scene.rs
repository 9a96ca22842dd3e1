//! What is in the picture: the values of the constants.

use glam::camera::rh::{proj::directx::perspective, view::look_at_mat4};
use glam::{Affine3A, FloatExt, Quat, Vec3, vec3};

use crate::constants::{BONES, Frame, LIGHTS, Light, Material, Object};
use crate::mesh;
use crate::picture::SIZE;

const LAMPS: [Light; LIGHTS] = [
    Light { position: vec3(-3.9, 1.1, 1.5), range: 6.5, color: vec3(5.0, 1.7, 0.45) },
    Light { position: vec3(1.5, 1.4, -0.9), range: 7.0, color: vec3(3.6, 0.9, 4.2) },
    Light { position: vec3(3.9, 1.1, 1.5), range: 6.5, color: vec3(0.5, 3.0, 5.0) },
    // The key light, out of view.
    Light { position: vec3(-2.0, 9.0, 9.0), range: 19.0, color: vec3(6.0, 5.7, 5.5) },
];

#[rustfmt::skip]
const TENTACLES: [Tentacle; 5] = [
    Tentacle { root: vec3(-5.3, 0.0,  0.6), size: 0.68, turn: -0.4, sway: 7.0, curl: 12.0, color: vec3(0.80, 0.36, 0.04) },
    Tentacle { root: vec3(-2.9, 0.0, -1.6), size: 1.04, turn: -0.3, sway: 6.5, curl: 11.5, color: vec3(0.80, 0.07, 0.10) },
    Tentacle { root: vec3( 0.3, 0.0,  0.3), size: 1.14, turn: -0.4, sway: 8.0, curl: 12.5, color: vec3(0.42, 0.08, 0.62) },
    Tentacle { root: vec3( 2.9, 0.0, -1.8), size: 0.92, turn:  3.5, sway: 7.0, curl: 11.0, color: vec3(0.06, 0.26, 0.80) },
    Tentacle { root: vec3( 5.2, 0.0,  0.6), size: 0.72, turn:  3.6, sway: 7.5, curl: 12.5, color: vec3(0.04, 0.58, 0.40) },
];

pub fn frame() -> Frame {
    let eye = vec3(0.0, 3.4, 15.0);
    let view = look_at_mat4(eye, vec3(0.0, 2.1, 0.0), Vec3::Y);
    let projection = perspective(0.42, SIZE.as_vec2().x / SIZE.as_vec2().y, 1.0, 100.0);
    Frame { clip_from_world: projection * view, eye, ambient: vec3(0.04, 0.05, 0.1), lights: LAMPS }
}

/// In the order of drawing, which blending needs: reflections, the floor, then what stands on it.
pub fn objects() -> Vec<Object> {
    let standing = TENTACLES.iter().map(Tentacle::pose).chain(LAMPS.iter().map(halo));
    let reflections = standing.clone().map(|object| Object { mirrored: true, ..object });
    let floor = rigid(Affine3A::IDENTITY, vec3(0.013, 0.015, 0.025), Material::Tiles);
    reflections.chain([floor]).chain(standing).collect()
}

fn halo(lamp: &Light) -> Object {
    rigid(Affine3A::from_translation(lamp.position), lamp.color, Material::Glow)
}

fn rigid(place: Affine3A, color: Vec3, material: Material) -> Object {
    Object { bones: [place; BONES], color, material, mirrored: false }
}

struct Tentacle {
    root: Vec3,
    size: f32,
    /// Radians about the vertical.
    turn: f32,
    /// How far it leans back from its root.
    sway: f32,
    /// How tightly the tip rolls up.
    curl: f32,
    color: Vec3,
}

impl Tentacle {
    /// Each bone is the one below it, bent a little further about its own joint.
    fn pose(&self) -> Object {
        let turn = Quat::from_rotation_y(self.turn);
        let mut bone = Affine3A::from_scale_rotation_translation(Vec3::splat(self.size), turn, self.root);
        let bones = std::array::from_fn(|index| {
            let this = bone;
            let along = mesh::along(index);
            let curvature = self.sway.lerp(-self.curl, (along / 0.33).min(1.0));
            let joint = Affine3A::from_translation(Vec3::Y * mesh::outline(along).y);
            bone *= joint * Affine3A::from_rotation_z(curvature * mesh::along(1)) * joint.inverse();
            this
        });
        Object { bones, color: self.color, material: Material::Skin, mirrored: false }
    }
}
