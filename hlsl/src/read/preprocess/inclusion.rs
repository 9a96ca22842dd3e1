//! `#include`. A file that is included again, where all that it depends on is the same, is not read
//! again: what it did the first time is replayed.

use std::collections::HashMap;
use std::rc::Rc;

use super::Preprocessor;
use super::macros::Footprint;
use crate::Order;
use crate::read::error::Result;
use crate::read::files::{File, Folder};
use crate::read::limits::{INCLUDE_TOKENS, NESTING};
use crate::read::syntax::Statement;
use crate::read::token::{Kind, Position, Symbol, Token};

/// How many ways of including one file are remembered.
const REMEMBERED: usize = 16;

/// By file name.
#[derive(Default)]
pub(in crate::read) struct Inclusions(HashMap<Symbol, Vec<Inclusion>>);

struct Inclusion {
    setting: Setting,
    macros: Footprint,
    pragma_after: Option<Order>,
    statements: Vec<Rc<Statement>>,
    tokens: usize,
}

/// What an inclusion depends on besides macros.
#[derive(PartialEq)]
struct Setting {
    open_folders: Vec<Folder>,
    include_dirs: Vec<Folder>,
    pragma: Option<Order>,
}

impl Preprocessor<'_> {
    pub(super) fn include(&mut self, operands: &[Token], at: Position) -> Result<()> {
        match self.find(operands, at).map_err(|error| self.blame(error))? {
            Ok(file) if self.macros.get(file.identity).is_some() => {}
            Ok(file) => self.enter(&file, at)?,
            Err(missing) => self.doubt(self.symbols.error(at, missing).ruling_out_the_build()),
        }
        Ok(())
    }

    /// The file that `operands` name, or what to say of its absence.
    pub(super) fn find(
        &mut self,
        operands: &[Token],
        at: Position,
    ) -> Result<std::result::Result<Rc<File>, String>> {
        self.budget.spend(INCLUDE_TOKENS, at, self.symbols)?;
        let operands = match operands {
            [first, ..] if first.is_word() => self.expander().expand_all(operands)?,
            _ => operands.to_vec(),
        };
        let (name, folders) = match (&operands[..], operands.iter().position(|token| token.is(b'>'))) {
            ([first, ..], _) if first.kind == Kind::Quoted => {
                let name = self.symbols.text(first.symbol);
                (
                    name[1..name.len() - 1].to_owned(),
                    [self.open_folders(), self.include_dirs.clone()].concat(),
                )
            }
            ([first, ..], Some(end)) if first.is(b'<') => (
                self.symbols.spell(&operands[1..end]),
                [self.include_dirs.clone(), self.open_folders()].concat(),
            ),
            _ => {
                return Err(self
                    .symbols
                    .error(at, "expected a file's name. If a macro gives it, add that to `defines`"));
            }
        };
        let file = self.files.find(self.symbols.intern(&name), &folders, self.symbols)?;
        Ok(file.ok_or_else(|| {
            let folders: Vec<String> = folders.iter().map(|folder| self.files.folder_name(*folder)).collect();
            format!(
                "cannot find `{name}` in `{}`, and what it declares could change the buffer. Add its folder to `include_dirs`",
                folders.join("`, `")
            )
        }))
    }

    pub(super) fn enter(&mut self, file: &Rc<File>, at: Position) -> Result<()> {
        if self.open_files.len() >= NESTING {
            let name = self.symbols.text(file.name);
            return Err(self.symbols.error(at, format!(
                "includes nest over the limit of {NESTING} levels at `{name}`. If it includes itself through others, give it a guard or `#pragma once`"
            )));
        }
        self.open_files.push(file.clone());
        let setting = Setting {
            open_folders: self.open_folders(),
            include_dirs: self.include_dirs.clone(),
            pragma: self.pragma,
        };
        if !self.is_between_statements() {
            self.run(&file.lexed)?;
        } else if !self.replay(file, &setting, at)? {
            self.record(file, setting)?;
        }
        self.open_files.pop();
        Ok(())
    }

    fn replay(&mut self, file: &File, setting: &Setting, at: Position) -> Result<bool> {
        let mut known = self.inclusions.0.get(&file.name).into_iter().flatten();
        let Some(inclusion) = known.find(|each| each.setting == *setting && self.macros.replay(&each.macros))
        else {
            return Ok(false);
        };
        self.budget.spend(inclusion.tokens, at, self.symbols)?;
        self.pragma = inclusion.pragma_after;
        self.outline.statements.extend_from_slice(&inclusion.statements);
        Ok(true)
    }

    fn record(&mut self, file: &File, setting: Setting) -> Result<()> {
        let (outer, statements, spent) =
            (self.macros.start_stretch(), self.outline.statements.len(), self.budget.spent);
        self.run(&file.lexed)?;
        let macros = self.macros.end_stretch(outer);
        if self.is_between_statements() {
            let known = self.inclusions.0.entry(file.name).or_default();
            known.truncate(REMEMBERED - 1);
            known.push(Inclusion {
                setting,
                macros,
                pragma_after: self.pragma,
                statements: self.outline.statements[statements..].to_vec(),
                tokens: self.budget.spent - spent,
            });
        }
        Ok(())
    }

    fn is_between_statements(&self) -> bool {
        self.unfinished.is_empty() && self.outline.is_between_statements()
    }

    /// Both compilers look beside the including file, then beside those that include it.
    fn open_folders(&self) -> Vec<Folder> {
        let mut folders = Vec::new();
        for file in self.open_files.iter().rev() {
            if !folders.contains(&file.folder) {
                folders.push(file.folder);
            }
        }
        folders
    }
}
