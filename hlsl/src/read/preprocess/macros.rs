//! Macro definitions, and the table of them, which keeps a log of what is asked of it.

use std::collections::HashMap;
use std::rc::Rc;

use crate::read::cursor::Cursor;
use crate::read::error::Result;
use crate::read::predefined::DXC;
use crate::read::token::{PASTE, Position, Symbol, Symbols, Token};

#[derive(Default, PartialEq, Eq)]
pub(super) struct Macro {
    /// None if it takes no brackets.
    pub(super) parameters: Option<usize>,
    /// The last parameter takes all the remaining arguments.
    pub(super) is_variadic: bool,
    /// Each token, with the parameter that it names.
    pub(super) body: Vec<(Token, Option<usize>)>,
}

impl Macro {
    /// `cursor` holds what follows the name.
    pub(super) fn parse(mut cursor: Cursor<'_>) -> Result<Self> {
        let (mut parsed, mut names) = (Self::default(), HashMap::new());
        if cursor.sees(b'(') && !cursor.rest[0].after_space {
            cursor.take(1);
            let mut count = 0;
            while !parsed.is_variadic && !cursor.sees(b')') {
                if count > 0 {
                    cursor.expect(b',')?;
                }
                let name = if cursor.sees(b'.') {
                    cursor.symbols.find("__VA_ARGS__")
                } else {
                    Some(cursor.word()?.symbol)
                };
                names.extend(name.map(|name| (name, count)));
                count += 1;
                while cursor.eat(b'.') {
                    parsed.is_variadic = true;
                }
            }
            cursor.expect(b')')?;
            parsed.parameters = Some(count);
        }
        if cursor.sees(PASTE) || cursor.rest.last().is_some_and(|last| last.is(PASTE)) {
            return Err(cursor.error("`##` needs a token on each side"));
        }
        // Without positions, the same text in two places is the same macro.
        let part =
            |token: &Token| (Token { at: Position::default(), ..*token }, names.get(&token.symbol).copied());
        parsed.body = cursor.rest.iter().map(part).collect();
        Ok(parsed)
    }
}

pub(super) type Definition = Option<Rc<Macro>>;

/// What a stretch of text asked of the table, and what it did to it.
pub(super) struct Footprint {
    depends: Vec<(Symbol, Definition)>,
    changes: Vec<(Symbol, Definition)>,
}

#[derive(Default)]
pub(super) struct Macros {
    /// By symbol.
    slots: Vec<Slot>,
    /// Each symbol's first use in each stretch.
    log: Vec<Use>,
    /// Where the innermost stretch starts in the log.
    stretch: usize,
}

#[derive(Clone, Default)]
struct Slot {
    definition: Definition,
    /// The log's length after the symbol's newest entry.
    logged: usize,
}

struct Use {
    symbol: Symbol,
    before: Slot,
}

impl Macros {
    pub(super) fn get(&mut self, symbol: Symbol) -> &Definition {
        &self.consult(symbol).definition
    }

    pub(super) fn set(&mut self, symbol: Symbol, definition: Definition) {
        self.consult(symbol).definition = definition;
    }

    /// As `defined` answers. Only DXC counts `__LINE__` and `__FILE__`.
    pub(super) fn is_defined(&mut self, symbol: Symbol, symbols: &Symbols) -> bool {
        self.get(symbol).is_some()
            || (matches!(symbols.text(symbol), "__LINE__" | "__FILE__")
                && symbols.find(DXC).is_some_and(|dxc| self.get(dxc).is_some()))
    }

    /// How often this was called before. It is kept as a definition, so that a replay depends on it.
    pub(super) fn count(&mut self, symbol: Symbol) -> usize {
        let count = self.get(symbol).as_ref().and_then(|kept| kept.parameters).unwrap_or(0);
        self.set(symbol, Some(Rc::new(Macro { parameters: Some(count + 1), ..Macro::default() })));
        count
    }

    pub(super) fn was_consulted(&self, symbol: Symbol) -> bool {
        self.slots.get(symbol.0 as usize).is_some_and(|slot| slot.logged > self.stretch)
    }

    pub(super) fn forget_consulted(&mut self) {
        self.stretch = self.log.len();
    }

    /// Starts a stretch, and gives what `end_stretch` needs to return to the outer one.
    pub(super) fn start_stretch(&mut self) -> usize {
        std::mem::replace(&mut self.stretch, self.log.len())
    }

    pub(super) fn end_stretch(&mut self, outer: usize) -> Footprint {
        let mut footprint = Footprint { depends: Vec::new(), changes: Vec::new() };
        for Use { symbol, before } in &self.log[self.stretch..] {
            if before.logged <= self.stretch {
                let now = &self.slots[symbol.0 as usize].definition;
                if *now != before.definition {
                    footprint.changes.push((*symbol, now.clone()));
                }
                footprint.depends.push((*symbol, before.definition.clone()));
            }
        }
        self.stretch = outer;
        footprint
    }

    /// Does what the stretch did, if all that it depended on is as it was then.
    pub(super) fn replay(&mut self, Footprint { depends, changes }: &Footprint) -> bool {
        // Reading the text would consult these too, up to the first that differs.
        for (symbol, then) in depends {
            match (self.get(*symbol), then) {
                (None, None) => {}
                (Some(now), Some(then)) if now == then => {}
                _ => return false,
            }
        }
        for (symbol, definition) in changes {
            self.set(*symbol, definition.clone());
        }
        true
    }

    fn consult(&mut self, symbol: Symbol) -> &mut Slot {
        let index = symbol.0 as usize;
        if index >= self.slots.len() {
            self.slots.resize(index + 1, Slot::default());
        }
        let slot = &mut self.slots.as_mut_slice()[index];
        if slot.logged <= self.stretch {
            self.log.push(Use { symbol, before: slot.clone() });
            slot.logged = self.log.len();
        }
        slot
    }
}
