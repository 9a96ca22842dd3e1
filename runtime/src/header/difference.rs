//! Shows how a stale header differs.

use std::collections::HashMap;
use std::format;
use std::string::String;
use std::vec::Vec;

/// A line-by-line difference in linear time: where two lines differ, the one that does not come
/// again on the other side, or comes there later, is the change.
pub(super) fn difference(old: &str, new: &str) -> String {
    const SHOWN: usize = 60;
    let mut sides = [Side::new('-', old), Side::new('+', new)];
    let mut changes = Vec::new();
    loop {
        let [old, new] = &mut sides;
        let changed = match (old.line(), new.line()) {
            (None, None) => break,
            (Some(a), Some(b)) if a == b => {
                old.advance();
                new.advance();
                continue;
            }
            (Some(a), Some(b)) if new.distance_to(a) < old.distance_to(b) => new,
            (Some(_), _) => old,
            (None, _) => new,
        };
        changes.push(format!("{}{:>5} | {}", changed.sign, changed.at + 1, changed.lines[changed.at]));
        changed.advance();
    }
    if changes.len() > SHOWN {
        let more = format!("and {} more lines", changes.len() - SHOWN);
        changes.splice(SHOWN.., [more]);
    }
    changes.join("\n")
}

struct Side<'a> {
    sign: char,
    lines: Vec<&'a str>,
    at: usize,
    /// Where each line is still to come, the nearest last.
    ahead: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Side<'a> {
    fn new(sign: char, text: &'a str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let mut ahead: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, line) in lines.iter().enumerate().rev() {
            ahead.entry(line).or_default().push(index);
        }
        Self { sign, lines, at: 0, ahead }
    }

    fn line(&self) -> Option<&'a str> {
        self.lines.get(self.at).copied()
    }

    fn advance(&mut self) {
        self.ahead.entry(self.lines[self.at]).or_default().pop();
        self.at += 1;
    }

    fn distance_to(&self, line: &str) -> usize {
        self.ahead.get(line).and_then(|places| places.last()).map_or(usize::MAX, |place| place - self.at)
    }
}
