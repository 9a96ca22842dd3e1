//! Which buffer of which shader to read.

use std::fmt;
use std::path::PathBuf;

use super::error::{Error, Result};
use super::settings::{KEYS, Settings, Value, wrong_value};

/// One `matches` attribute, or its like at run time.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The shader.
    pub path: PathBuf,
    /// The Rust struct's HLSL name, if there is a struct.
    pub name: Option<String>,
    /// The name to look for in its place.
    pub buffer: Option<String>,
    /// Which of several buffers to take.
    pub register: Option<Register>,
    /// What overrides the package's settings.
    pub settings: Settings,
}

/// A `b` register, or a Vulkan binding and its set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register {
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
            ("register", Value::Text(text)) if Register::parse(&text).is_some() => {
                self.register = Register::parse(&text);
            }
            ("buffer", _) => return Err(wrong_value(key, r#""PerFrame""#)),
            ("register", _) => return Err(wrong_value(key, r#""b1"` or `"b1, space2""#)),
            (_, value) => {
                if !self.settings.set(key, value)? {
                    let keys = format!("`buffer`, `register`, {KEYS}");
                    return Err(Error::new(format!(
                        "`matches` has no `{key}`; after the path it takes {keys}"
                    )));
                }
            }
        }
        Ok(())
    }

    /// The name to look for.
    pub(super) fn wanted(&self) -> Option<&str> {
        self.buffer.as_deref().or(self.name.as_deref())
    }

    /// The attribute that makes this request.
    #[must_use]
    pub fn attribute(&self) -> String {
        let buffer = self.buffer.iter().map(|name| format!("buffer = {name:?}"));
        let register = self.register.iter().map(|register| format!("register = \"{register}\""));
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
    /// Reads `b1`, `b1, space2`, or a listing's `cb1,space2`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let (number, space) = text.split_once(',').unwrap_or((&text, "space0"));
        Some(Self {
            number: number.trim().trim_start_matches('c').strip_prefix('b')?.parse().ok()?,
            space: space.trim().strip_prefix("space")?.parse().ok()?,
        })
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.space {
            0 => write!(f, "b{}", self.number),
            space => write!(f, "b{}, space{space}", self.number),
        }
    }
}
