//! The members of a struct or a `cbuffer` block.

use super::Resolver;
use super::bit_fields::BitFields;
use super::index::{Body, Placed};
use crate::read::buffer::{Builder, Member};
use crate::read::cursor::Cursor;
use crate::read::error::{Error, Result};
use crate::read::syntax::{Base, Declarator, Storage};
use crate::read::token::Token;

impl Resolver<'_> {
    /// Adds a body to the builder, once, and gives its index there.
    pub(super) fn structure(&mut self, number: usize, depth: usize) -> Result<usize> {
        if let Some(done) = self.structs.get(&number) {
            return Ok(*done);
        }
        let (index, symbols) = (self.index, self.symbols);
        let body = &index.bodies[number];
        let name = body.name.map_or("Unnamed", |name| symbols.text(name.symbol));
        Builder::require_shallow(name, self.open_bodies)?;
        self.open_bodies += 1;
        let members = self.members(body, depth)?;
        self.open_bodies -= 1;
        let added = self.add(name, members).map_err(|error| match body.name {
            Some(name) => symbols.error(name.at, error),
            None => error,
        })?;
        self.structs.insert(number, added);
        Ok(added)
    }

    pub(super) fn add(&mut self, name: &str, members: Vec<Member>) -> Result<usize> {
        // What was not read may use any name.
        let is_used = |name: &str| {
            self.index.doubt.is_some()
                || self.symbols.find(name).is_some_and(|name| self.index.used_like_padding.contains(&name))
        };
        self.builder.add(name, members, is_used)
    }

    fn members(&mut self, body: &Body<'_>, depth: usize) -> Result<Vec<Member>> {
        if let Some(error) = body.unreadable {
            return Err(error.clone().and("If a macro of the build's stands there, add it to `defines`"));
        }
        // A parent is a first member without a name, and so is the same as its own members.
        let mut members = Vec::new();
        if let Some(parent) = body.parent {
            let index = self.named_struct(parent, body.site, depth)?;
            let inherited = self.builder.inherited(index);
            members.extend_from_slice(
                inherited.map_err(|error| self.symbols.error(parent.path.name.at, error))?,
            );
        }
        let mut bit_fields = BitFields::default();
        for placed in body.members() {
            let declaration = placed.declaration;
            let refuse = |cause: &str| Err(self.symbols.error(declaration.start.at, cause));
            if declaration.storage == Storage::GroupShared {
                return refuse("DXC gives `groupshared` room in a buffer and FXC does not. Move it out");
            } else if let (Base::Record(record), []) = (&declaration.base, &declaration.declarators[..]) {
                if record.name.is_none() {
                    return refuse("this member has no name. Give it one");
                }
            } else if let (Base::Named(name), []) = (&declaration.base, &declaration.declarators[..]) {
                return Err(self.refuse(
                    &name.path,
                    "declares nothing. If it is a macro of the build's, add it to `defines`",
                ));
            }
            for declarator in &declaration.declarators {
                let (member, at) =
                    (self.member(placed, declarator, body.block.is_some(), depth)?, declarator.name.at);
                let bits = declarator
                    .bits
                    .as_ref()
                    .map(|bits| self.count(bits, at, placed.site, depth))
                    .transpose()?;
                bit_fields.push(&mut members, member, bits)?;
            }
        }
        let pinned = |member: &Member| member.facts.offset.is_some();
        match members.iter().find(|member| !pinned(member)) {
            Some(Member { name, place, .. }) if members.iter().any(pinned) => Err(Error::new(format!(
                "{place}: `{name}` has no `packoffset`, but others do: FXC refuses that, and DXC places it by its own rule. Give it one"
            ))),
            _ => Ok(members),
        }
    }

    pub(super) fn member(
        &mut self,
        placed: Placed<'_>,
        declarator: &Declarator,
        in_block: bool,
        depth: usize,
    ) -> Result<Member> {
        let (name, at) = (self.symbols.text(declarator.name.symbol), declarator.name.at);
        let mut ty = self.declared(placed, declarator, depth)?;
        if let Some(tokens) = &declarator.packoffset {
            let cursor = Cursor::new(tokens, at, self.symbols);
            let offset = self.packoffset(tokens).filter(|_| in_block);
            ty.facts.offset =
                Some(offset.ok_or_else(|| cursor.expected("a place in a `cbuffer`, such as `c1.y`"))?);
        }
        if let Some(tokens) = &placed.declaration.attributes.offset {
            ty.facts.vulkan_offset = Some(self.count(tokens, at, placed.site, depth)?);
        }
        Ok(Member::new(name, self.symbols.place(at), ty.lengths, ty.facts))
    }

    /// The byte that `c1.y` names. Only DXC takes a capital `C`; FXC then ignores the whole.
    fn packoffset(&self, tokens: &[Token]) -> Option<usize> {
        let text = self.symbols.spell(tokens).replace(' ', "");
        let (register, component) = text.split_once('.').unwrap_or((&text, "x"));
        let component =
            ["x", "y", "z", "w", "r", "g", "b", "a"].iter().position(|name| *name == component)?;
        let register: u16 = register.strip_prefix('c')?.parse().ok()?;
        Some(usize::from(register) * 16 + component % 4 * 4)
    }
}
