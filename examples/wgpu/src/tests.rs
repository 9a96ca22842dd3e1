//! Compares pixels with what glam says they should be. Needs `dxc` and a device.

use anyhow::Result;
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, dvec3, vec2, vec3};

use crate::constants::{BONES, Frame, Light, Material, Object};
use crate::picture::{Picture, SIZE};
use crate::render::{BACKGROUND, render};
use crate::{mesh, scene};

#[test]
fn each_tentacle_is_where_its_bones_put_it() -> Result<()> {
    let (frame, objects) = (white_light(), solid_objects());
    let picture = render(&frame, &objects)?;
    for tentacle in tentacles(&objects) {
        let posed = joints(|bone| tentacle.bones[bone]);
        assert_eq!(count_showing(&picture, &frame, &posed, tentacle.color), posed.len());

        // Unbent, it would rise straight from its root, and the upper half would be here.
        let unbent = joints(|_| tentacle.bones[0]);
        assert_eq!(count_showing(&picture, &frame, &unbent[BONES / 2..], tentacle.color), 0);
    }
    Ok(())
}

/// Shows that the test above can fail.
#[test]
fn transposed_bones_put_it_elsewhere() -> Result<()> {
    let (frame, objects) = (white_light(), solid_objects());
    let mut transposed = objects.clone();
    for bone in transposed.iter_mut().flat_map(|object| &mut object.bones) {
        bone.matrix3 = bone.matrix3.transpose();
    }
    let picture = render(&frame, &transposed)?;
    for tentacle in tentacles(&objects) {
        let posed = joints(|bone| tentacle.bones[bone]);
        assert!(count_showing(&picture, &frame, &posed, tentacle.color) < posed.len());
    }
    Ok(())
}

#[test]
fn every_light_falls_on_the_floor_as_lambert_says() -> Result<()> {
    let frame = scene::frame();
    let mut floor = scene::objects();
    floor.retain(|object| object.material == Material::Tiles);
    let picture = render(&frame, &floor)?;

    let tile_centres = (-5..5_i8).flat_map(|x| (-2..3_i8).map(move |z| vec3(x.into(), 0.0, z.into())));
    for point in tile_centres.map(|corner| corner + vec3(0.5, 0.0, 0.5)) {
        let lamps = frame.lights.iter().map(|light| {
            let to_light = light.position - point;
            light.color * (1.0 - to_light.length() / light.range).max(0.0).powi(2) * to_light.normalize().y
        });
        let expected = floor[0].color * (frame.ambient + lamps.sum::<Vec3>());
        let background = dvec3(BACKGROUND.r, BACKGROUND.g, BACKGROUND.b).as_vec3();
        let seen = untone(linear_color(&picture, project(&frame, point)) - background);
        // Allows for 8-bit channels, and for the pixel's centre being beside the point.
        let tolerance = 0.001 + 0.03 * expected;
        assert!((seen - expected).abs().cmple(tolerance).all(), "at {point}: {seen}, not {expected}");
    }
    Ok(())
}

#[test]
fn a_mirrored_object_is_under_the_floor() -> Result<()> {
    let frame = Frame { ambient: Vec3::splat(3.0), ..white_light() };
    let mut reflections = scene::objects();
    reflections.retain(|object| object.mirrored && object.material == Material::Skin);
    let picture = render(&frame, &reflections)?;
    for tentacle in tentacles(&reflections) {
        let above = joints(|bone| tentacle.bones[bone])[2];
        let light = |point: Vec3| linear_color(&picture, project(&frame, point)).max_element();
        assert!(light(above.with_y(-above.y)) > 0.05);
        assert!(light(above) < 0.02);
    }
    Ok(())
}

/// Under this, every point of an object has the object's hue.
fn white_light() -> Frame {
    let frame = scene::frame();
    let lights = frame.lights.map(|light| Light { color: Vec3::ZERO, ..light });
    Frame { ambient: Vec3::splat(0.5), lights, ..frame }
}

/// The scene without the glows, which tint what is behind them.
fn solid_objects() -> Vec<Object> {
    scene::objects()
        .into_iter()
        .filter(|object| !object.mirrored && object.material != Material::Glow)
        .collect()
}

fn tentacles(objects: &[Object]) -> Vec<&Object> {
    let tentacles: Vec<&Object> = objects.iter().filter(|object| object.material == Material::Skin).collect();
    assert!(tentacles.len() > 1, "one draw would prove nothing about offsets");
    tentacles
}

/// The middle of each joint, in the world. The last is left out, since it lies on the tip's edge.
fn joints(bone: impl Fn(usize) -> Affine3A) -> Vec<Vec3> {
    let joint = |index| bone(index).transform_point3(Vec3::Y * mesh::outline(mesh::along(index)).y);
    (0..BONES - 1).map(joint).collect()
}

/// How many of `points` have the hue of `color` in the picture.
fn count_showing(picture: &Picture, frame: &Frame, points: &[Vec3], color: Vec3) -> usize {
    let seen = points.iter().map(|&point| untone(linear_color(picture, project(frame, point))));
    seen.filter(|seen| seen.max_element() > 0.1 && seen.angle_between(color) < 0.1).count()
}

/// In pixels from the top left.
fn project(frame: &Frame, point: Vec3) -> Vec2 {
    (frame.clip_from_world.project_point3(point).xy() * vec2(0.5, -0.5) + 0.5) * SIZE.as_vec2()
}

/// Black outside the picture.
fn linear_color(picture: &Picture, at: Vec2) -> Vec3 {
    if at.min_element() < 0.0 || at.cmpge(SIZE.as_vec2()).any() {
        return Vec3::ZERO;
    }
    let pixel = at.as_uvec2();
    let srgb = Vec3::from(picture.pixels[(pixel.y * SIZE.x + pixel.x) as usize].map(f32::from)) / 255.0;
    srgb.map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

/// The light that the shader's tone curve turns into `color`.
fn untone(color: Vec3) -> Vec3 {
    -(1.0 - color).ln()
}
