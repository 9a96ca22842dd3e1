//! `#if` and its kin.

use std::collections::HashMap;

use super::Preprocessor;
use crate::read::cursor::{Cursor, Path};
use crate::read::error::Result;
use crate::read::expression::{Context, Integer, evaluate};
use crate::read::predefined::DXC;
use crate::read::token::{Position, Symbols, Token};

/// The open `#if`s of one file.
#[derive(Default)]
pub(super) struct Conditions(Vec<Open>);

struct Open {
    at: Position,
    branch: Branch,
    had_else: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Waiting,
    Live,
    /// An earlier branch was taken, or the whole `#if` is skipped.
    Done,
}

impl Conditions {
    pub(super) fn is_live(&self) -> bool {
        self.0.last().is_none_or(|open| open.branch == Branch::Live)
    }

    pub(super) fn require_closed(&self, symbols: &Symbols) -> Result<()> {
        self.0.last().map_or(Ok(()), |open| Err(symbols.error(open.at, "this `#if` has no `#endif`")))
    }
}

impl Preprocessor<'_> {
    /// Runs the directive if it is a conditional one, and says whether it was.
    pub(super) fn conditional(
        &mut self,
        name: Token,
        operands: &[Token],
        conditions: &mut Conditions,
    ) -> Result<bool> {
        let directive = self.symbols.text(name.symbol);
        match directive {
            "if" | "ifdef" | "ifndef" => {
                let branch = if conditions.is_live() { Branch::Waiting } else { Branch::Done };
                conditions.0.push(Open { at: name.at, branch, had_else: false });
            }
            "elif" | "else" | "endif" => {}
            _ => return Ok(false),
        }
        let Some(open) = conditions.0.last_mut().filter(|open| !open.had_else || directive == "endif") else {
            return Err(self.symbols.error(name.at, format!("this `#{directive}` has no `#if` to go with")));
        };
        open.had_else = directive == "else";
        let holds = match directive {
            "endif" => return Ok(conditions.0.pop().is_some()),
            _ if open.branch != Branch::Waiting => {
                open.branch = Branch::Done;
                return Ok(true);
            }
            "else" => true,
            "if" | "elif" => self.holds(operands, name.at).map_err(|error| self.blame(error))?,
            _ => {
                let tested = Cursor::new(operands, name.at, self.symbols).word()?;
                self.macros.is_defined(tested.symbol, self.symbols) == (directive == "ifdef")
            }
        };
        if holds {
            open.branch = Branch::Live;
        }
        Ok(true)
    }

    pub(super) fn is_dxc(&mut self) -> bool {
        self.macros.get(self.symbols.intern(DXC)).is_some()
    }

    fn holds(&mut self, operands: &[Token], at: Position) -> Result<bool> {
        let tokens = self.expander().in_condition().expand_all(operands)?;
        let mut includes = HashMap::new();
        for (index, pair) in tokens.windows(2).enumerate() {
            if self.symbols.text(pair[0].symbol) == "__has_include" && pair[1].is(b'(') {
                let operand = Cursor::new(&tokens[index + 1..], at, self.symbols).enclosed()?.to_vec();
                let exists = self.find(&operand, at)?.is_ok();
                includes.insert(self.symbols.spell(&operand), exists);
            }
        }
        let cursor = Cursor::new(&tokens, at, self.symbols);
        let in_dxc = evaluate(cursor, &mut Words::<false>(&includes), 0)?.number(&cursor)? != 0;
        let in_fxc =
            evaluate(cursor, &mut Words::<true>(&includes), 0).and_then(|value| value.number(&cursor));
        let differs = in_fxc.is_ok_and(|number| (number != 0) != in_dxc);
        Ok(in_dxc != (differs && !self.is_dxc()))
    }
}

/// What the words that expansion leaves in a condition are worth, given which includes exist. FXC
/// takes `true` for an undefined name, and every number for a 32-bit unsigned one.
struct Words<'a, const FXC: bool>(&'a HashMap<String, bool>);

impl<const FXC: bool> Context for Words<'_, FXC> {
    const BITS: u32 = if FXC { 32 } else { 64 };
    const ALL_UNSIGNED: bool = FXC;

    fn value(&mut self, path: &Path, cursor: &mut Cursor<'_>, _: usize) -> Result<Integer> {
        let name = path.spell(cursor.symbols);
        if !cursor.sees(b'(') {
            return Ok(Integer::signed(name == "true" && !FXC));
        }
        let operand = cursor.symbols.spell(cursor.enclosed()?);
        match self.0.get(&operand) {
            Some(exists) if name == "__has_include" => Ok(Integer::signed(*exists)),
            _ => Err(cursor.error(format!(
                "the macro `{name}` is not defined. Add it to `defines`, as in \"{name}(x)=0\""
            ))),
        }
    }
}
