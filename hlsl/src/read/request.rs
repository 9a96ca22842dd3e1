//! Which buffer of which shader to read.

use std::path::PathBuf;

use super::binding::Class;
use super::error::{Error, Result};
use super::settings::{Settings, Value, wrong_value};
use crate::{CHOICE_KEYS, LayoutKind, SETTING_KEYS};

const PLAIN: &str = "struct ";

/// One `matches` attribute, or its like at run time.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The shader.
    pub path: PathBuf,
    /// The Rust struct's HLSL name, if there is a struct.
    pub name: Option<String>,
    /// The Rust struct's layout. Without one, any kind of buffer is taken.
    pub layout: Option<LayoutKind>,
    /// The name to look for in place of `name`. After `struct `, it is a plain struct's, whatever binds that.
    pub buffer: Option<String>,
    /// Which of several buffers to take.
    pub register: Option<Register>,
    /// What overrides the package's settings.
    pub settings: Settings,
}

/// A register, or a Vulkan binding and its set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register {
    /// The `b` of `b1`. A binding has none.
    pub letter: Option<char>,
    /// The 1 of `b1`.
    pub number: u32,
    /// The 2 of `space2`.
    pub space: u32,
}

impl Request {
    /// Takes one `key = value` of an attribute.
    ///
    /// # Errors
    ///
    /// If the key or the value is wrong.
    pub fn set(&mut self, key: &str, value: Value) -> Result<()> {
        match (key, value) {
            ("buffer", Value::Text(name)) => self.buffer = Some(name),
            ("register", Value::Text(text))
                if Register::parse(&text).is_some_and(Register::binds_a_buffer) =>
            {
                self.register = Register::parse(&text);
            }
            ("buffer", _) => return Err(wrong_value(key, r#""PerFrame""#)),
            ("register", _) => return Err(wrong_value(key, r#""b1"` or `"b1, space2""#)),
            (_, value) => {
                if !self.settings.set(key, value)? {
                    let keys = [&CHOICE_KEYS[..], &SETTING_KEYS].concat().join("`, `");
                    return Err(Error::new(format!(
                        "`matches` has no `{key}`; after the path it takes `{keys}`"
                    )));
                }
            }
        }
        Ok(())
    }

    /// The name to look for.
    pub(super) fn wanted(&self) -> Option<&str> {
        let buffer = self.buffer.as_deref().map(|name| name.strip_prefix(PLAIN).unwrap_or(name));
        buffer.or(self.name.as_deref())
    }

    pub(super) fn wants_plain_struct(&self) -> bool {
        self.buffer.as_ref().is_some_and(|name| name.starts_with(PLAIN))
    }

    pub(super) fn layout(&self) -> LayoutKind {
        self.layout.unwrap_or_default()
    }

    /// The attribute that makes this request of a struct in `layout`.
    #[must_use]
    pub fn attribute(&self, layout: LayoutKind) -> String {
        let buffer = self.buffer.iter().map(|name| format!("buffer = {name:?}"));
        let register =
            self.register.iter().map(|register| format!("register = {:?}", register.spell(layout)));
        let options: Vec<String> = buffer.chain(register).chain(self.settings.spell()).collect();
        let path = self.path.to_string_lossy();
        if options.is_empty() {
            format!("#[gpu(matches = {path:?})]")
        } else {
            format!("#[gpu(matches({path:?}, {}))]", options.join(", "))
        }
    }
}

impl Register {
    /// Reads `b1`, `t1, space2`, a binding's bare `1`, or a listing's `cb1,space2`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase().replace("cb", "b");
        let (slot, space) = text.split_once(',').unwrap_or((&text, "space0"));
        let letter = slot.trim().chars().next().filter(char::is_ascii_alphabetic);
        Some(Self {
            letter,
            number: slot.trim()[usize::from(letter.is_some())..].parse().ok()?,
            space: space.trim().strip_prefix("space")?.parse().ok()?,
        })
    }

    pub(super) fn binds_a_buffer(self) -> bool {
        matches!(self.letter, None | Some('b' | 't' | 'u'))
    }

    pub(super) fn could_be(self, other: Self) -> bool {
        (self.number, self.space) == (other.number, other.space)
            && self.letter.zip(other.letter).is_none_or(|(ours, theirs)| ours == theirs)
    }

    /// As `parse` reads it. Only a constant buffer's letter goes without saying.
    pub(super) fn spell(self, layout: LayoutKind) -> String {
        let letter = self.letter.or((Class::of(layout) == Class::Constant).then_some('b'));
        let letter = letter.map(String::from).unwrap_or_default();
        match self.space {
            0 => format!("{letter}{}", self.number),
            space => format!("{letter}{}, space{space}", self.number),
        }
    }
}
