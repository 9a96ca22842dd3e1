//! Tokens, and the table that keeps each spelling once.

use std::collections::HashMap;
use std::fmt::Display;
use std::rc::Rc;

use super::error::Error;
use super::pads;
use crate::Order;

/// The code of `::` in `Kind::Punct`. Every other mark but `##` is one character.
pub(super) const SCOPE: u8 = 1;
/// The code of `##`.
pub(super) const PASTE: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Symbol(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    /// A string or a character.
    Quoted,
    Punct(u8),
    /// A comment that DXC runs on over the next line's code, and FXC does not.
    Disputed,
    /// Within the expander: the macro that `symbol` names ends here.
    EndOfMacro,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) file: Symbol,
    pub(super) line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) symbol: Symbol,
    pub(super) at: Position,
    pub(super) after_space: bool,
    /// It was met within its own macro, and so never expands.
    pub(super) spent: bool,
    /// The `#pragma pack_matrix` in force.
    pub(super) pragma: Option<Order>,
}

impl Token {
    pub(super) fn is(&self, mark: u8) -> bool {
        matches!(self.kind, Kind::Punct(own) if own == mark)
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    /// How it changes the depth in brackets of any kind but angles.
    pub(super) fn nesting(&self) -> isize {
        match self.kind {
            Kind::Punct(b'(' | b'[' | b'{') => 1,
            Kind::Punct(b')' | b']' | b'}') => -1,
            _ => 0,
        }
    }
}

pub(super) struct Symbols {
    by_text: HashMap<Rc<str>, Symbol>,
    texts: Vec<Rc<str>>,
    like_padding: Vec<bool>,
}

impl Symbols {
    /// A mark's symbol is its code, so that the lexer need not look it up.
    pub(super) fn new() -> Self {
        let mut symbols = Self { by_text: HashMap::new(), texts: Vec::new(), like_padding: Vec::new() };
        for code in 0..128 {
            match code {
                SCOPE => symbols.intern("::"),
                PASTE => symbols.intern("##"),
                _ => symbols.intern(char::from(code).encode_utf8(&mut [0])),
            };
        }
        symbols
    }

    pub(super) fn intern(&mut self, text: &str) -> Symbol {
        self.find(text).unwrap_or_else(|| {
            let symbol = Symbol(u32::try_from(self.texts.len()).expect("the limits allow far fewer"));
            let text = Rc::<str>::from(text);
            self.like_padding.push(pads::could_be_padding(&text));
            self.by_text.insert(text.clone(), symbol);
            self.texts.push(text);
            symbol
        })
    }

    pub(super) fn find(&self, text: &str) -> Option<Symbol> {
        self.by_text.get(text).copied()
    }

    pub(super) fn len(&self) -> usize {
        self.texts.len()
    }

    pub(super) fn text(&self, symbol: Symbol) -> &str {
        &self.texts[symbol.0 as usize]
    }

    /// The names among `tokens` that padding could have.
    pub(super) fn like_padding(&self, tokens: &[Token]) -> Vec<Symbol> {
        let (flags, mut found) = (self.like_padding.as_slice(), Vec::new());
        for token in tokens {
            if flags[token.symbol.0 as usize] {
                found.push(token.symbol);
            }
        }
        found
    }

    /// The tokens as they were written, with one space for any gap.
    pub(super) fn spell(&self, tokens: &[Token]) -> String {
        let mut text = String::new();
        for token in tokens {
            if token.after_space && !text.is_empty() {
                text.push(' ');
            }
            text.push_str(self.text(token.symbol));
        }
        text
    }

    /// `file:line`.
    pub(super) fn place(&self, at: Position) -> String {
        format!("{}:{}", self.text(at.file), at.line)
    }

    pub(super) fn error(&self, at: Position, message: impl Display) -> Error {
        Error::new(format!("{}: {message}", self.place(at)))
    }
}
