//! Writes the random structs that `benches/speed/shapes.rs` times. `SHAPES_SEED` picks others.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fastrand::Rng;

const COUNT: usize = 36;

/// Common types are listed more than once.
const SMALL: [&str; 16] = [
    "f32", "f32", "f32", "f32", "u32", "u32", "i32", "bool", "Vec2", "IVec2", "Vec3", "Vec3", "Vec3A",
    "Vec4", "UVec4", "Quat",
];
const MATRICES: [&str; 6] = ["Mat4", "Mat4", "Mat3", "Mat3A", "Affine3A", "Affine3A"];

struct Generator {
    rng: Rng,
    text: String,
}

/// A Rust type, and no fewer bytes than it takes.
type Field = (String, usize);

impl Generator {
    fn leaf(&mut self) -> Field {
        if self.rng.usize(..5) == 0 {
            (MATRICES[self.rng.usize(..MATRICES.len())].into(), 64)
        } else {
            (SMALL[self.rng.usize(..SMALL.len())].into(), 16)
        }
    }

    /// Declares a struct with arrays nested `depth` deep, of about `bytes` at the most.
    fn structure(&mut self, name: &str, depth: usize, bytes: usize) -> Field {
        let most = if depth == 0 { (bytes / 24).clamp(2, 24) } else { 5 };
        let mut fields: Vec<Field> = (0..self.rng.usize(2..=most)).map(|_| self.leaf()).collect();
        for index in 0..if depth == 0 { 0 } else { self.rng.usize(1..=2) } {
            let (element, size) = if depth == 1 && self.rng.bool() {
                self.leaf()
            } else {
                self.structure(
                    &format!("{name}x{index}"),
                    depth - 1,
                    if depth == 1 { 240 } else { bytes / 6 },
                )
            };
            let len = self.rng.usize(5..=(bytes / 2 / size).max(5));
            fields.insert(self.rng.usize(..=fields.len()), (format!("[{element}; {len}]"), len * size));
        }
        let (mut declared, mut listed) = (String::new(), String::new());
        for (index, (ty, _)) in fields.iter().enumerate() {
            let row_major = MATRICES.iter().any(|matrix| ty.contains(matrix)) && self.rng.bool();
            write!(declared, "{} f{index}: {ty},", if row_major { "#[row_major]" } else { "" }).unwrap();
            write!(listed, " {index} f{index} {row_major}").unwrap();
        }
        let repr = if self.rng.usize(..4) == 0 { "#[repr(C)]" } else { "" };
        writeln!(
            self.text,
            "#[derive(GpuConstants)] {repr} struct {name} {{{declared} }}\nby_hand!({name}:{listed});"
        )
        .unwrap();
        (name.into(), fields.iter().map(|(_, size)| size).sum())
    }
}

fn main() {
    println!("cargo:rerun-if-env-changed=SHAPES_SEED");
    let seed = env::var("SHAPES_SEED").map_or(1, |seed| seed.parse().expect("a number"));
    let mut generator = Generator { rng: Rng::with_seed(seed), text: String::new() };
    let mut list = String::new();
    for index in 0..COUNT {
        let (family, depth, bytes) =
            [("Small", 0, 160), ("Flat", 0, 600), ("Arrays", 1, 8000), ("Nested", 2, 8000)]
                [index * 4 / COUNT];
        let (name, _) = generator.structure(&format!("{family}{index}"), depth, bytes);
        write!(list, "measure::<{name}, {{ {name}::SIZE }}>,").unwrap();
    }
    let text = format!("{}const SHAPES: [fn() -> Shape; {COUNT}] = [{list}];", generator.text);
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("shapes.rs"), text).unwrap();
}
