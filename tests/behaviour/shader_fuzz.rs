//! Seeded mutations of the hand-written shaders. `FUZZ_ROUNDS` and `FUZZ_SEED` make a longer run.

use std::path::{Path, PathBuf};
use std::{env, fs, panic};

use fastrand::Rng;
use gpu_constants::Shader;

const SPLINTERS: &str = "# ## ( ) { } [ ] < > , ; : :: = ... \" ' \\ /* */ // \n \n#define \n#undef \n#if \n#else\n \
    \n#endif\n \n#include \n#pragma defined __VA_ARGS__ _Pragma __has_include struct cbuffer typedef enum namespace \
    using template operator static const row_major packoffset register vector matrix B 0 -1 4294967296 0x é \u{feff}";

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().unwrap())
}

fn shaders() -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("conformance/shaders")).unwrap();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
        .into_iter()
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace('\r', "")))
        .collect()
}

fn read(path: &Path, text: &str) -> Option<String> {
    let result =
        panic::catch_unwind(|| Shader::text(path, text).buffer("B").enable_16bit_types(true).rust_struct());
    result.unwrap_or_else(|_| panic!("the reader panicked on:\n{text}")).ok()
}

/// Words and single marks.
fn pieces(text: &str) -> Vec<&str> {
    let is_mark = |character: char| !character.is_alphanumeric() && character != '_';
    let split = text
        .split_inclusive(is_mark)
        .flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.find(is_mark).unwrap_or(0))));
    split.filter(|piece| !piece.is_empty()).collect()
}

#[test]
fn damaged_text_is_read_or_refused() {
    let (shaders, mut random) = (shaders(), Rng::with_seed(setting("FUZZ_SEED", 1)));
    let (rounds, mut still_read) = (setting("FUZZ_ROUNDS", 3000), 0);
    for _ in 0..rounds {
        let (path, text) = random.choice(&shaders).unwrap();
        let (mut parts, other) = (pieces(text), pieces(&random.choice(&shaders).unwrap().1));
        for _ in 0..random.usize(1..5) {
            let (at, from) = (random.usize(..=parts.len()), random.usize(..other.len()));
            let (removed, added) = match random.u8(..4) {
                0 => (random.usize(1..8), vec![]),
                1 => (0, other[from..].iter().take(random.usize(1..30)).copied().collect()),
                _ => (
                    random.usize(..2),
                    vec![random.choice(SPLINTERS.split(' ').collect::<Vec<_>>()).unwrap(), " "],
                ),
            };
            parts.splice(at..parts.len().min(at + removed), added);
        }
        still_read += u64::from(read(path, &parts.concat()).is_some());
    }
    assert!(
        (rounds / 20..rounds).contains(&still_read),
        "{still_read} were read; both outcomes must be common"
    );
}

#[test]
fn blanks_comments_and_joined_lines_change_nothing() {
    let mut random = Rng::with_seed(setting("FUZZ_SEED", 1));
    for (path, text) in shaders() {
        let expected = read(&path, &text);
        assert!(expected.is_some(), "{}", path.display());
        for _ in 0..setting("FUZZ_ROUNDS", 3000) / 150 {
            let lines = text.lines().map(|line| match random.u8(..4) {
                _ if line.contains("/*")
                    || line.contains("*/")
                    || line.ends_with('\\')
                    || line.is_empty() =>
                {
                    line.into()
                }
                0 => line.replace(' ', " /* ; } */\t"),
                1 => format!("{line} // float hidden;\r"),
                2 => <[&str; 2]>::from(line.split_at(random.usize(..line.len()))).join("\\\n"),
                _ => line.into(),
            });
            let noisy = lines.collect::<Vec<String>>().join("\n");
            assert_eq!(read(&path, &noisy), expected, "{noisy}");
        }
    }
}
