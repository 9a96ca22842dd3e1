//! Parses one statement.

use std::collections::HashMap;

use super::declarator::{self, register};
use super::split::Splitter;
use super::{Attributes, Base, Block, Declaration, Declarator, Enum, Record, Statement, Storage, TypeName};
use crate::Order;
use crate::read::builtin::is_resource;
use crate::read::cursor::Cursor;
use crate::read::error::Result;
use crate::read::limits::NESTING;
use crate::read::request::Register;
use crate::read::token::{SCOPE, Symbol, Symbols, Token};

pub(super) struct Parser<'a> {
    symbols: &'a Symbols,
    depth: usize,
    /// The name of every variable and member so far.
    declared: Vec<Token>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(symbols: &'a Symbols) -> Self {
        Self { symbols, depth: 0, declared: Vec::new() }
    }

    /// `tokens` are one whole statement, as `Splitter` cuts it.
    pub(super) fn statement(&mut self, tokens: &'a [Token]) -> Statement {
        self.read(Cursor::new(tokens, tokens[0].at, self.symbols)).unwrap_or_else(|error| {
            let words = tokens.iter().take_while(|token| !token.is(b'{')).filter(|token| token.is_word());
            Statement::Unreadable(error, words.copied().collect())
        })
    }

    /// Removes one of `names` for each time that it was declared.
    pub(super) fn without_declared(&self, mut names: Vec<Symbol>) -> Vec<Symbol> {
        if !names.is_empty() {
            let mut declarations = HashMap::<Symbol, usize>::new();
            self.declared.iter().for_each(|name| *declarations.entry(name.symbol).or_default() += 1);
            names.retain(|name| {
                declarations.get_mut(name).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
            });
        }
        names
    }

    fn read(&mut self, mut cursor: Cursor<'a>) -> Result<Statement> {
        let attributes = attributes(&mut cursor)?;
        if cursor.peek(1) == "cbuffer" {
            cursor.eat_word("shared");
        }
        Ok(match [0, 1].map(|ahead| cursor.peek(ahead)) {
            [";" | "static_assert" | "_Static_assert", _] => Statement::Skipped,
            ["}", _] => Statement::CloseNamespace,
            ["namespace", _] => {
                let names = cursor.until(|rest| rest[0].is(b'{') || rest[0].is(b'='));
                cursor.expect(b'{')?;
                Statement::OpenNamespace(names[1..].iter().copied().filter(Token::is_word).collect())
            }
            ["using", "namespace"] => {
                cursor.take(2);
                Statement::UsingNamespace(cursor.path()?)
            }
            ["using", _] => Statement::Declaration(Box::new(alias(cursor)?)),
            ["template", "<"] => {
                cursor.take(1);
                cursor.enclosed()?;
                match cursor.peek(0) {
                    "struct" | "class" | "using" if cursor.sees_word(1) => {
                        Statement::Template(cursor.rest[1])
                    }
                    _ => Statement::Skipped,
                }
            }
            ["cbuffer", _] => Statement::Block(Box::new(self.block(cursor, attributes)?)),
            _ => self.declaration(cursor, attributes)?,
        })
    }

    fn block(&mut self, mut cursor: Cursor<'a>, attributes: Attributes) -> Result<Block> {
        cursor.take(1);
        let mut block = Block { name: cursor.word()?, attributes, register: None, body: Vec::new() };
        while cursor.eat(b':') {
            cursor.word()?;
            if cursor.sees(b'(') {
                block.register =
                    register(&mut cursor)?.filter(|each| each.letter == Some('b')).or(block.register);
            }
        }
        if cursor.sees(b'<') {
            cursor.enclosed()?;
        }
        block.body = self.body(&mut cursor)?;
        Ok(block)
    }

    /// The statements between the braces that come next.
    fn body(&mut self, cursor: &mut Cursor<'a>) -> Result<Vec<Statement>> {
        if !cursor.sees(b'{') {
            return Err(cursor.expected("`{`"));
        } else if self.depth == NESTING {
            return Err(cursor.error(format!("definitions nest over the limit of {NESTING} levels")));
        }
        let (mut splitter, symbols) = (Splitter::default(), self.symbols);
        let tokens = cursor.enclosed()?;
        self.depth += 1;
        let statements = tokens.split_inclusive(|token| splitter.ends_at(token, symbols));
        let body = statements.map(|statement| self.statement(statement)).collect();
        self.depth -= 1;
        Ok(body)
    }

    fn declaration(&mut self, mut cursor: Cursor<'a>, attributes: Attributes) -> Result<Statement> {
        let Some(&start) = cursor.rest.first() else { return Err(cursor.expected("a declaration")) };
        let (mut storage, order) = modifiers(&mut cursor)?;
        let base = match cursor.peek(0) {
            "operator" => return Ok(Statement::Skipped),
            "struct" | "class" => self.record(&mut cursor)?,
            "enum" => enumeration(&mut cursor)?,
            "union" | "interface" | "tbuffer" => {
                return Err(cursor.error(format!("a `{}` is not followed. Use a struct", cursor.peek(0))));
            }
            _ => Base::Named(type_name(&mut cursor)?),
        };
        if self.depth == 0 && !matches!(base, Base::Named(_)) && starts_a_statement(cursor) {
            let error =
                self.symbols.error(start.at, "the type that starts here has no `;` after its `}`. Add one");
            return Ok(Statement::Doubt(error));
        }
        if cursor.eat_word("const") && storage == Storage::Static {
            storage = Storage::Constant;
        }
        if declarator::is_function(cursor) {
            return Ok(Statement::Skipped);
        }
        let declarators = declarator::list(cursor, storage)?;
        self.declared.extend(declarators.iter().map(|declarator| declarator.name));
        Ok(Statement::Declaration(Box::new(Declaration {
            attributes,
            storage,
            order,
            base,
            declarators,
            start,
        })))
    }

    fn record(&mut self, cursor: &mut Cursor<'a>) -> Result<Base> {
        cursor.take(1);
        attributes(cursor)?;
        let mut mention = *cursor;
        let name = cursor.word().ok();
        if !cursor.sees(b'{') && !cursor.sees(b':') {
            return type_name(&mut mention).map(Base::Named).inspect(|_| *cursor = mention);
        }
        let parent = cursor.eat(b':').then(|| type_name(cursor)).transpose()?;
        let body = self.body(cursor)?;
        let is_plain = body.iter().all(|statement| match statement {
            Statement::Declaration(member) => {
                member.storage == Storage::Data && matches!(member.base, Base::Named(_))
            }
            other => matches!(other, Statement::Skipped),
        });
        Ok(Base::Record(Record { name, parent, body, is_plain }))
    }
}

