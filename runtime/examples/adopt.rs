//! Prints the Rust struct that matches a shader's buffer: `cargo run --example adopt -- FILE [BUFFER]`.

use std::env;
use std::process::ExitCode;

use gpu_constants::Shader;

fn main() -> ExitCode {
    let shader = match &env::args().collect::<Vec<_>>()[..] {
        [_, file] => Shader::file(file),
        [_, file, buffer] => Shader::file(file).buffer(buffer),
        _ => return fail("usage: adopt FILE [BUFFER]"),
    };
    match shader.package(".").rust_struct() {
        Ok(text) => {
            print!("{text}");
            ExitCode::SUCCESS
        }
        Err(error) => fail(&error.to_string()),
    }
}

fn fail(message: &str) -> ExitCode {
    eprintln!("{message}");
    ExitCode::FAILURE
}
