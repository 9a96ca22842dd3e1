//! Renders skinned tentacles to a PNG, with no window.

mod constants;
mod dxc;
mod mesh;
mod picture;
mod pipeline;
mod render;
mod scene;
#[cfg(test)]
mod tests;
mod upload;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let path: PathBuf = std::env::args_os().nth(1).unwrap_or_else(|| "scene.png".into()).into();
    render::render(&scene::frame(), &scene::objects())?.save(&path)?;
    println!("Wrote {}", path.display());
    Ok(())
}
