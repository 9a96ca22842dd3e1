//! The types that code reads from raw bytes, which is by a structured buffer's rule.

use super::{TypeName, type_argument};
use crate::read::cursor::Cursor;
use crate::read::token::{Symbols, Token};

/// Each `T` of `Load<T>` or `Store<T>`, and of `vk::RawBufferLoad<T>` and its like.
pub(super) fn loaded_types(mut tokens: &[Token], symbols: &Symbols) -> Vec<TypeName> {
    let mut types = Vec::new();
    while let [method, rest @ ..] = tokens {
        if let [open, argument @ ..] = rest
            && open.is(b'<')
            && matches!(symbols.text(method.symbol), "Load" | "Store" | "RawBufferLoad" | "RawBufferStore")
        {
            // A name is short, and a longer look would make nested brackets quadratic.
            let argument = &argument[..argument.len().min(32)];
            types.extend(type_argument(Cursor::new(argument, open.at, symbols)));
        }
        tokens = rest;
    }
    types
}
