//! Whether a binding holds a struct, at any depth. It goes by names alone, and so never fails.

use std::collections::HashSet;

use super::index::{Index, Meaning, Placed, Site};
use crate::read::syntax::{Base, TypeName};

/// The type of a binding.
pub(super) enum Contents {
    Body(usize),
    /// The argument of `ConstantBuffer` or its like.
    Named(TypeName, Site),
    Globals,
}

impl Index<'_> {
    /// The bodies that `contents` is made of.
    pub(super) fn reach<'c>(&self, contents: impl Iterator<Item = &'c Contents>) -> HashSet<usize> {
        let mut search =
            Search { index: self, bodies: HashSet::new(), entries: HashSet::new(), next: Vec::new() };
        for each in contents {
            match each {
                Contents::Body(body) => search.body(*body),
                Contents::Named(name, site) => search.named(name, *site),
                Contents::Globals => {}
            }
        }
        while let Some(placed) = search.next.pop() {
            match &placed.declaration.base {
                Base::Named(name) => search.named(name, placed.site),
                Base::Record(_) => search.body(placed.body),
                Base::Enum(_) => {}
            }
        }
        search.bodies
    }
}

struct Search<'a> {
    index: &'a Index<'a>,
    bodies: HashSet<usize>,
    entries: HashSet<usize>,
    next: Vec<Placed<'a>>,
}

impl Search<'_> {
    fn body(&mut self, number: usize) {
        let body = &self.index.bodies[number];
        if self.bodies.insert(number) {
            self.next.extend(body.members());
            body.parent.inspect(|parent| self.named(parent, body.site));
        }
    }

    fn named(&mut self, name: &TypeName, site: Site) {
        for entry in self.index.lookup(&name.path, site) {
            if let Meaning::Struct(placed, _) | Meaning::Alias(placed, ..) = self.index.entries[entry].meaning
                && self.entries.insert(entry)
            {
                self.next.push(placed);
            }
        }
    }
}
