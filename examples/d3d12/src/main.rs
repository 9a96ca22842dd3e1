//! Has a Direct3D 12 compute shader find the bounds of some moving boxes, and prints them.

#[cfg(windows)]
mod bounds_pass;
#[cfg(windows)]
mod constants;
#[cfg(windows)]
mod direct3d;
#[cfg(windows)]
mod scene;
#[cfg(all(windows, test))]
mod tests;
#[cfg(windows)]
mod upload_heap;

#[cfg(windows)]
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[cfg(windows)]
fn main() -> Result<()> {
    let mut pass = bounds_pass::BoundsPass::new(scene::OBJECT_COUNT.into())?;
    for time in [0.0, 1.0] {
        println!("After {time} s:");
        for bounds in pass.run(scene::view(time), 0.1, &scene::objects(time))? {
            println!("  {:.2} to {:.2}", bounds.low, bounds.high);
        }
    }
    Ok(())
}

#[cfg(not(windows))]
fn main() -> std::process::ExitCode {
    eprintln!("This example needs Windows, for Direct3D 12.");
    std::process::ExitCode::FAILURE
}
