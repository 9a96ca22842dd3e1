//! Finds where each statement ends, one token at a time.

use crate::read::token::{Kind, Symbols, Token};

#[derive(Default)]
pub(super) struct Splitter {
    brackets: isize,
    /// Open `<`s outside brackets. Some may be operators in a template's arguments.
    angles: usize,
    is_template: bool,
    /// Within `< string label = "…"; >`, where an effect has `;` and braces.
    in_annotation: bool,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// A function, a `cbuffer` or a variable: it ends at `}` or `;`.
    #[default]
    Plain,
    /// As `Plain`, but `<` and `=` may be part of its name.
    Operator,
    /// After `struct` or `enum`, so declarators may follow the braces.
    Type,
    /// After a type's braces or an `=`: it ends at `;` alone.
    Tail,
    /// It ends at its `{`.
    Namespace,
}

impl Splitter {
    /// Whether `token` is the last of its statement. If so, the splitter starts afresh.
    pub(super) fn ends_at(&mut self, token: &Token, symbols: &Symbols) -> bool {
        let ends = if self.brackets > 0 {
            self.brackets += token.nesting();
            self.brackets == 0 && token.is(b'}') && self.closes()
        } else {
            self.outside_brackets(token, symbols)
        };
        if ends {
            *self = Self::default();
        }
        ends
    }

    fn closes(&mut self) -> bool {
        if self.state == State::Type {
            self.state = State::Tail;
        }
        !self.in_annotation && self.state != State::Tail
    }

    fn outside_brackets(&mut self, token: &Token, symbols: &Symbols) -> bool {
        match (token.kind, self.state) {
            (Kind::Punct(b'}'), _) | (Kind::Punct(b'{'), State::Namespace) => return true,
            (Kind::Punct(b';'), _) => return !self.in_annotation,
            (Kind::Punct(b'('), State::Type) if self.angles == 0 => {
                (self.state, self.brackets) = (State::Plain, 1);
            }
            (Kind::Punct(b'(' | b'[' | b'{'), _) => self.brackets = 1,
            (Kind::Punct(b'<'), State::Plain | State::Type) => self.angles += 1,
            (Kind::Punct(b'>'), _) => {
                self.angles = self.angles.saturating_sub(1);
                self.in_annotation &= self.angles > 0;
            }
            (Kind::Punct(b'='), _) if self.angles == 1 && !self.is_template => self.in_annotation = true,
            _ if self.angles > 0 => {}
            (Kind::Punct(b'='), State::Plain | State::Type) => self.state = State::Tail,
            (Kind::Word, State::Plain) => {
                let word = symbols.text(token.symbol);
                self.is_template |= word == "template";
                self.state = match word {
                    "struct" | "class" | "enum" | "union" => State::Type,
                    "operator" => State::Operator,
                    "namespace" => State::Namespace,
                    _ => State::Plain,
                }
            }
            _ => {}
        }
        false
    }
}
