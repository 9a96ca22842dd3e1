//! What the real compilers said, as `answers/` keeps it: one line a struct, with its name, a digest
//! of the shaders that were compiled, where the buffer ends, and the offset of each scalar.

use std::collections::HashMap;

use crate::corpus::{Case, Form};
use crate::shader::shader;

/// How to ask the compilers again.
pub const REFRESH: &str =
    "REFRESH_ANSWERS=1 cargo test -p gpu-constants-conformance --features real direct3d::";

/// Where a compiler put a struct's scalars.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// The end of the last member, by the compiler's reflection.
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
    /// DXC's, for every case.
    #[must_use]
    pub fn dxc() -> Self {
        Self::parse(include_str!("../answers/dxc.txt"))
    }

    /// FXC's, for the cases that suit it.
    #[must_use]
    pub fn fxc() -> Self {
        Self::parse(include_str!("../answers/fxc.txt"))
    }

    fn parse(text: &'static str) -> Self {
        Self(text.lines().filter_map(|line| line.split_once(' ')).collect())
    }

    /// The answer, which must have been given for today's header.
    #[must_use]
    pub fn get(&self, case: &Case) -> Answer {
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

/// Covers both forms of the shader, less comments and spacing.
fn digest(case: &Case) -> String {
    let text = shader(case, Form::Cbuffer) + &shader(case, Form::ConstantBuffer);
    let code = text.lines().flat_map(|line| line.split("//").next().unwrap_or("").split_whitespace());
    let hash = code
        .flat_map(str::bytes)
        .fold(0_u32, |hash, byte| hash.wrapping_mul(65_599).wrapping_add(byte.into()));
    format!("{hash:08x}")
}