/// Whether what follows a type's braces is another declaration, and not the names of variables.
fn starts_a_statement(mut cursor: Cursor<'_>) -> bool {
    let is_buffer = |cursor: Cursor<'_>| is_resource(cursor.peek(0)) && cursor.peek(1) == "<";
    cursor.sees(b'[')
        || (modifiers(&mut cursor).is_ok()
            && cursor.sees_word(0)
            && (cursor.sees_word(1) || is_buffer(cursor)))
}

pub(in crate::read) fn type_name(cursor: &mut Cursor<'_>) -> Result<TypeName> {
    let (is_unsigned, path) = (cursor.eat_word("unsigned"), cursor.path()?);
    let arguments = cursor.sees(b'<').then(|| cursor.enclosed().map(<[Token]>::to_vec)).transpose()?;
    if cursor.sees(SCOPE) && !cursor.rest[0].after_space {
        return Err(cursor.error("a type within a template is not followed. Name the type itself"));
    }
    Ok(TypeName { path, is_unsigned, arguments })
}

/// The type that starts a template's arguments.
pub(in crate::read) fn type_argument(mut cursor: Cursor<'_>) -> Option<TypeName> {
    modifiers(&mut cursor).ok()?;
    cursor.eat_word("struct");
    type_name(&mut cursor).ok()
}

