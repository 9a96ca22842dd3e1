//! What a request could mean in a shader's text: blocks, variables that bind a struct, loose globals
//! and plain structs.

use super::Resolver;
use super::globals::GLOBALS;
use super::index::{Meaning, Placed};
use super::reach::Contents;
use crate::read::binding::{Binding, Candidate, Class};
use crate::read::choice::choose;
use crate::read::cursor::Cursor;
use crate::read::error::{Error, Result};
use crate::read::predefined;
use crate::read::request::Request;
use crate::read::syntax::{Base, TypeName, type_argument};
use crate::read::token::{Symbol, Token};
use crate::same_name;

struct Root<'a> {
    contents: Contents,
    /// The first doubt that came before it.
    doubt: Option<&'a Error>,
    /// An attribute that has Vulkan pack it by the rule of no layout.
    other_rule: Option<Token>,
}

impl<'a> Resolver<'a> {
    /// Resolves the buffer that `request` means, and gives its title and its name.
    pub(super) fn root(&mut self, request: &Request, file: Symbol) -> Result<(String, &'a str)> {
        let (index, shader) = (self.index, self.symbols.text(file));
        let (candidates, roots): (Vec<_>, Vec<_>) = self.candidates(request, file).into_iter().unzip();
        let chosen =
            choose(&candidates, request, shader).map_err(|error| self.explain_absence(request, error))?;
        let (candidate, root) = (&candidates[chosen.index], &roots[chosen.index]);
        // Without a name to go by, the buffer that is meant may be in what was not read.
        if let Some(doubt) = if chosen.by_default { index.doubt } else { root.doubt } {
            return Err(doubt.clone());
        }
        let title = format!("{candidate} in {shader}");
        if let Some(attribute) = root.other_rule {
            let name = self.symbols.text(attribute.symbol);
            return Err(self.symbols.error(
                attribute.at,
                format!("Vulkan packs this `{name}` by a rule that no layout follows. Leave out the check"),
            ));
        }
        if let (Binding::None, &Contents::Body(body)) = (candidate.binding, &root.contents)
            && !request.wants_plain_struct()
        {
            let own = Class::of(request.layout());
            match self.bound_as(body, own, &candidates, &roots) {
                Some(class) if class != own => {
                    let way_out =
                        format!("If it is used both ways, say `buffer = \"struct {}\"`", candidate.name);
                    return Err(class
                        .refusal(&format!("{title} is bound in"), request.layout())
                        .and(&way_out));
                }
                class => self.builder.signs.is_unbound = class.is_none(),
            }
        }
        match &root.contents {
            Contents::Body(body) => self.structure(*body, 0)?,
            Contents::Named(name, site) => self.named_struct(name, *site, 0)?,
            Contents::Globals => self.globals()?,
        };
        Ok((title, candidate.name))
    }

    fn candidates(&self, request: &Request, file: Symbol) -> Vec<(Candidate<'a>, Root<'a>)> {
        let (index, symbols, mut all) = (self.index, self.symbols, Vec::new());
        let candidate = |name: Token, scope: usize, contents: usize| Candidate {
            name: symbols.text(name.symbol),
            namespace: &index.scopes[scope].path,
            binding: Binding::None,
            register: None,
            contents,
            is_local: name.at.file == file,
        };
        for (number, body) in index.bodies.iter().enumerate() {
            let Some(block) = body.block else { continue };
            let (register, other_rule) =
                (block.register.or(block.attributes.binding), block.attributes.other_rule);
            all.push((
                Candidate {
                    binding: Binding::Block,
                    register,
                    ..candidate(block.name, body.site.scope, all.len())
                },
                Root { contents: Contents::Body(number), doubt: body.doubt, other_rule },
            ));
        }
        for &(placed, doubt) in &index.globals {
            let attributes = &placed.declaration.attributes;
            for declarator in &placed.declaration.declarators {
                let Some((class, name, contents)) = self.bound_by(placed) else { break };
                let entry = match &contents {
                    Contents::Named(name, site) => index.lookup(&name.path, *site).first().copied(),
                    _ => None,
                };
                let identity = entry.map_or(all.len(), |entry| usize::MAX - entry);
                let candidate = Candidate {
                    binding: Binding::Variable(class, symbols.text(declarator.name.symbol)),
                    register: declarator.register.or(attributes.binding),
                    is_local: declarator.name.at.file == file,
                    ..candidate(name.unwrap_or(declarator.name), placed.site.scope, identity)
                };
                let other_rule = attributes.other_rule.filter(|_| !self.is_push_constant(placed));
                all.push((candidate, Root { contents, doubt, other_rule }));
            }
        }
        let wants_globals = Class::of(request.layout()) == Class::Registers;
        if let Some((_, first)) =
            self.loose_globals().find(|(_, each)| wants_globals || each.register.is_some())
        {
            all.push((
                Candidate { name: GLOBALS, binding: Binding::Globals, ..candidate(first.name, 0, all.len()) },
                Root { contents: Contents::Globals, doubt: index.doubt, other_rule: None },
            ));
        }
        let wanted = request.wanted().and_then(|name| name.rsplit("::").next()).unwrap_or_default();
        for entry in &index.entries {
            let body = match entry.meaning {
                Meaning::Struct(placed, _) => placed.body,
                Meaning::Alias(placed, declarator, _)
                    if matches!(placed.declaration.base, Base::Record(_))
                        && declarator.lengths.is_empty() =>
                {
                    placed.body
                }
                _ => continue,
            };
            if same_name(symbols.text(entry.name.symbol), wanted) {
                let root = Root {
                    contents: Contents::Body(body),
                    doubt: index.bodies[body].doubt,
                    other_rule: None,
                };
                all.push((candidate(entry.name, entry.scope, body), root));
            }
        }
        all
    }

