//! Steps through a run of tokens.

use std::fmt::Display;

use super::error::{Error, Result};
use super::token::{Kind, Position, SCOPE, Symbols, Token};

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) rest: &'a [Token],
    pub(super) symbols: &'a Symbols,
    /// Where the last token taken was.
    at: Position,
}

/// `A::B::name`.
#[derive(Clone)]
pub(super) struct Path {
    pub(super) from_root: bool,
    pub(super) qualifiers: Vec<Token>,
    pub(super) name: Token,
}

impl<'a> Cursor<'a> {
    /// `at` is where an error points if there is no token.
    pub(super) fn new(tokens: &'a [Token], at: Position, symbols: &'a Symbols) -> Self {
        Self { rest: tokens, symbols, at }
    }

    /// A cursor over tokens that this one has passed.
    pub(super) fn over(&self, tokens: &'a [Token]) -> Self {
        Self { rest: tokens, ..*self }
    }

    /// The spelling of the token `ahead` places on, or nothing past the end.
    pub(super) fn peek(&self, ahead: usize) -> &'a str {
        self.rest.get(ahead).map_or("", |token| self.symbols.text(token.symbol))
    }

    pub(super) fn sees(&self, mark: u8) -> bool {
        matches!(self.rest, [first, ..] if first.is(mark))
    }

    pub(super) fn sees_word(&self, ahead: usize) -> bool {
        self.rest.get(ahead).is_some_and(Token::is_word)
    }

    pub(super) fn take(&mut self, count: usize) -> &'a [Token] {
        let (taken, rest) = self.rest.split_at(count.min(self.rest.len()));
        if let [.., last] = taken {
            self.at = last.at;
        }
        self.rest = rest;
        taken
    }

    pub(super) fn eat(&mut self, mark: u8) -> bool {
        self.sees(mark) && !self.take(1).is_empty()
    }

    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.peek(0) == word && !self.take(1).is_empty()
    }

    pub(super) fn expect(&mut self, mark: u8) -> Result<()> {
        if self.eat(mark) { Ok(()) } else { Err(self.expected(format!("`{}`", char::from(mark)))) }
    }

    pub(super) fn expect_end(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected("nothing more")) }
    }

    pub(super) fn word(&mut self) -> Result<Token> {
        if self.sees_word(0) { Ok(self.take(1)[0]) } else { Err(self.expected("a name")) }
    }

    pub(super) fn path(&mut self) -> Result<Path> {
        let mut path = Path { from_root: self.eat(SCOPE), qualifiers: Vec::new(), name: self.word()? };
        while self.eat(SCOPE) {
            path.qualifiers.push(path.name);
            path.name = self.word()?;
        }
        Ok(path)
    }

    /// Takes the bracket that comes next, which may be `<`, and gives what it encloses.
    pub(super) fn enclosed(&mut self) -> Result<&'a [Token]> {
        let (mut brackets, mut angles, angled) = (0, 0, self.sees(b'<'));
        for (index, token) in self.rest.iter().enumerate() {
            match token.kind {
                Kind::Punct(b'<') if angled && brackets == 0 => angles += 1,
                Kind::Punct(b'>') if angled && brackets == 0 => angles -= 1,
                _ => brackets += token.nesting(),
            }
            if brackets == 0 && angles == 0 && index > 0 {
                return Ok(&self.take(index + 1)[1..index]);
            }
        }
        Err(self.error(format!("this `{}` is never closed", self.peek(0))))
    }

    /// Takes tokens up to where `stop` holds of the rest, outside all brackets.
    pub(super) fn until(&mut self, stop: impl Fn(&[Token]) -> bool) -> &'a [Token] {
        let (mut depth, mut count) = (0, 0);
        while count < self.rest.len() && !(depth == 0 && stop(&self.rest[count..])) {
            depth += self.rest[count].nesting();
            count += 1;
        }
        self.take(count)
    }

    /// Takes one item of a list, and its comma.
    pub(super) fn item(&mut self) -> &'a [Token] {
        let item = self.until(|rest| rest[0].is(b','));
        self.eat(b',');
        item
    }

    pub(super) fn position(&self) -> Position {
        self.rest.first().map_or(self.at, |token| token.at)
    }

    pub(super) fn error(&self, message: impl Display) -> Error {
        self.symbols.error(self.position(), message)
    }

    pub(super) fn expected(&self, what: impl Display) -> Error {
        match self.peek(0) {
            "" => self.error(format!("expected {what}, but there is no more")),
            found => self.error(format!("expected {what}, not `{found:.80}`")),
        }
    }
}

impl Path {
    pub(super) fn spell(&self, symbols: &Symbols) -> String {
        let parts = self.qualifiers.iter().chain([&self.name]).map(|part| symbols.text(part.symbol));
        parts.collect::<Vec<_>>().join("::")
    }

    /// The name, if nothing qualifies it.
    pub(super) fn bare<'a>(&self, symbols: &'a Symbols) -> Option<&'a str> {
        self.qualifiers.is_empty().then(|| symbols.text(self.name.symbol))
    }
}
