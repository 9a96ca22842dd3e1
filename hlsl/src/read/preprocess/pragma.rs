//! The pragmas that bear on a buffer.

use std::rc::Rc;

use super::Preprocessor;
use crate::Order;
use crate::read::cursor::Cursor;
use crate::read::error::Result;
use crate::read::lex::lex;
use crate::read::token::{Kind, Position, Token};

impl Preprocessor<'_> {
    pub(super) fn pragma(&mut self, operands: &[Token], at: Position) -> Result<()> {
        match Cursor::new(operands, at, self.symbols).peek(0) {
            "once" => {
                if let Some(file) = self.open_files.last() {
                    self.macros.set(file.identity, Some(Rc::default()));
                }
            }
            // DXC expands macros here, and FXC does not. Both ignore a line with more, even a `;`.
            "pack_matrix" => {
                let expanded = self.expander().expand_all(&operands[1..])?;
                let (in_dxc, in_fxc) = (self.order(&expanded), self.order(&operands[1..]));
                let order = if in_dxc == in_fxc || self.is_dxc() { in_dxc } else { in_fxc };
                if order.is_none()
                    && !expanded
                        .iter()
                        .any(|token| Order::from_keyword(self.symbols.text(token.symbol)).is_some())
                {
                    self.doubt(self.symbols.error(at, "`pack_matrix` takes `row_major` or `column_major`"));
                }
                self.pragma = order.or(self.pragma);
            }
            "pop_macro" => self.doubt(
                self.symbols.error(at, "`#pragma pop_macro` is not followed. Use `#undef` and `#define`"),
            ),
            _ => {}
        }
        Ok(())
    }

    /// Runs the `("…")` after `_Pragma`, and gives the tokens after that.
    pub(super) fn pragma_operator<'t>(&mut self, tokens: &'t [Token], at: Position) -> Result<&'t [Token]> {
        match tokens {
            [open, text, close, rest @ ..]
                if open.is(b'(') && text.kind == Kind::Quoted && close.is(b')') =>
            {
                let text = self.symbols.text(text.symbol);
                let text = text[1..text.len() - 1].to_owned();
                let operands = lex(&text, at, self.symbols)?.tokens;
                self.pragma(&operands, at).map(|()| rest)
            }
            _ => Err(self.symbols.error(at, "`_Pragma` takes one string in brackets")),
        }
    }

    fn order(&self, operands: &[Token]) -> Option<Order> {
        match operands {
            [open, word, close] if open.is(b'(') && close.is(b')') => {
                Order::from_keyword(self.symbols.text(word.symbol))
            }
            _ => None,
        }
    }
}
