//! Macro expansion, as in C.

use super::macros::{Macro, Macros};
use crate::read::error::{Error, Result};
use crate::read::lex::lex;
use crate::read::limits::{MACRO_TOKENS, NESTING, TOKENS};
use crate::read::token::{Kind, PASTE, Position, Symbol, Symbols, Token};

/// Counts as a macro once lines have been given other numbers.
pub(super) const RENUMBERED: &str = "after #line";

/// Counts the work on one shader.
#[derive(Default)]
pub(super) struct Budget {
    pub(super) spent: usize,
}

impl Budget {
    pub(super) fn spend(&mut self, tokens: usize, at: Position, symbols: &Symbols) -> Result<()> {
        self.spent += tokens;
        if self.spent <= TOKENS {
            return Ok(());
        }
        let cause = format!("with its includes and macros, the shader is over the limit of {TOKENS} tokens");
        Err(symbols.error(at, format!("{cause}. Check the file that declares the buffer")))
    }
}

pub(super) struct Expander<'a> {
    macros: &'a mut Macros,
    symbols: &'a mut Symbols,
    budget: &'a mut Budget,
    /// The macros whose results are being read.
    active: Vec<Symbol>,
    /// How many arguments deep this is.
    depth: usize,
    /// The use in the text that all this comes from, and what had been spent before it.
    outermost: (Symbol, usize),
    line: Symbol,
    counter: Symbol,
    /// The word `defined`, within a condition.
    defined: Option<Symbol>,
}

/// What macros have made, last token first, and then the text.
struct Input<'t> {
    made: Vec<Token>,
    text: &'t [Token],
}

impl<'a> Expander<'a> {
    pub(super) fn new(macros: &'a mut Macros, symbols: &'a mut Symbols, budget: &'a mut Budget) -> Self {
        let (line, counter) = (symbols.intern("__LINE__"), symbols.intern("__COUNTER__"));
        Self {
            macros,
            symbols,
            budget,
            active: Vec::new(),
            depth: 0,
            outermost: (line, 0),
            line,
            counter,
            defined: None,
        }
    }

    pub(super) fn in_condition(mut self) -> Self {
        self.defined = Some(self.symbols.intern("defined"));
        self
    }

    /// Expands tokens that nothing follows.
    pub(super) fn expand_all(&mut self, text: &[Token]) -> Result<Vec<Token>> {
        let mut output = Vec::new();
        match self.expand(text, &mut output)?[..] {
            [name, ..] => Err(never_closed(name, self.symbols)),
            [] => Ok(output),
        }
    }

    /// Gives back the last use of a macro, if `text` ends within its arguments.
    pub(super) fn expand(&mut self, text: &[Token], output: &mut Vec<Token>) -> Result<Vec<Token>> {
        let mut input = Input { made: Vec::new(), text };
        while let Some(token) = self.next(&mut input) {
            if !matches!(token, Token { kind: Kind::Word, spent: false, .. }) {
                output.push(token);
                continue;
            }
            let Some(definition) = self.macros.get(token.symbol) else {
                output.push(self.plain_word(token, &mut input)?);
                continue;
            };
            let definition = definition.clone();
            if self.active.is_empty() && self.depth == 0 {
                self.outermost = (token.symbol, self.budget.spent);
            }
            let mut call = vec![token];
            if definition.parameters.is_some() {
                if !self.sees_bracket(&mut input) {
                    output.push(token);
                    continue;
                } else if !self.take_call(&mut input, &mut call) {
                    return Ok(call);
                }
            }
            if self.active.len() + self.depth >= NESTING {
                return Err(self.runaway(token.at, &format!("{NESTING} macros within each other")));
            }
            self.spend(call.len(), token.at)?;
            let made = self.substitute(&definition, &call)?;
            self.active.push(token.symbol);
            input.made.push(Token { kind: Kind::EndOfMacro, ..token });
            input.made.extend(made.iter().rev());
        }
        Ok(Vec::new())
    }

