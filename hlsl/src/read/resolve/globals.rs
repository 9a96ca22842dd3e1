//! Direct3D 9's constants: the globals of a shader, each at its `c` register.

use super::Resolver;
use super::index::{Body, Placed};
use crate::read::builtin;
use crate::read::error::Result;
use crate::read::request::Register;
use crate::read::syntax::{Base, Declarator, Storage};

pub(super) const GLOBALS: &str = "Globals";

impl<'a> Resolver<'a> {
    /// The loose globals that could be in `c` registers.
    pub(super) fn loose_globals(&self) -> impl Iterator<Item = (Placed<'a>, &'a Declarator)> {
        self.index.globals.iter().flat_map(|&(placed, _)| self.numbers_in(placed))
    }

    fn numbers_in(&self, placed: Placed<'a>) -> impl Iterator<Item = (Placed<'a>, &'a Declarator)> {
        let is_object = matches!(&placed.declaration.base, Base::Named(name)
            if name.path.bare(self.symbols).is_some_and(builtin::is_object));
        let declaration = placed.declaration;
        let is_data = !is_object && declaration.storage == Storage::Data;
        let is_data = is_data && declaration.attributes.other_rule.is_none();
        let is_elsewhere = |register: Register| register.letter != Some('c');
        (declaration.declarators.iter())
            .filter(move |each| {
                is_data && (each.has_other_register || !each.register.is_some_and(is_elsewhere))
            })
            .map(move |declarator| (placed, declarator))
    }

    /// Adds them as one struct, whose offsets start at `c0`. A block means nothing to Direct3D 9.
    pub(super) fn globals(&mut self) -> Result<usize> {
        let blocks = self.index.bodies.iter().filter(|body| body.block.is_some());
        let in_blocks = blocks.flat_map(Body::members).flat_map(|placed| self.numbers_in(placed));
        let (all, mut members): (Vec<_>, _) = (self.loose_globals().chain(in_blocks).collect(), Vec::new());
        for (placed, declarator) in all {
            let (name, at) = (self.symbols.text(declarator.name.symbol), declarator.name.at);
            let Some(register) = declarator.register.filter(|_| !declarator.has_other_register) else {
                return Err(self.symbols.error(at, format!(
                    "`{name}` has no single `register(cN)`, and the compiler reorders such globals. Give it one, with no profile, or make it `static`"
                )));
            };
            let mut member = self.member(placed, declarator, false, 0)?;
            member.facts.offset = Some((register.number as usize).saturating_mul(16));
            members.push(member);
        }
        self.add(GLOBALS, members)
    }
}
