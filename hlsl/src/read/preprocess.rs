//! Runs a shader's directives and expands its macros, and hands the tokens on to `syntax`.

mod condition;
mod expand;
mod inclusion;
mod macros;
mod pragma;

use std::mem;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(super) use inclusion::Inclusions;

use self::condition::Conditions;
use self::expand::{Budget, Expander};
use self::macros::{Macro, Macros};
use super::cursor::Cursor;
use super::error::{Error, Result};
use super::files::{File, Files, Folder};
use super::lex::{Lexed, lex};
use super::syntax::{Outline, Statement};
use super::token::{Kind, Position, Symbol, Symbols, Token};
use crate::Order;

/// A shader with all its includes.
pub(super) struct Unit {
    /// The name of the shader's own file.
    pub(super) file: Symbol,
    pub(super) statements: Vec<Rc<Statement>>,
    macros: Macros,
}

impl Unit {
    /// Whether it could matter that `name` is a macro, or is not.
    pub(super) fn consulted(&self, name: &str, symbols: &Symbols) -> bool {
        symbols.find(name).is_some_and(|symbol| self.macros.was_consulted(symbol))
    }
}

pub(super) fn preprocess(
    path: &Path,
    prelude: &str,
    include_dirs: &[PathBuf],
    symbols: &mut Symbols,
    files: &mut Files,
    inclusions: &mut Inclusions,
) -> Result<Unit> {
    let file = files.open(path, symbols)?;
    let start = Position { file: symbols.intern("`defines`"), line: 0 };
    let prelude = lex(prelude, start, symbols)?;
    let mut preprocessor = Preprocessor {
        include_dirs: include_dirs.iter().map(|folder| files.folder(folder)).collect(),
        symbols,
        files,
        inclusions,
        open_files: Vec::new(),
        macros: Macros::default(),
        budget: Budget::default(),
        pragma: None,
        unfinished: Vec::new(),
        outline: Outline::default(),
    };
    preprocessor.run(&prelude)?;
    preprocessor.macros.forget_consulted();
    preprocessor.enter(&file, start)?;
    let Preprocessor { symbols, macros, unfinished, outline, .. } = preprocessor;
    if let [name, ..] = unfinished[..] {
        return Err(expand::never_closed(name, symbols));
    }
    Ok(Unit { file: file.name, statements: outline.finish(symbols), macros })
}

struct Preprocessor<'a> {
    symbols: &'a mut Symbols,
    files: &'a mut Files,
    inclusions: &'a mut Inclusions,
    include_dirs: Vec<Folder>,
    open_files: Vec<Rc<File>>,
    macros: Macros,
    budget: Budget,
    /// The `#pragma pack_matrix` in force.
    pragma: Option<Order>,
    /// The start of a macro's use whose arguments go on after a directive.
    unfinished: Vec<Token>,
    outline: Outline,
}

impl Preprocessor<'_> {
    fn run(&mut self, Lexed { tokens, directives }: &Lexed) -> Result<()> {
        let (mut conditions, mut text_start) = (Conditions::default(), 0);
        for range in directives {
            if conditions.is_live() {
                self.text(&tokens[text_start..range.start])?;
            }
            text_start = range.end;
            self.budget.spend(range.len(), tokens[range.start].at, self.symbols)?;
            if let [_, name, operands @ ..] = &tokens[range.clone()]
                && !self.conditional(*name, operands, &mut conditions)?
                && conditions.is_live()
            {
                self.directive(*name, operands)?;
            }
        }
        conditions.require_closed(self.symbols)?;
        self.text(&tokens[text_start..])
    }

    fn directive(&mut self, name: Token, operands: &[Token]) -> Result<()> {
        let mut cursor = Cursor::new(operands, name.at, self.symbols);
        match self.symbols.text(name.symbol) {
            "define" => {
                let name = cursor.word()?;
                self.macros.set(name.symbol, Some(Rc::new(Macro::parse(cursor)?)));
            }
            "undef" => self.macros.set(cursor.word()?.symbol, None),
            "include" => self.include(operands, name.at)?,
            "pragma" => self.pragma(operands, name.at)?,
            "error" => {
                let text = self.symbols.spell(operands);
                let cause = format!(
                    "the shader stops at `#error {text:.400}`. Give it the `defines` that it is built with"
                );
                return Err(self.blame(cursor.error(cause).ruling_out_the_build()));
            }
            "warning" => {}
            // A number is a line marker of preprocessed text.
            word if word == "line" || name.kind == Kind::Number => {
                self.macros.set(self.symbols.intern(expand::RENUMBERED), Some(Rc::default()));
            }
            other => {
                return Err(self.symbols.error(name.at, format!("`#{other:.80}` is no directive of HLSL")));
            }
        }
        Ok(())
    }

    fn text(&mut self, tokens: &[Token]) -> Result<()> {
        let [first, ..] = tokens else { return Ok(()) };
        let mut joined = mem::take(&mut self.unfinished);
        let tokens = if joined.is_empty() {
            tokens
        } else {
            joined.extend_from_slice(tokens);
            &joined
        };
        self.budget.spend(tokens.len(), first.at, self.symbols)?;
        let mut expanded = Vec::with_capacity(tokens.len());
        self.unfinished = self.expander().expand(tokens, &mut expanded)?;

        let operator = self.symbols.intern("_Pragma");
        let mut rest = expanded.as_slice();
        while let [token, after @ ..] = rest {
            rest = after;
            if token.symbol.0 == operator.0 {
                rest = self.pragma_operator(after, token.at)?;
            } else if matches!(token.kind, Kind::Disputed) {
                self.doubt(self.symbols.error(token.at, "this comment ends in a backslash and a blank, so DXC drops the next line and FXC keeps it. Remove the backslash"));
            } else {
                self.outline.push(Token { pragma: self.pragma, ..*token }, self.symbols);
            }
        }
        Ok(())
    }

    /// Notes something that is no fault unless the buffer comes after it.
    fn doubt(&mut self, error: Error) {
        self.outline.statements.push(Rc::new(Statement::Doubt(error)));
    }

    /// A missing include is the likelier cause of a later fault.
    fn blame(&self, error: Error) -> Error {
        self.outline.first_doubt().unwrap_or(error)
    }

    fn expander(&mut self) -> Expander<'_> {
        Expander::new(&mut self.macros, self.symbols, &mut self.budget)
    }
}