    fn next(&mut self, input: &mut Input<'_>) -> Option<Token> {
        while let Some(mut token) = input.made.pop() {
            if token.kind == Kind::EndOfMacro {
                self.active.pop();
            } else {
                token.spent |= self.active.contains(&token.symbol);
                return Some(token);
            }
        }
        let [token, rest @ ..] = input.text else { return None };
        input.text = rest;
        // An argument is text too, and is read while the macros around it are active.
        Some(Token {
            spent: token.spent || (self.depth > 0 && self.active.contains(&token.symbol)),
            ..*token
        })
    }

    fn sees_bracket(&mut self, input: &mut Input<'_>) -> bool {
        while input.made.pop_if(|token| token.kind == Kind::EndOfMacro).is_some() {
            self.active.pop();
        }
        input.made.last().or(input.text.first()).is_some_and(|token| token.is(b'('))
    }

    /// Adds the brackets and all between them to `call`, and says whether they closed.
    fn take_call(&mut self, input: &mut Input<'_>, call: &mut Vec<Token>) -> bool {
        let mut depth = 0;
        while let Some(token) = self.next(input) {
            call.push(token);
            depth += parentheses(&token);
            if depth == 0 {
                return true;
            }
        }
        false
    }

    /// A word that is no macro stands for itself, but for `__LINE__`, `__COUNTER__` and `defined`.
    fn plain_word(&mut self, token: Token, input: &mut Input<'_>) -> Result<Token> {
        let number = match self.defined {
            _ if token.symbol.0 == self.line.0
                && self.macros.get(self.symbols.intern(RENUMBERED)).is_some() =>
            {
                // In code it stays a name, which is refused if the buffer needs it.
                let refusal =
                    self.symbols.error(token.at, "`__LINE__` is not followed after `#line`. Use a number");
                return if self.defined.is_some() { Err(refusal) } else { Ok(token) };
            }
            _ if token.symbol.0 == self.line.0 => token.at.line as usize,
            _ if token.symbol.0 == self.counter.0 => {
                self.macros.count(self.symbols.intern("uses of __COUNTER__"))
            }
            Some(defined) if token.symbol == defined => {
                let bracketed = self.sees_bracket(input) && self.next(input).is_some();
                match self.next(input).filter(Token::is_word) {
                    Some(name) if !bracketed || self.next(input).is_some_and(|close| close.is(b')')) => {
                        self.macros.is_defined(name.symbol, self.symbols).into()
                    }
                    _ => return Err(self.symbols.error(token.at, "`defined` takes one name")),
                }
            }
            _ => return Ok(token),
        };
        Ok(Token { kind: Kind::Number, symbol: self.symbols.intern(&number.to_string()), ..token })
    }

