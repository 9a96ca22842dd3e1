//! Rust's spelling of a shader's names, the same but for case and underscores.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::{Role, check_name};

const KEYWORDS: &str = "\
    Self abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield";

/// Hands out each name once.
#[derive(Default)]
pub(super) struct RustNames(HashSet<String>);

impl RustNames {
    pub(super) fn field(&mut self, name: &str) -> String {
        let snake = words(name).join("_");
        let name = match snake.chars().next() {
            None => "unnamed".into(),
            Some(first) if first.is_alphabetic() => snake,
            Some(_) => format!("_{snake}"),
        };
        self.claim(name, Role::Member)
    }

    pub(super) fn structure(&mut self, name: &str) -> String {
        let mut words = words(name);
        words.iter_mut().filter_map(|word| word.get_mut(..1)).for_each(str::make_ascii_uppercase);
        let pascal = words.concat();
        let name =
            if pascal.starts_with(char::is_alphabetic) { pascal } else { format!("Constants{pascal}") };
        self.claim(name, Role::Type)
    }

    fn claim(&mut self, mut name: String, role: Role) -> String {
        static SET: LazyLock<HashSet<&str>> = LazyLock::new(|| KEYWORDS.split(' ').collect());
        if check_name(&name, role).is_err() || SET.contains(name.as_str()) {
            name.push('_');
        }
        // An underscore keeps it the same name to the check.
        if self.0.contains(&name) && role == Role::Member {
            name.push('_');
        }
        if self.0.contains(&name) {
            name = format!("{name}{}", self.0.len());
        }
        self.0.insert(name.clone());
        name
    }
}

/// In lower case. `worldViewMatrix` and `WORLD_VIEWMatrix` are both three.
fn words(name: &str) -> Vec<String> {
    let (bytes, mut spaced) = (name.as_bytes(), String::new());
    for (index, character) in name.char_indices() {
        let starts_word = match bytes[index.saturating_sub(1)..] {
            [b'a'..=b'z' | b'0'..=b'9', b'A'..=b'Z', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..] => {
                index > 0
            }
            _ => false,
        };
        if starts_word {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphanumeric() { character.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}
