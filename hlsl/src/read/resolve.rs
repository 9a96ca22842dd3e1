//! From a shader's statements to one buffer. Only what that buffer reaches is given a meaning.

mod bit_fields;
mod constants;
mod index;
mod lookup;
mod members;
mod roots;
mod types;

use std::collections::HashMap;

use self::index::Index;
use super::buffer::{Buffer, Builder};
use super::error::Result;
use super::expression::Integer;
use super::preprocess::Unit;
use super::request::Request;
use super::settings::Settings;
use super::token::Symbols;
use crate::Form;

struct Resolver<'a> {
    index: &'a Index<'a>,
    symbols: &'a Symbols,
    settings: &'a Settings,
    builder: Builder<'a>,
    /// For each body that is done, its struct in the builder.
    structs: HashMap<usize, usize>,
    /// How many bodies are being resolved.
    open_bodies: usize,
    /// By entry.
    aliases: HashMap<usize, types::Type>,
    constants: HashMap<usize, Integer>,
}

pub(super) fn resolve(
    unit: &Unit,
    symbols: &Symbols,
    request: &Request,
    settings: &Settings,
) -> Result<Buffer> {
    let index = Index::new(&unit.statements, symbols)?;
    let mut resolver = Resolver {
        index: &index,
        symbols,
        settings,
        builder: Builder::new(&settings.pads),
        structs: HashMap::new(),
        open_bodies: 0,
        aliases: HashMap::new(),
        constants: HashMap::new(),
    };
    let (mut title, name) = resolver.root(request, unit.file)?;
    if !request.settings.defines.is_empty() {
        title = format!("{title} with {}", request.settings.defines.join(", "));
    }
    Ok(resolver.builder.finish(title, Form::Source, request.name.as_deref().unwrap_or(name)))
}
