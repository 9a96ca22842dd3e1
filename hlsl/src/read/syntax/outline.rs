//! Gathers a shader's tokens into statements as the preprocessor yields them.

use std::rc::Rc;

use super::Statement;
use super::loads::loaded_types;
use super::parse::Parser;
use super::split::Splitter;
use crate::read::error::Error;
use crate::read::token::{Symbols, Token};

#[derive(Default)]
pub(in crate::read) struct Outline {
    pub(in crate::read) statements: Vec<Rc<Statement>>,
    pending: Vec<Token>,
    splitter: Splitter,
}

impl Outline {
    pub(in crate::read) fn push(&mut self, token: Token, symbols: &Symbols) {
        self.pending.push(token);
        if !self.splitter.ends_at(&token, symbols) {
            return;
        }
        let mut parser = Parser::new(symbols);
        let statement = parser.statement(&self.pending);
        if !matches!(statement, Statement::Skipped) {
            self.statements.push(Rc::new(statement));
        }
        let uses = parser.without_declared(symbols.like_padding(&self.pending));
        if !uses.is_empty() {
            self.statements.push(Rc::new(Statement::Uses(uses)));
        }
        self.statements
            .extend(loaded_types(&self.pending, symbols).into_iter().map(Statement::Loads).map(Rc::new));
        self.pending.clear();
    }

    pub(in crate::read) fn is_between_statements(&self) -> bool {
        self.pending.is_empty()
    }

    pub(in crate::read) fn first_doubt(&self) -> Option<Error> {
        self.statements.iter().find_map(|statement| match &**statement {
            Statement::Doubt(error) => Some(error.clone()),
            _ => None,
        })
    }

    pub(in crate::read) fn finish(mut self, symbols: &Symbols) -> Vec<Rc<Statement>> {
        if let [first, ..] = self.pending[..] {
            self.statements.push(Rc::new(match Parser::new(symbols).statement(&self.pending) {
                doubt @ Statement::Doubt(_) => doubt,
                _ => Statement::Doubt(
                    symbols.error(first.at, "the shader ends within what starts here. Close it"),
                ),
            }));
        }
        self.statements
    }
}
