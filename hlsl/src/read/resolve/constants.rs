//! The values of `static const`s and enumerators.

use super::Resolver;
use super::index::{Meaning, Placed, Site};
use super::types::Type;
use crate::read::cursor::{Cursor, Path};
use crate::read::error::Result;
use crate::read::expression::{Context, Integer, evaluate};
use crate::read::token::{Position, Token};
use crate::{Element, Scalar};

struct Names<'r, 'a> {
    resolver: &'r mut Resolver<'a>,
    site: Site,
}

impl Resolver<'_> {
    /// The value of an expression that counts something.
    pub(super) fn count(
        &mut self,
        tokens: &[Token],
        at: Position,
        site: Site,
        depth: usize,
    ) -> Result<usize> {
        let cursor = Cursor::new(tokens, at, self.symbols);
        let number = self.integer(tokens, at, site, depth)?.number(&cursor)?;
        number.try_into().map_err(|_| cursor.error(format!("`{}` is negative", self.symbols.spell(tokens))))
    }

    fn integer(&mut self, tokens: &[Token], at: Position, site: Site, depth: usize) -> Result<Integer> {
        evaluate(Cursor::new(tokens, at, self.symbols), &mut Names { resolver: self, site }, depth)
    }

    /// `None` if the entry is no integer constant.
    fn constant(&mut self, entry: usize, depth: usize) -> Result<Option<Integer>> {
        if let Some(known) = self.constants.get(&entry) {
            return Ok(Some(*known));
        }
        let at = self.index.entries[entry].name.at;
        let (declared, written, steps): (Placed<'_>, _, _) = match self.index.entries[entry].meaning {
            Meaning::Constant(declared, declarator) if declarator.lengths.is_empty() => {
                let Some(value) = declarator.value.as_deref() else { return Ok(None) };
                (declared, Some((value, declared.site)), 0)
            }
            Meaning::Enumerator { declared, written, steps } => (declared, written, steps),
            _ => return Ok(None),
        };
        let Type { facts, lengths, .. } = self.base(declared, depth + 1)?;
        let (Element::Vector(scalar, 1), []) = (facts.element, &lengths[..]) else { return Ok(None) };
        // In arithmetic, an enum that names no type is an `int`.
        let scalar = if facts.or_scalar.is_some() { Scalar::I32 } else { scalar };
        if Integer::signed(0).cast(scalar).is_none() {
            return Ok(None);
        }
        let value = match written {
            Some((tokens, site)) => self.integer(tokens, at, site, depth)?,
            None => Integer::signed(0),
        };
        let value = value.plus(steps).cast(scalar);
        self.constants.extend(value.map(|value| (entry, value)));
        Ok(value)
    }
}

impl Context for Names<'_, '_> {
    const BITS: u32 = 32;

    fn value(&mut self, path: &Path, cursor: &mut Cursor<'_>, depth: usize) -> Result<Integer> {
        let index = self.resolver.index;
        if let Some(word @ ("true" | "false")) = path.bare(cursor.symbols) {
            return Ok(Integer::signed(word == "true"));
        }
        let value = match index.lookup(path, self.site)[..] {
            _ if cursor.sees(b'(') => None,
            [] => {
                return Err(index.unknown(path, "constant", "If the build defines it, add it to `defines`"));
            }
            [entry] => {
                index.require_known(path, entry).and_then(|()| self.resolver.constant(entry, depth))?
            }
            ref several => return Err(index.ambiguous(path, several)),
        };
        value.ok_or_else(|| {
            let name = path.spell(cursor.symbols);
            let way_out = "Use a literal, a macro, an enumerator, or a `static const int` or `uint`";
            cursor.symbols.error(path.name.at, format!("`{name}` is no 32-bit integer constant. {way_out}"))
        })
    }
}