    /// The macro's body for a `call`, which is its name and any arguments in their brackets.
    fn substitute(&mut self, definition: &Macro, call: &[Token]) -> Result<Vec<Token>> {
        let (at, arguments) = (call[0].at, self.arguments(definition, call)?);
        let mut expanded: Vec<Option<Vec<Token>>> = vec![None; arguments.len()];
        let (mut made, mut body) = (Vec::<Token>::new(), definition.body.as_slice());
        // After `##`: whether its left side is a token, not an empty argument.
        let (mut pasting, mut left_is_token) = (false, false);
        while let [(token, parameter), rest @ ..] = body {
            body = rest;
            let mut own = [Token { at, ..*token }];
            let piece: &[Token] = match (*parameter, rest) {
                _ if token.is(PASTE) => {
                    pasting = true;
                    continue;
                }
                (None, [(_, Some(index)), after @ ..]) if token.is(b'#') => {
                    body = after;
                    let quoted =
                        format!("\"{}\"", self.symbols.spell(arguments[*index]).replace('"', "\\\""));
                    self.spend(quoted.len(), at)?;
                    (own[0].kind, own[0].symbol) = (Kind::Quoted, self.symbols.intern(&quoted));
                    &own
                }
                (None, _) => &own,
                (Some(index), _) if pasting || rest.first().is_some_and(|(next, _)| next.is(PASTE)) => {
                    arguments[index]
                }
                (Some(index), _) => match &mut expanded[index] {
                    Some(done) => done,
                    slot => slot.insert(self.expand_argument(arguments[index])?),
                },
            };
            self.spend(piece.len() + 1, at)?;
            let is_rest = definition.is_variadic && *parameter == arguments.len().checked_sub(1);
            match piece {
                // `, ## __VA_ARGS__` drops the comma if there are none.
                [] if pasting && is_rest => drop(made.pop_if(|left| left_is_token && left.is(b','))),
                [] => {}
                [first, others @ ..] => {
                    let first = Token { after_space: token.after_space, ..*first };
                    match made.pop_if(|_| pasting && left_is_token) {
                        Some(left) => made.extend(self.paste(left, first)?),
                        None => made.push(first),
                    }
                    made.extend_from_slice(others);
                }
            }
            (pasting, left_is_token) = (false, !piece.is_empty() || (pasting && left_is_token));
        }
        if let Some(first) = made.first_mut() {
            first.after_space = call[0].after_space;
        }
        Ok(made)
    }

    fn arguments<'c>(&self, definition: &Macro, call: &'c [Token]) -> Result<Vec<&'c [Token]>> {
        let (Some(count), [name, _, inside @ .., _]) = (definition.parameters, call) else {
            return Ok(Vec::new());
        };
        let mut depth = 0;
        let is_separator = |token: &Token| {
            depth += parentheses(token);
            depth == 0 && token.is(b',')
        };
        let mut arguments: Vec<_> =
            inside.splitn(if definition.is_variadic { count } else { usize::MAX }, is_separator).collect();
        if (count == 0 && inside.is_empty()) || (definition.is_variadic && arguments.len() + 1 == count) {
            arguments.resize(count, &[]);
        }
        if arguments.len() == count {
            return Ok(arguments);
        }
        let (text, given) = (self.symbols.text(name.symbol), arguments.len());
        Err(self.symbols.error(name.at, format!("`{text}` has {count} parameters, but is given {given}")))
    }

    fn expand_argument(&mut self, argument: &[Token]) -> Result<Vec<Token>> {
        self.depth += 1;
        let expanded = self.expand_all(argument);
        self.depth -= 1;
        expanded
    }

    /// Two tokens that make no one token stay two, as in FXC.
    fn paste(&mut self, left: Token, right: Token) -> Result<Vec<Token>> {
        let text = [self.symbols.text(left.symbol), self.symbols.text(right.symbol)].concat();
        self.spend(text.len(), left.at)?;
        let mut tokens = lex(&text, left.at, self.symbols)?.tokens;
        if let Some(first) = tokens.first_mut() {
            first.after_space = left.after_space;
        }
        Ok(tokens)
    }

    fn spend(&mut self, tokens: usize, at: Position) -> Result<()> {
        self.budget.spend(tokens, at, self.symbols)?;
        if self.budget.spent - self.outermost.1 > MACRO_TOKENS {
            return Err(self.runaway(at, &format!("{MACRO_TOKENS} tokens")));
        }
        Ok(())
    }

    fn runaway(&self, at: Position, limit: &str) -> Error {
        let name = self.symbols.text(self.outermost.0);
        self.symbols.error(at, format!("the macro `{name}` expands over the limit of {limit}. Simplify it"))
    }
}

/// Only round brackets keep a comma inside an argument.
fn parentheses(token: &Token) -> isize {
    isize::from(token.is(b'(')) - isize::from(token.is(b')'))
}

pub(super) fn never_closed(name: Token, symbols: &Symbols) -> Error {
    symbols
        .error(name.at, format!("the arguments of `{}` are never closed. Add `)`", symbols.text(name.symbol)))
}
