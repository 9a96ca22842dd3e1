//! From a shader's statements to one buffer. Only what that buffer reaches is given a meaning.

mod bit_fields;
mod constants;
mod globals;
mod index;
mod lookup;
mod members;
mod reach;
mod roots;
mod types;

use std::collections::HashMap;

use self::index::Index;
use super::buffer::{Buffer, Builder};
use super::error::Result;
use super::expression::Integer;
use super::predefined;
use super::preprocess::Unit;
use super::request::Request;
use super::settings::Settings;
use super::token::Symbols;
use crate::{Form, LayoutKind};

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
    form: Form,
) -> Result<Buffer> {
    let index = Index::new(&unit.statements, symbols)?;
    let mut resolver = Resolver {
        index: &index,
        symbols,
        settings,
        builder: Builder::new(&settings.pads, request.layout(), form),
        structs: HashMap::new(),
        open_bodies: 0,
        aliases: HashMap::new(),
        constants: HashMap::new(),
    };
    let (mut title, name) = resolver.root(request, unit.file)?;
    resolver.builder.signs.is_for_vulkan = index.has_vulkan_binding;
    if !request.settings.defines.is_empty() {
        title = format!("{title} with {}", request.settings.defines.join(", "));
    }
    if form == Form::SourceForSpirV && request.layout() != LayoutKind::PushConstants {
        title += " under `dxc -spirv`";
    } else if form == Form::SourceWithDxLayout {
        title += " under `-fvk-use-dx-layout`";
    }
    if predefined::may_be_fxc(settings) {
        resolver.builder.allow_for_fxc();
    }
    Ok(resolver.builder.finish(title, request.name.as_deref().unwrap_or(name)))
}
