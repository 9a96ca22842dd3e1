//! Compares the GPU's particles with the same arithmetic in glam. Needs `dxc` and a device.

use crate::constants::{Particle, Step, World};
use crate::scene;
use crate::simulate::simulate;

#[test]
fn the_gpu_moves_particles_as_glam_does() -> anyhow::Result<()> {
    // Not a whole number of groups.
    let (world, steps, before) = (scene::world(), scene::steps(), scene::particles(300));
    let after = simulate(&world, &steps, &before)?;

    assert_eq!(after.len(), before.len());
    for (index, (before, after)) in before.into_iter().zip(after).enumerate() {
        let expected = steps.iter().fold(before, |particle, step| advance(particle, &world, step));
        let same = after.position.abs_diff_eq(expected.position, 1e-4)
            && after.velocity.abs_diff_eq(expected.velocity, 1e-4)
            && (after.age - expected.age).abs() < 1e-4
            && after.pinned == expected.pinned;
        assert!(same, "particle {index} is {after:?}, not {expected:?}");
    }
    Ok(())
}

fn advance(mut particle: Particle, world: &World, step: &Step) -> Particle {
    particle.age += step.seconds;
    if !particle.pinned {
        let mut force = world.drag * (world.wind.transform_point3(particle.position) - particle.velocity);
        for attractor in &world.attractors {
            let toward = attractor.position - particle.position;
            force += attractor.strength * toward / (1.0 + toward.length_squared());
        }
        particle.velocity += step.kick + force * step.seconds;
        particle.position += particle.velocity * step.seconds;
    }
    particle
}
