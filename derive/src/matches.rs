//! `#[gpu(matches = "…")]`: reads the shader, and hands its declarations to the runtime to compare.

mod reader;
mod syntax;

use gpu_constants_hlsl::encode;
use gpu_constants_hlsl::read::{self, Request};
use proc_macro2::{Literal, Span, TokenStream};
use quote::quote;

pub(crate) use self::syntax::parse;
use crate::build_script;
use crate::model::Struct;

/// One `matches` attribute.
pub(crate) struct Matches {
    request: Request,
    /// Of the path.
    span: Span,
}

/// One builder call for each attribute. It adds to a copy of `layout` any difference from the shader.
pub(crate) fn comparisons(model: &Struct<'_>, layout: &TokenStream) -> Vec<TokenStream> {
    // The crate's own build checks a struct that build.rs mounts, and the shader may include a header
    // that the script has yet to write.
    if build_script::is_being_compiled() {
        return Vec::new();
    }
    let checks = model.attributes.matches.iter().map(|Matches { request, span }| {
        let request = Request { name: Some(model.hlsl_name.clone()), ..request.clone() };
        let (buffer, files) = reader::read(&request);
        let check = match buffer {
            Ok(buffer) => comparison(layout, &buffer, &request),
            Err(cause) => syn::Error::new(*span, format!("`{}` cannot be checked: {cause}", model.rust_name))
                .into_compile_error(),
        };
        // This is how Cargo learns to rerun the check.
        let files = files.iter().map(|file| file.to_string_lossy());
        quote!(.with_fault(&const { #(let _ = ::core::include_bytes!(#files);)* #check }))
    });
    checks.collect()
}

fn comparison(layout: &TokenStream, buffer: &read::Buffer, request: &Request) -> TokenStream {
    let (title, attribute) = (&buffer.title, request.attribute());
    let structs = buffer.structs.iter().map(structure);
    let members = buffer.structs.iter().flat_map(|each| &each.members);
    let labels: String = members.flat_map(|member| [&member.rust_name, "\0", &member.place, "\0"]).collect();
    quote!(__gpu::drift::fault(#layout, #title, #attribute, #labels, &mut [#(#structs),*]))
}

fn structure(read::Struct { name, rust_name, members }: &read::Struct) -> TokenStream {
    let (mut bytes, mut numbers) = (Vec::new(), Vec::new());
    for member in members {
        encode(&member.facts, &member.lengths, &mut bytes, &mut numbers);
    }
    let (names, bytes) = (members.iter().map(|member| &member.name), Literal::byte_string(&bytes));
    quote!(__gpu::drift::Struct::new(#name, #rust_name, &mut __gpu::drift::members([#(#names),*], #bytes, &[#(#numbers),*])))
}