    /// How a global binds a struct, if it does, with that struct's name.
    fn bound_by(&self, placed: Placed<'_>) -> Option<(Class, Option<Token>, Contents)> {
        let named = |class, name: TypeName| (class, Some(name.path.name), Contents::Named(name, placed.site));
        let class = if self.is_push_constant(placed) { Class::Push } else { Class::Constant };
        if let Some(argument) = self.argument_of(placed, "StructuredBuffer") {
            return Some(named(Class::Structured, argument));
        } else if let Some(argument) = self.argument_of(placed, "ConstantBuffer") {
            // Direct3D ignores the attribute, so a struct that is meant for it alone may too.
            let is_ignored = Class::of(self.builder.reading.layout) == Class::Constant
                && !predefined::may_be_spirv(self.settings);
            return Some(named(if is_ignored { Class::Constant } else { class }, argument));
        }
        match (placed.declaration.attributes.other_rule, &placed.declaration.base) {
            (Some(_), Base::Named(name)) => Some(named(class, name.clone())),
            (Some(_), Base::Record(record)) => Some((class, record.name, Contents::Body(placed.body))),
            _ => None,
        }
    }

    fn is_push_constant(&self, placed: Placed<'_>) -> bool {
        let attribute = placed.declaration.attributes.other_rule;
        attribute.is_some_and(|name| self.symbols.text(name.symbol) == "push_constant")
    }

    /// The `T` of a global whose type is `Template<T>`, where that name ends in `template`.
    fn argument_of(&self, placed: Placed<'_>, template: &str) -> Option<TypeName> {
        let Base::Named(TypeName { path, arguments: Some(arguments), .. }) = &placed.declaration.base else {
            return None;
        };
        path.bare(self.symbols).filter(|name| name.ends_with(template))?;
        type_argument(Cursor::new(arguments, path.name.at, self.symbols))
    }

    /// The class of a binding that holds a struct: the `own` one, if several do.
    fn bound_as(
        &self,
        body: usize,
        own: Class,
        candidates: &[Candidate<'_>],
        roots: &[Root<'_>],
    ) -> Option<Class> {
        let holds = |class: &Class| {
            let of_class = candidates.iter().zip(roots).filter(|(each, _)| each.class() == Some(*class));
            let loaded = self.index.loaded.iter().filter(|_| *class == Class::Structured);
            self.index.reach(of_class.map(|(_, root)| &root.contents).chain(loaded)).contains(&body)
        };
        [own, Class::Structured, Class::Push, Class::Constant].into_iter().find(holds)
    }

    /// Prefers the reason why a buffer may have gone unseen.
    fn explain_absence(&self, request: &Request, error: Error) -> Error {
        let could_declare = |word: &Token| {
            let word = self.symbols.text(word.symbol);
            word == "cbuffer" || request.wanted().is_some_and(|name| same_name(name, word))
        };
        let unreadable = self.index.unreadable.iter().find(|(_, words)| words.iter().any(could_declare));
        match self.index.doubt.or(unreadable.map(|(cause, _)| *cause)) {
            Some(cause) => cause.clone().and(&error.to_string()),
            None => error,
        }
    }
}
