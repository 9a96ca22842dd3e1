//! What follows a declaration's type.

use super::{Declarator, Storage};
use crate::read::builtin;
use crate::read::cursor::Cursor;
use crate::read::error::Result;
use crate::read::request::Register;
use crate::read::token::{Kind, Token};

/// Whether the rest is a function. A use of an undefined macro must not pass for one, since it may
/// stand for members.
pub(super) fn is_function(mut cursor: Cursor<'_>) -> bool {
    let Ok(name) = cursor.path() else { return false };
    if cursor.symbols.text(name.name.symbol) == "operator" {
        return true;
    }
    let Some(Ok(parameters)) = cursor.sees(b'(').then(|| cursor.enclosed()) else { return false };
    cursor.eat_word("const");
    if cursor.eat(b':') {
        cursor.take(1);
    }
    let parameters = cursor.over(parameters);
    let has_types = matches!(parameters.peek(0), "" | "void")
        || builtin::element(parameters.peek(0), None).is_some()
        || parameters.sees_word(1)
        || matches!(parameters.peek(1), "<" | "::");
    cursor.sees(b'{') || (cursor.sees(b';') && has_types)
}

/// `a, b[2] : packoffset(c1) = …;`
pub(super) fn list(mut cursor: Cursor<'_>, storage: Storage) -> Result<Vec<Declarator>> {
    let mut declarators = Vec::new();
    while !cursor.eat(b';') {
        if !declarators.is_empty() && !cursor.eat(b',') {
            return Err(cursor.expected("`;`"));
        }
        let mut declarator = Declarator::new(cursor.word()?);
        declarator.lengths = lengths(&mut cursor)?;
        while cursor.eat(b':') {
            read_suffix(&mut cursor, &mut declarator)?;
        }
        if cursor.sees(b'<') {
            cursor.enclosed()?;
        }
        if cursor.eat(b'=') {
            let value = cursor.until(ends_value);
            declarator.value = (storage == Storage::Constant).then(|| value.to_vec());
        }
        declarators.push(declarator);
    }
    Ok(declarators)
}

pub(super) fn lengths(cursor: &mut Cursor<'_>) -> Result<Vec<Vec<Token>>> {
    let mut lengths = Vec::new();
    while cursor.sees(b'[') {
        lengths.push(cursor.enclosed()?.to_vec());
    }
    Ok(lengths)
}

/// Takes the brackets after `register`, and gives the register in them.
pub(super) fn register(cursor: &mut Cursor<'_>) -> Result<Option<Register>> {
    Ok(Register::parse(&cursor.symbols.spell(cursor.enclosed()?)))
}

fn read_suffix(cursor: &mut Cursor<'_>, declarator: &mut Declarator) -> Result<()> {
    match [0, 1].map(|ahead| cursor.peek(ahead)) {
        ["packoffset", "("] => {
            cursor.take(1);
            declarator.packoffset = Some(cursor.enclosed()?.to_vec());
        }
        ["register", "("] => {
            cursor.take(1);
            let register = register(cursor)?;
            declarator.has_other_register |= register.is_none() || declarator.register.is_some();
            // Of several, the one that binds a buffer counts.
            declarator.register = declarator.register.filter(|kept| kept.binds_a_buffer()).or(register);
        }
        // A semantic.
        _ if cursor.sees_word(0) => drop(cursor.take(1)),
        _ => declarator.bits = Some(cursor.until(ends_value).to_vec()),
    }
    Ok(())
}

/// The comma of `vector<float, 2>(0, 1)` does not.
fn ends_value(rest: &[Token]) -> bool {
    match rest {
        [comma, name, after, ..] if comma.is(b',') => name.is_word() && after.kind != Kind::Punct(b'>'),
        _ => rest[0].is(b';'),
    }
}
