//! The meshes in their bind pose, as lists of triangles. All are made on a lathe.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3, vec2};
use gpu_constants::GpuConstants;

use crate::constants::BONES;

/// `structured` is tight, which suits a vertex buffer.
#[derive(Clone, Copy, GpuConstants)]
#[gpu(layout = "structured")]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// 2.25 is three quarters of bone 2 and a quarter of bone 3.
    pub bone: f32,
    pub brightness: f32,
}

#[expect(clippy::cast_precision_loss, reason = "there are few bones")]
const LAST_BONE: f32 = (BONES - 1) as f32;

/// The radius and height of a straight tentacle, from its root at 0 to its tip at 1.
/// Bones shorten as it thins, so that the tip can curl tightly.
pub fn outline(along: f32) -> Vec2 {
    let thickness = (-2.3 * along).exp();
    vec2(0.45 * thickness, 7.4 * (1.0 - thickness))
}

/// Where on the outline a bone starts.
#[expect(clippy::cast_precision_loss, reason = "there are few bones")]
pub fn along(bone: usize) -> f32 {
    bone as f32 / LAST_BONE
}

/// Stands along Y, with two rows of suckers that face +X.
pub fn tentacle() -> Vec<Vertex> {
    let mut vertices: Vec<Vertex> = lathe(94, 24, outline)
        .map(|(along, vertex)| Vertex { bone: along * LAST_BONE, brightness: 0.45 + 1.3 * along, ..vertex })
        .collect();
    for index in 2..80_u8 {
        let side = if index % 2 == 0 { 0.42 } else { -0.42 };
        vertices.extend(sucker(f32::from(index) / 80.0, side));
    }
    vertices
}

fn sucker(along: f32, side: f32) -> impl Iterator<Item = Vertex> {
    let Vec2 { x: radius, y: height } = outline(along);
    let outward = Quat::from_rotation_y(side) * Quat::from_rotation_z(-PI / 2.0);
    let ring = |t: f32| vec2(0.24, 1.02) + 0.13 * Vec2::from_angle(t * TAU);
    lathe(6, 12, ring).map(move |(_, vertex)| Vertex {
        position: outward * vertex.position * radius + Vec3::Y * height,
        normal: outward * vertex.normal,
        bone: along * LAST_BONE,
        brightness: 3.5,
    })
}

pub fn floor() -> Vec<Vertex> {
    lathe(1, 8, |t| vec2(60.0 * (1.0 - t), 0.0)).map(|(_, vertex)| vertex).collect()
}

pub fn sphere() -> Vec<Vertex> {
    lathe(24, 48, |t| Vec2::from_angle((t - 0.5) * PI)).map(|(_, vertex)| vertex).collect()
}

/// Turns `outline`, a radius and a height for each `t` from 0 to 1, about Y. Each vertex comes with its `t`.
fn lathe(rings: u8, sides: u8, outline: impl Fn(f32) -> Vec2) -> impl Iterator<Item = (f32, Vertex)> {
    const QUAD: [(u8, u8); 6] = [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)];
    let quads = (0..rings).flat_map(move |ring| (0..sides).map(move |side| (ring, side)));
    let corners = quads.flat_map(|(ring, side)| QUAD.map(|(up, around)| (ring + up, side + around)));
    corners.map(move |(ring, side)| {
        let t = f32::from(ring) / f32::from(rings);
        let turn = Quat::from_rotation_y(TAU * f32::from(side % sides) / f32::from(sides));
        let normal = -(outline(t + 0.001) - outline(t - 0.001)).perp().normalize();
        let [position, normal] = [outline(t), normal].map(|flat| turn * flat.extend(0.0));
        (t, Vertex { position, normal, bone: 0.0, brightness: 1.0 })
    })
}
