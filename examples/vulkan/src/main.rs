//! Moves particles in a compute shader, and prints where they end up.

mod buffer;
mod constants;
mod dxc;
mod gpu;
mod pipeline;
mod scene;
mod simulate;
#[cfg(test)]
mod tests;

fn main() -> anyhow::Result<()> {
    let before = scene::particles(6);
    let after = simulate::simulate(&scene::world(), &scene::steps(), &before)?;
    for (before, after) in before.iter().zip(after) {
        println!("{:5.2} -> {:5.2} after {:.2} s", before.position, after.position, after.age);
    }
    Ok(())
}
