//! What a request could mean in a shader's text: blocks, `ConstantBuffer`s and plain structs.

use super::Resolver;
use super::index::{Body, Meaning, Placed, Site};
use crate::read::choice::{Binding, Candidate, choose};
use crate::read::cursor::Cursor;
use crate::read::error::{Error, Result};
use crate::read::request::Request;
use crate::read::syntax::{Base, TypeName, type_name};
use crate::read::token::{Symbol, Token};
use crate::same_name;

struct Root<'a> {
    contents: Contents,
    /// The first doubt that came before it.
    doubt: Option<&'a Error>,
    other_rule: Option<Token>,
}

enum Contents {
    Body(usize),
    /// The argument of `ConstantBuffer`.
    Named(TypeName, Site),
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
            return Err(self.other_rule(attribute));
        }
        match &root.contents {
            Contents::Body(body) => self.structure(*body, 0)?,
            Contents::Named(name, site) => self.named_struct(name, *site, 0)?,
        };
        if candidate.binding == Binding::None && request.buffer.is_none() {
            self.require_no_other_use(candidate.name)?;
        }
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
                let name = match (self.argument_of(placed, "ConstantBuffer"), &placed.declaration.base) {
                    (Some(argument), _) => argument,
                    (None, Base::Named(name)) if attributes.other_rule.is_some() => name.clone(),
                    _ => break,
                };
                let entry = index.lookup(&name.path, placed.site).first().copied();
                let contents = entry.map_or(all.len(), |entry| usize::MAX - entry);
                let candidate = Candidate {
                    binding: Binding::Variable(symbols.text(declarator.name.symbol)),
                    register: declarator.register.or(attributes.binding),
                    is_local: declarator.name.at.file == file,
                    ..candidate(name.path.name, placed.site.scope, contents)
                };
                all.push((
                    candidate,
                    Root {
                        contents: Contents::Named(name, placed.site),
                        doubt,
                        other_rule: attributes.other_rule,
                    },
                ));
            }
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

    /// The `T` of a global whose type is `Template<T>`, where that name ends in `template`.
    fn argument_of(&self, placed: Placed<'_>, template: &str) -> Option<TypeName> {
        let Base::Named(TypeName { path, arguments: Some(arguments), .. }) = &placed.declaration.base else {
            return None;
        };
        path.bare(self.symbols).filter(|name| name.ends_with(template))?;
        let mut cursor = Cursor::new(arguments, path.name.at, self.symbols);
        let _ = cursor.eat_word("const") | cursor.eat_word("struct");
        type_name(&mut cursor).ok()
    }

    /// A struct that no constant buffer binds here may be meant for another rule.
    fn require_no_other_use(&self, name: &str) -> Result<()> {
        let is_it = |ty: &TypeName| self.symbols.text(ty.path.name.symbol) == name;
        let mut in_block =
            self.index.bodies.iter().filter(|body| body.block.is_some()).flat_map(Body::members);
        if in_block.any(|member| matches!(&member.declaration.base, Base::Named(ty) if is_it(ty))) {
            return Ok(());
        }
        for &(placed, _) in &self.index.globals {
            if let Some(ty) = self.argument_of(placed, "StructuredBuffer").filter(is_it) {
                return Err(self.refuse(&ty.path, &format!(
                    "is the element of a structured buffer, which is packed by another rule than a constant buffer. If it is in a constant buffer too, say `buffer = \"{name}\"`"
                )));
            }
        }
        Ok(())
    }

    fn other_rule(&self, attribute: Token) -> Error {
        let name = self.symbols.text(attribute.symbol);
        self.symbols.error(attribute.at, format!(
            "Vulkan packs a `{name}` by another rule than a constant buffer. Check the compiled shader with `Shader::compiled`"
        ))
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
