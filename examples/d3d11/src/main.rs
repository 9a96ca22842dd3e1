//! Draws three shapes off screen with Direct3D 11, and prints the picture.

#[cfg(windows)]
mod constant_buffer;
#[cfg(windows)]
mod constants;
#[cfg(windows)]
mod direct3d;
#[cfg(windows)]
mod draw;
#[cfg(windows)]
mod scene;
#[cfg(all(windows, test))]
mod tests;

#[cfg(windows)]
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[cfg(windows)]
fn main() -> Result<()> {
    let rows = draw::draw(&scene::camera(), &scene::shapes())?;
    // A character is about twice as tall as it is wide.
    for row in rows.iter().step_by(2) {
        println!("{}", row.iter().copied().map(letter).collect::<String>());
    }
    Ok(())
}

/// Names a pixel's strongest channel.
#[cfg(windows)]
fn letter([red, green, blue, alpha]: direct3d::Pixel) -> char {
    match red.max(green).max(blue) {
        _ if alpha == 0 => '.',
        most if most == red => 'R',
        most if most == green => 'G',
        _ => 'B',
    }
}

#[cfg(not(windows))]
fn main() -> std::process::ExitCode {
    eprintln!("This example needs Windows, for Direct3D 11.");
    std::process::ExitCode::FAILURE
}
