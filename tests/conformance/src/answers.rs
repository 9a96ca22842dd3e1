//! What the real compilers said, as `answers/` keeps it: one line a struct, with its name, a digest
//! of the shaders that were compiled, where the buffer ends, and the offset of each scalar.

use std::collections::HashMap;

use gpu_constants::LayoutKind;

use crate::corpus::{Case, Form};
use crate::shader::shader;

/// How to ask the compilers again.
pub const REFRESH: &str =
    "REFRESH_ANSWERS=1 cargo test -p gpu-constants-conformance --features real -- direct3d:: push:: d3d9::";

/// Where a compiler put a struct's scalars.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// The end of the last member, by the compiler's reflection. SPIR-V gives only the last scalar's.
    pub end: usize,
    /// The byte that the compiled code loads for each probe.
    pub offsets: Vec<usize>,
}

impl Answer {
    /// The answer's line in its file.
    #[must_use]
    pub fn line(&self, case: &Case) -> String {
        let offsets: Vec<String> = self.offsets.iter().map(usize::to_string).collect();
        format!("{} {} {} {}\n", case.name(), digest(case), self.end, offsets.join(" "))
    }
}

/// One compiler's file.
pub struct Answers(HashMap<&'static str, &'static str>);

impl Answers {
    /// For every case of a layout: DXC's, and for Direct3D 9 FXC's. WebGL has no offsets to ask about.
    #[must_use]
    pub fn of(kind: LayoutKind) -> Self {
        Self::parse(match kind {
            LayoutKind::Cbuffer => include_str!("../answers/cbuffer.txt"),
            LayoutKind::Structured => include_str!("../answers/structured.txt"),
            LayoutKind::Portable => include_str!("../answers/portable.txt"),
            LayoutKind::RootConstants => include_str!("../answers/root_constants.txt"),
            LayoutKind::PushConstants => include_str!("../answers/push_constants.txt"),
            LayoutKind::D3d9 => include_str!("../answers/d3d9.txt"),
            LayoutKind::WebGl => "",
        })
    }

    fn parse(text: &'static str) -> Self {
        Self(text.lines().filter_map(|line| line.split_once(' ')).collect())
    }

    /// The answer, which must have been given for today's header.
    #[must_use]
    pub fn get(&self, case: &Case) -> Answer {
        if case.layout().kind() == LayoutKind::WebGl {
            return tight_by_columns(case);
        }
        let mut words = self.0.get(case.name()).copied().unwrap_or("").split(' ');
        assert!(
            words.next() == Some(&digest(case)),
            "the answer for {} is stale; run {REFRESH}",
            case.name()
        );
        let mut numbers = words.map(|word| word.parse().expect("an offset"));
        Answer { end: numbers.next().expect("an end"), offsets: numbers.collect() }
    }
}

/// What WebGL's calls take: each scalar after the last, but a matrix's by columns.
fn tight_by_columns(case: &Case) -> Answer {
    let mut offsets = Vec::new();
    let matrix = |path: &'static str| path.split_once("._m");
    for group in case
        .probes
        .chunk_by(|a, b| matrix(a.path).is_some_and(|(a, _)| matrix(b.path).is_some_and(|(b, _)| a == b)))
    {
        let column_then_row = |path| matrix(path).map(|(_, at)| (&at[1..], &at[..1]));
        let before =
            |path| group.iter().filter(|other| column_then_row(other.path) < column_then_row(path)).count();
        let start = offsets.len();
        offsets.extend(group.iter().map(|probe| 4 * (start + before(probe.path))));
    }
    Answer { end: 4 * offsets.len(), offsets }
}

/// Covers every form of the shader, less comments and spacing.
fn digest(case: &Case) -> String {
    let text: String = Form::of(case.layout().kind()).iter().map(|form| shader(case, *form)).collect();
    let code = text.lines().flat_map(|line| line.split("//").next().unwrap_or("").split_whitespace());
    let hash = code
        .flat_map(str::bytes)
        .fold(0_u32, |hash, byte| hash.wrapping_mul(65_599).wrapping_add(byte.into()));
    format!("{hash:08x}")
}