fn modifiers(cursor: &mut Cursor<'_>) -> Result<(Storage, Option<Order>)> {
    let (mut storage, mut order, mut is_const) = (Storage::Data, None, false);
    loop {
        match cursor.peek(0) {
            "typedef" => storage = Storage::Typedef,
            "static" => storage = Storage::Static,
            "groupshared" => storage = Storage::GroupShared,
            "const" => is_const = true,
            "row_major" | "column_major" if order.is_some() => return Err(cursor.expected("one order only")),
            word @ ("row_major" | "column_major") => order = Order::from_keyword(word),
            "centroid" | "export" | "extern" | "globallycoherent" | "inline" | "linear"
            | "nointerpolation" | "noperspective" | "precise" | "sample" | "shared" | "snorm" | "uniform"
            | "unorm" | "volatile" => {}
            _ => {
                return Ok((
                    if is_const && storage == Storage::Static { Storage::Constant } else { storage },
                    order,
                ));
            }
        }
        cursor.take(1);
    }
}

/// `using A = B;`, or `using N::A;`, as a typedef.
fn alias(mut cursor: Cursor<'_>) -> Result<Declaration> {
    let start = cursor.word()?;
    let name = (cursor.peek(1) == "=").then(|| cursor.take(2)[0]);
    let (_, order) = modifiers(&mut cursor)?;
    let base = type_name(&mut cursor)?;
    let mut declarator = Declarator::new(name.unwrap_or(base.path.name));
    declarator.lengths = declarator::lengths(&mut cursor)?;
    cursor.expect(b';')?;
    let (attributes, declarators) = (Attributes::default(), vec![declarator]);
    Ok(Declaration {
        attributes,
        storage: Storage::Typedef,
        order,
        base: Base::Named(base),
        declarators,
        start,
    })
}

fn enumeration(cursor: &mut Cursor<'_>) -> Result<Base> {
    cursor.take(1);
    let is_scoped = cursor.eat_word("class") || cursor.eat_word("struct");
    if cursor.sees_word(0) && !matches!(cursor.peek(1), "{" | ":") {
        return type_name(cursor).map(Base::Named);
    }
    let name = cursor.word().ok();
    let underlying = cursor.eat(b':').then(|| type_name(cursor)).transpose()?;
    if !cursor.sees(b'{') {
        return Err(cursor.expected("`{`"));
    }
    let body = cursor.enclosed()?;
    let (mut list, mut values) = (cursor.over(body), Vec::new());
    while !list.rest.is_empty() {
        let name = list.word()?;
        if !list.rest.is_empty() && !list.sees(b',') {
            list.expect(b'=')?;
        }
        values.push((name, Some(list.item().to_vec()).filter(|value| !value.is_empty())));
    }
    Ok(Base::Enum(Enum { name, is_scoped, underlying, values }))
}

/// Takes any `[…]` and `[[…]]`.
fn attributes(cursor: &mut Cursor<'_>) -> Result<Attributes> {
    let mut attributes = Attributes::default();
    while cursor.sees(b'[') {
        let [open, inside @ .., _] = cursor.enclosed()? else { continue };
        let mut list = cursor.over(inside);
        while open.is(b'[') && !list.rest.is_empty() {
            let mut item = cursor.over(list.item());
            if !(item.eat_word("vk") && item.eat(SCOPE)) {
                continue;
            }
            let name = item.word()?;
            match item.symbols.text(name.symbol) {
                "push_constant" | "shader_record_ext" | "shader_record_nv" => {
                    attributes.other_rule = Some(name);
                }
                "offset" => attributes.offset = Some(item.enclosed()?.to_vec()),
                "binding" => {
                    let numbers = item.symbols.spell(item.enclosed()?).replace(' ', "");
                    attributes.has_binding = true;
                    attributes.binding = Register::parse(&numbers.replace(',', ",space"));
                }
                _ => {}
            }
        }
    }
    Ok(attributes)
}
