//! The fenced code blocks of a page.

use std::fs;

use crate::scratch::repository;

pub struct Block {
    /// What follows the opening fence: the language, and for Rust perhaps `no_run` or `compile_fail`.
    pub label: String,
    pub line: usize,
    pub text: String,
}

impl Block {
    /// The path that a comment on its first line gives.
    pub fn path(&self) -> Option<&str> {
        self.text.lines().next()?.strip_prefix("// ").filter(|path| !path.contains(' '))
    }
}

pub fn read(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap().replace('\r', "")
}

pub fn blocks(page: &str) -> Vec<Block> {
    let (mut blocks, mut line) = (Vec::new(), 1);
    for (index, part) in read(page).split("```").enumerate() {
        if index % 2 == 1 {
            let (label, text) = part.split_once('\n').unwrap();
            blocks.push(Block { label: label.into(), line, text: text.into() });
        }
        line += part.matches('\n').count();
    }
    blocks
}
