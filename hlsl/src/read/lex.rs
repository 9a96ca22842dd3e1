//! Text to tokens.

use std::borrow::Cow;
use std::ops::Range;

use super::error::Result;
use super::token::{Kind, PASTE, Position, SCOPE, Symbol, Symbols, Token};

/// Stands where a backslash, blanks and a line break were.
const LOOSE_JOIN: char = '\x0b';

#[derive(Default)]
pub(super) struct Lexed {
    pub(super) tokens: Vec<Token>,
    /// The tokens of each line that starts with `#`.
    pub(super) directives: Vec<Range<usize>>,
}

pub(super) fn lex(text: &str, start: Position, symbols: &mut Symbols) -> Result<Lexed> {
    let text = join_lines(text);
    let (bytes, mut lexed) = (text.as_bytes(), Lexed::default());
    let (mut index, mut at, mut line_start, mut after_space) = (0, start, 0, false);
    while index < bytes.len() {
        let (kind, end) = match bytes[index..] {
            [b' ' | b'\t' | b'\x0b' | b'\x0c' | b'\x1a', ..] => (None, index + 1),
            [b'\n', ..] => {
                lexed.end_line(line_start);
                (at.line, line_start) = (at.line + 1, lexed.tokens.len());
                (None, index + 1)
            }
            [b'/', b'/', ..] => {
                let comment = text[index..].split('\n').next().unwrap_or_default();
                (hides_code(comment).then_some(Kind::Disputed), index + comment.len())
            }
            [b'/', b'*', ..] => {
                let Some((comment, _)) = text[index + 2..].split_once("*/") else {
                    return Err(symbols.error(at, "this comment is never closed. Add `*/`"));
                };
                comment.matches('\n').for_each(|_| at.line += 1);
                (None, index + comment.len() + 4)
            }
            [0, ..] => {
                let cause =
                    "the file holds a zero byte. Save it as UTF-8, or as UTF-16 with a byte order mark";
                return Err(symbols.error(at, cause));
            }
            _ => token_at(&text, index),
        };
        if let Some(kind) = kind {
            let symbol = match kind {
                Kind::Punct(code) => Symbol(code.into()),
                Kind::Disputed => Symbol(b' '.into()),
                _ => symbols.intern(&text[index..end]),
            };
            lexed.tokens.push(Token { kind, symbol, at, after_space, spent: false, pragma: None });
        }
        (index, after_space) = (end, kind.is_none());
    }
    lexed.end_line(line_start);
    Ok(lexed)
}

impl Lexed {
    fn end_line(&mut self, start: usize) {
        if self.tokens.get(start).is_some_and(|first| first.is(b'#')) {
            // A disputed comment is no part of the directive before it.
            let disputed = self.tokens.last().is_some_and(|last| last.kind == Kind::Disputed);
            self.directives.push(start..self.tokens.len() - usize::from(disputed));
        }
    }
}

/// The kind and the end of what starts at `start`. It has no kind if it is a blank.
fn token_at(text: &str, start: usize) -> (Option<Kind>, usize) {
    let bytes = text.as_bytes();
    let (kind, end) = match bytes[start..] {
        [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$', ..] => (Kind::Word, word_end(text, start)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Kind::Number, number_end(bytes, start)),
        [b':', b':', ..] => (Kind::Punct(SCOPE), start + 2),
        [b'#', b'#', ..] => (Kind::Punct(PASTE), start + 2),
        [quote @ (b'"' | b'\''), ..] => match quoted_end(bytes, start) {
            Some(end) => (Kind::Quoted, end),
            // Prose under `#if 0` or after `#error`.
            None => (Kind::Punct(quote), start + 1),
        },
        [mark @ b'!'..=b'~', ..] => (Kind::Punct(mark), start + 1),
        _ => {
            let first = text[start..].chars().next().unwrap_or_default();
            let after = start + first.len_utf8();
            if is_blank(first) {
                return (None, after);
            }
            (Kind::Word, word_end(text, after))
        }
    };
    (Some(kind), end)
}

/// A byte order mark in mid-file comes of joining files.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

fn word_end(text: &str, mut end: usize) -> usize {
    let bytes = text.as_bytes();
    while end < bytes.len() {
        match bytes[end] {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' | 0x80..=0xbf => end += 1,
            0xc0.. if !text[end..].starts_with(is_blank) => end += 1,
            _ => break,
        }
    }
    end
}

fn number_end(bytes: &[u8], mut end: usize) -> usize {
    loop {
        match bytes[end..] {
            [b'e' | b'E', b'+' | b'-', ..] => end += 2,
            [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.', ..] => end += 1,
            _ => return end,
        }
    }
}

fn quoted_end(bytes: &[u8], start: usize) -> Option<usize> {
    // An escaped quote opens nothing. Trying each of a line of them would take quadratic time.
    if start > 0 && bytes[start - 1] == b'\\' {
        return None;
    }
    let mut end = start + 1;
    loop {
        match bytes[end..] {
            [] | [b'\n', ..] => return None,
            [b'\\', escaped, ..] if escaped != b'\n' => end += 2,
            [byte, ..] if byte == bytes[start] => return Some(end + 1),
            _ => end += 1,
        }
    }
}

fn hides_code(comment: &str) -> bool {
    let mut joined = comment.split(LOOSE_JOIN).skip(1).map(str::trim_start);
    joined.any(|line| !line.is_empty() && !line.starts_with("//"))
}

/// Makes every line break `\n`, and joins a line that ends in a backslash to the next. The breaks
/// that this removes follow the joined line, so that later lines keep their numbers.
fn join_lines(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') && !text.contains('\\') {
        return text.into();
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut joined, mut breaks) = (String::with_capacity(text.len() + 1), 0);
    for line in text.split('\n') {
        breaks += 1;
        if let Some(start) = line.trim_end_matches([' ', '\t']).strip_suffix('\\') {
            joined.push_str(start);
            if start.len() + 1 < line.len() {
                joined.push(LOOSE_JOIN);
            }
        } else {
            joined.push_str(line);
            joined.extend(std::iter::repeat_n('\n', std::mem::take(&mut breaks)));
        }
    }
    joined.into()
}
