//! Holds the picture to one that is ray-traced on the CPU, with no packing and no shader.

use glam::{Mat3A, Vec2, Vec4, vec2};

use crate::constants::{Camera, Shape};
use crate::direct3d::Pixel;
use crate::draw::{SIDE, draw};
use crate::scene;

#[test]
fn every_pixel_is_where_glam_puts_it() {
    let (camera, shapes) = (scene::camera(), scene::shapes());
    let rows = draw(&camera, &shapes).unwrap();

    assert_eq!(wrong_pixels(&rows, &camera, &shapes), []);
    for shape in &shapes {
        let area = rows.iter().flatten().filter(|&&pixel| is_near(pixel, shape.color.extend(1.0))).count();
        assert!(area > 100, "the shape of color {} covers only {area} pixels", shape.color);
    }
}

#[test]
fn any_transposed_matrix_would_be_noticed() {
    let (camera, shapes) = (scene::camera(), scene::shapes());
    let is_noticed = |rows: &[Vec<Pixel>]| wrong_pixels(rows, &camera, &shapes).len() > 100;

    let transposed = Camera { view_proj: camera.view_proj.transpose() };
    assert!(is_noticed(&draw(&transposed, &shapes).unwrap()), "the camera");

    for index in 0..shapes.len() {
        let mut changed = scene::shapes();
        let matrix: &mut Mat3A = &mut changed[index].world.matrix3;
        *matrix = matrix.transpose();
        assert!(is_noticed(&draw(&camera, &changed).unwrap()), "shape {index}");
    }
}

/// The column and row of each pixel that has another color than it should.
fn wrong_pixels(rows: &[Vec<Pixel>], camera: &Camera, shapes: &[Shape]) -> Vec<(u16, u16)> {
    // A GPU rounds its vertices, so a pixel whose center is this close to an edge may go either way.
    const SLACK: [Vec2; 4] = [vec2(-0.05, -0.05), vec2(-0.05, 0.05), vec2(0.05, -0.05), vec2(0.05, 0.05)];

    let is_right = |x: u16, y: u16| {
        let (pixel, center) = (rows[usize::from(y)][usize::from(x)], vec2(x.into(), y.into()) + 0.5);
        SLACK.iter().any(|slack| is_near(pixel, trace(center + slack, camera, shapes)))
    };
    (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))).filter(|&(x, y)| !is_right(x, y)).collect()
}

/// The color at a point that is given in pixels, from the top left.
fn trace(point: Vec2, camera: &Camera, shapes: &[Shape]) -> Vec4 {
    let on_screen = (point / f32::from(SIDE) - 0.5) * vec2(2.0, -2.0);
    let is_hit = |shape: &&Shape| {
        let to_local = (camera.view_proj * shape.world).inverse();
        let [near, far] = [0.0, 1.0].map(|depth| to_local.project_point3(on_screen.extend(depth)));
        let hit = near.lerp(far, near.z / (near.z - far.z)).truncate();
        if shape.is_disc { hit.length() <= 1.0 } else { hit.abs().max_element() <= 1.0 }
    };
    shapes.iter().rfind(is_hit).map_or(Vec4::ZERO, |shape| shape.color.extend(1.0))
}

fn is_near(pixel: Pixel, color: Vec4) -> bool {
    Vec4::from_array(pixel.map(f32::from)).abs_diff_eq(color * 255.0, 1.0)
}
