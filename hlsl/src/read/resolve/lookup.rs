//! What a name means where it is used, by C++'s rules.

use std::collections::HashSet;
use std::iter::successors;

use super::index::{Index, Meaning, Site};
use crate::read::cursor::Path;
use crate::read::error::Error;
use crate::read::limits::NESTING;
use crate::read::syntax::Base;
use crate::read::token::Symbol;

impl Index<'_> {
    /// The entries that `path` could mean. More than one is for the caller to refuse.
    pub(super) fn lookup(&self, path: &Path, site: Site) -> Vec<usize> {
        let mut within = path.from_root.then_some(0);
        for qualifier in &path.qualifiers {
            let entries = self.find(qualifier.symbol, within, site);
            let mut scopes = entries.into_iter().filter_map(|entry| self.inner_scope(entry));
            match (scopes.next(), scopes.next()) {
                (Some(only), None) => within = Some(only),
                _ => return Vec::new(),
            }
        }
        self.find(path.name.symbol, within, site)
    }

    pub(super) fn scope_named(&self, path: &Path, site: Site) -> Option<usize> {
        self.lookup(path, site).into_iter().find_map(|entry| self.inner_scope(entry))
    }

    pub(super) fn inner_scope(&self, entry: usize) -> Option<usize> {
        match self.entries[entry].meaning {
            Meaning::Namespace(scope) | Meaning::Struct(_, scope) | Meaning::Enum(_, scope) => Some(scope),
            Meaning::Alias(.., scope) => scope,
            _ => None,
        }
    }

    /// Those of the site's own scope.
    pub(super) fn own_entries(&self, name: Symbol, site: Site) -> impl Iterator<Item = usize> {
        let newest = match site.scope {
            0 => self.newest_global[name.0 as usize],
            scope => self.newest.get(&(scope, name)).copied(),
        };
        successors(newest, |&entry| self.entries[entry].previous)
            .filter(move |&entry| {
                entry < site.entries || matches!(self.entries[entry].meaning, Meaning::TooMany)
            })
            .filter(|&entry| !self.repeats_own_name(entry))
    }

    /// The refusal, if what `entry` declares is not known.
    pub(super) fn require_known(&self, path: &Path, entry: usize) -> Result<(), Error> {
        match self.entries[entry].meaning {
            Meaning::Unreadable(error) => Err(self.maybe_declared(path, error)),
            Meaning::TooMany => {
                let name = path.spell(self.symbols);
                let cause = format!(
                    "`{name}` is declared over the limit of {NESTING} times. Guard its file against a second include"
                );
                Err(self.symbols.error(path.name.at, cause))
            }
            _ => Ok(()),
        }
    }

    fn maybe_declared(&self, path: &Path, error: &Error) -> Error {
        error
            .clone()
            .and(&format!("The buffer needs `{}`, which may be declared there", path.spell(self.symbols)))
    }

    /// Says that `path`, a `what`, is not declared; or why its declaration was not understood.
    pub(super) fn unknown(&self, path: &Path, what: &str, way_out: &str) -> Error {
        let name = path.spell(self.symbols);
        match self
            .unreadable
            .iter()
            .find(|(_, words)| words.iter().any(|word| word.symbol == path.name.symbol))
        {
            Some((error, _)) => self.maybe_declared(path, error),
            None => self.symbols.error(path.name.at, format!("unknown {what} `{name}`. {way_out}")),
        }
    }

    pub(super) fn ambiguous(&self, path: &Path, entries: &[usize]) -> Error {
        let places: Vec<String> = entries
            .iter()
            .take(2)
            .rev()
            .map(|&entry| self.symbols.place(self.entries[entry].name.at))
            .collect();
        let (name, places) = (path.spell(self.symbols), places.join(" and at "));
        let way_out = "Qualify it, rename one, or guard the file against a second include";
        self.symbols
            .error(path.name.at, format!("`{name}` is ambiguous: it is declared at {places}. {way_out}"))
    }

    /// `typedef struct S S;` adds nothing.
    fn repeats_own_name(&self, entry: usize) -> bool {
        let Meaning::Alias(placed, declarator, _) = self.entries[entry].meaning else { return false };
        let named = match &placed.declaration.base {
            Base::Named(named) => Some(named.path.name).filter(|_| named.path.qualifiers.is_empty()),
            Base::Record(record) => record.name,
            Base::Enum(enumeration) => enumeration.name,
        };
        named.is_some_and(|named| named.symbol == declarator.name.symbol) && declarator.lengths.is_empty()
    }

    fn find(&self, name: Symbol, within: Option<usize>, site: Site) -> Vec<usize> {
        let (mut found, mut scope) = (Vec::new(), Some(within.unwrap_or(site.scope)));
        while let Some(current) = scope {
            let before = found.len();
            found.extend(self.own_entries(name, Site { scope: current, ..site }));
            let (is_own, is_struct) = (found.len() > before, self.scopes[current].is_struct);
            if !(is_own && (is_struct || within.is_some())) {
                self.find_through_uses(name, Site { scope: current, ..site }, &mut found);
            }
            // What `using namespace` brings in hides nothing for certain, so the search goes on.
            if is_own || within.is_some() || (is_struct && !found.is_empty()) {
                break;
            }
            scope = self.scopes[current].parent;
        }
        if site.in_block && within.is_none() {
            found.extend(self.own_entries(name, Site { scope: 0, ..site }));
        }
        // What was not understood cannot have declared a name that its own scope has already.
        let is_unreadable = |entry: usize| matches!(self.entries[entry].meaning, Meaning::Unreadable(_));
        let known: Vec<usize> = found
            .iter()
            .filter(|&&entry| !is_unreadable(entry))
            .map(|&entry| self.entries[entry].scope)
            .collect();
        found.retain(|&entry| !is_unreadable(entry) || !known.contains(&self.entries[entry].scope));
        found.sort_unstable_by(|first, second| second.cmp(first));
        found.dedup();
        found
    }

    fn find_through_uses(&self, name: Symbol, site: Site, found: &mut Vec<usize>) {
        let (mut scopes, mut seen, mut next) = (vec![site.scope], HashSet::new(), 0);
        while let Some(&scope) = scopes.get(next) {
            for &(used, _) in self.scopes[scope].uses.iter().filter(|(_, since)| *since <= site.entries) {
                if used != site.scope && seen.insert(used) {
                    scopes.push(used);
                    found.extend(self.own_entries(name, Site { scope: used, ..site }));
                }
            }
            next += 1;
        }
    }
}
