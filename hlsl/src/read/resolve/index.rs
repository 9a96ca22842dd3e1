//! Lists what a shader declares, and in which scope, without resolving any of it.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::reach::Contents;
use crate::read::error::{Error, Result};
use crate::read::limits::NESTING;
use crate::read::syntax::{Base, Block, Declaration, Declarator, Enum, Statement, Storage, TypeName};
use crate::read::token::{Symbol, Symbols, Token};

/// Where a name is used: in which scope, and after how many entries.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) scope: usize,
    pub(super) entries: usize,
    /// Within a `cbuffer` block, where DXC looks at the global scope first, and FXC last.
    pub(super) in_block: bool,
}

/// A declaration with its place.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) declaration: &'a Declaration,
    pub(super) site: Site,
    /// The body of the struct that it defines, if it does.
    pub(super) body: usize,
}

#[derive(Default)]
pub(super) struct Scope {
    pub(super) parent: Option<usize>,
    /// Of a namespace: its name with those around it.
    pub(super) path: String,
    /// The scopes whose names show here too, each after so many entries.
    pub(super) uses: Vec<(usize, usize)>,
    pub(super) is_struct: bool,
}

pub(super) struct Entry<'a> {
    pub(super) name: Token,
    pub(super) scope: usize,
    pub(super) meaning: Meaning<'a>,
    /// The entry before it that has the same name and scope, and how many there are.
    pub(super) previous: Option<usize>,
    earlier: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning<'a> {
    /// With the scope that it opens, as are the next two.
    Namespace(usize),
    Struct(Placed<'a>, usize),
    Enum(Placed<'a>, usize),
    /// With the scope of the type that it names, if that has one.
    Alias(Placed<'a>, &'a Declarator, Option<usize>),
    Constant(Placed<'a>, &'a Declarator),
    /// So many steps after the last value that is written, or after 0.
    Enumerator {
        declared: Placed<'a>,
        written: Option<(&'a [Token], Site)>,
        steps: usize,
    },
    Template,
    Variable,
    /// A word of a statement that was not understood, and may have declared it.
    Unreadable(&'a Error),
    /// It stands for more declarations of one name in one scope than are kept.
    TooMany,
}

/// The data of a struct or a block.
pub(super) struct Body<'a> {
    pub(super) name: Option<Token>,
    pub(super) block: Option<&'a Block>,
    pub(super) parent: Option<&'a TypeName>,
    pub(super) site: Site,
    members: Vec<Placed<'a>>,
    /// The statements of a plain struct, and their site. Most are never looked at.
    plain: Option<(&'a [Statement], Site)>,
    pub(super) unreadable: Option<&'a Error>,
    /// The first doubt that came before it.
    pub(super) doubt: Option<&'a Error>,
}

impl<'a> Body<'a> {
    pub(super) fn members(&self) -> impl Iterator<Item = Placed<'a>> {
        let plain = self.plain.into_iter().flat_map(|(statements, site)| {
            statements.iter().filter_map(move |statement| match statement {
                Statement::Declaration(declaration) => Some(Placed { declaration, site, body: 0 }),
                _ => None,
            })
        });
        self.members.iter().copied().chain(plain)
    }
}

pub(super) struct Index<'a> {
    pub(super) symbols: &'a Symbols,
    pub(super) scopes: Vec<Scope>,
    pub(super) entries: Vec<Entry<'a>>,
    /// Each name's newest entry: by symbol in the global scope, which has the most, and then in others.
    pub(super) newest_global: Vec<Option<usize>>,
    pub(super) newest: HashMap<(usize, Symbol), usize>,
    in_block: bool,
    pub(super) bodies: Vec<Body<'a>>,
    /// Each with the first doubt that came before it.
    pub(super) globals: Vec<(Placed<'a>, Option<&'a Error>)>,
    pub(super) unreadable: Vec<(&'a Error, &'a [Token])>,
    pub(super) used_like_padding: HashSet<Symbol>,
    /// Something, of any kind, has a `[[vk::binding]]`.
    pub(super) has_vulkan_binding: bool,
    /// Each `T` of a `Load<T>`.
    pub(super) loaded: Vec<Contents>,
    pub(super) doubt: Option<&'a Error>,
}

impl<'a> Index<'a> {
    pub(super) fn new(statements: &'a [Rc<Statement>], symbols: &'a Symbols) -> Result<Self> {
        let mut index = Self {
            symbols,
            scopes: vec![Scope::default()],
            entries: Vec::with_capacity(statements.len()),
            newest_global: vec![None; symbols.len()],
            newest: HashMap::new(),
            in_block: false,
            bodies: Vec::new(),
            globals: Vec::new(),
            unreadable: Vec::new(),
            used_like_padding: HashSet::new(),
            has_vulkan_binding: false,
            loaded: Vec::new(),
            doubt: None,
        };
        let (mut scope, mut outer) = (0, Vec::new());
        for statement in statements {
            match &**statement {
                Statement::OpenNamespace(names) => {
                    outer.push(scope);
                    for name in names {
                        scope = index.namespace(*name, scope)?;
                    }
                }
                Statement::CloseNamespace => scope = outer.pop().unwrap_or(0),
                statement => {
                    if let Some(placed) = index.statement(statement, scope) {
                        index.globals.push((placed, index.doubt));
                    }
                }
            }
        }
        Ok(index)
    }

    fn site(&self, scope: usize) -> Site {
        Site { scope, entries: self.entries.len(), in_block: self.in_block }
    }

    fn add(&mut self, name: Token, scope: usize, meaning: Meaning<'a>) {
        let previous = match scope {
            0 => self.newest_global[name.symbol.0 as usize].replace(self.entries.len()),
            _ => self.newest.insert((scope, name.symbol), self.entries.len()),
        };
        let earlier = if let Some(previous) = previous { self.entries[previous].earlier + 1 } else { 0 };
        let (meaning, previous) =
            if earlier < NESTING { (meaning, previous) } else { (Meaning::TooMany, None) };
        self.entries.push(Entry { name, scope, meaning, previous, earlier });
    }

    fn open(&mut self, parent: usize, is_struct: bool) -> usize {
        self.scopes.push(Scope { parent: Some(parent), is_struct, ..Scope::default() });
        self.scopes.len() - 1
    }

    fn namespace(&mut self, name: Token, outer: usize) -> Result<usize> {
        if let Some(scope) =
            self.own_entries(name.symbol, self.site(outer)).find_map(|entry| self.inner_scope(entry))
        {
            return Ok(scope);
        }
        let (around, text) = (&self.scopes[outer].path, self.symbols.text(name.symbol));
        if around.matches("::").count() + 1 >= NESTING {
            return Err(self
                .symbols
                .error(name.at, format!("namespaces nest over the limit of {NESTING} levels")));
        }
        let path = if around.is_empty() { text.into() } else { format!("{around}::{text}") };
        let scope = self.open(outer, false);
        self.scopes[scope].path = path;
        self.add(name, outer, Meaning::Namespace(scope));
        Ok(scope)
    }

    /// Enters what the statement declares, and gives it back if that is data.
    fn statement(&mut self, statement: &'a Statement, scope: usize) -> Option<Placed<'a>> {
        match statement {
            Statement::Declaration(declaration) => return self.declaration(declaration, scope),
            Statement::Block(block) => {
                self.has_vulkan_binding |= block.attributes.has_binding;
                self.in_block = true;
                self.body(Some(block.name), Some(block), &block.body, scope);
                self.in_block = false;
            }
            Statement::UsingNamespace(path) => {
                let used = self.scope_named(path, self.site(scope))?;
                self.scopes[scope].uses.push((used, self.entries.len()));
            }
            Statement::Template(name) => self.add(*name, scope, Meaning::Template),
            Statement::Unreadable(error, words) => {
                self.unreadable.push((error, words));
                // In the global scope it can hide nothing.
                for &word in words.iter().filter(|_| scope != 0) {
                    self.add(word, scope, Meaning::Unreadable(error));
                }
            }
            Statement::Doubt(error) => self.doubt = self.doubt.or(Some(error)),
            Statement::Uses(names) => self.used_like_padding.extend(names),
            Statement::Loads(name) => self.loaded.push(Contents::Named(name.clone(), self.site(scope))),
            Statement::OpenNamespace(_) | Statement::CloseNamespace | Statement::Skipped => {}
        }
        None
    }

    fn declaration(&mut self, declaration: &'a Declaration, scope: usize) -> Option<Placed<'a>> {
        self.has_vulkan_binding |= declaration.attributes.has_binding;
        let mut placed = Placed { declaration, site: self.site(scope), body: self.bodies.len() };
        let named_scope = match &declaration.base {
            Base::Named(name) if declaration.storage == Storage::Typedef => {
                self.scope_named(&name.path, placed.site)
            }
            Base::Named(_) => None,
            Base::Record(record) => {
                let inner = self.open(scope, true);
                if let Some(parent) = &record.parent {
                    let parent = self.scope_named(&parent.path, placed.site);
                    self.scopes[inner].uses.extend(parent.map(|parent| (parent, 0)));
                }
                if let Some(name) = record.name {
                    self.add(name, scope, Meaning::Struct(placed, inner));
                }
                let body =
                    self.body(record.name, None, if record.is_plain { &[] } else { &record.body }, inner);
                self.bodies[body].plain = record.is_plain.then_some((&record.body, self.site(inner)));
                (self.bodies[body].parent, self.bodies[body].site) = (record.parent.as_ref(), placed.site);
                Some(inner)
            }
            Base::Enum(enumeration) => Some(self.enumeration(enumeration, placed)),
        };
        for declarator in &declaration.declarators {
            placed.site = self.site(scope);
            let meaning = match declaration.storage {
                Storage::Typedef => Meaning::Alias(placed, declarator, named_scope),
                Storage::Constant => Meaning::Constant(placed, declarator),
                // A member can be no array's length, and hides nothing that could.
                Storage::Data if self.scopes[scope].is_struct => break,
                _ => Meaning::Variable,
            };
            self.add(declarator.name, scope, meaning);
        }
        matches!(declaration.storage, Storage::Data | Storage::GroupShared).then_some(placed)
    }

    fn body(
        &mut self,
        name: Option<Token>,
        block: Option<&'a Block>,
        body: &'a [Statement],
        scope: usize,
    ) -> usize {
        let (number, site, doubt) = (self.bodies.len(), self.site(scope), self.doubt);
        self.bodies.push(Body {
            name,
            block,
            parent: None,
            site,
            members: Vec::new(),
            plain: None,
            unreadable: None,
            doubt,
        });
        for statement in body {
            if let Statement::Unreadable(error, _) = statement {
                self.bodies[number].unreadable.get_or_insert(error);
            }
            if let Some(member) = self.statement(statement, scope) {
                self.bodies[number].members.push(member);
            }
        }
        number
    }

    /// Gives its scope.
    fn enumeration(&mut self, enumeration: &'a Enum, declared: Placed<'a>) -> usize {
        let (scope, inner) = (declared.site.scope, self.open(declared.site.scope, false));
        if let Some(name) = enumeration.name {
            self.add(name, scope, Meaning::Enum(declared, inner));
        }
        let (mut written, mut steps) = (None, 0);
        for (name, value) in &enumeration.values {
            if let Some(value) = value {
                (written, steps) = (Some((value.as_slice(), self.site(inner))), 0);
            }
            self.add(*name, inner, Meaning::Enumerator { declared, written, steps });
            if !enumeration.is_scoped {
                self.add(*name, scope, Meaning::Enumerator { declared, written, steps });
            }
            steps += 1;
        }
        inner
    }
}
