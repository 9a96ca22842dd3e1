//! `#[gpu(matches = "…")]`: reads the shader, and hands its declarations to the runtime to compare.

mod reader;
mod syntax;

use gpu_constants_hlsl::read::{self, Request};
use gpu_constants_hlsl::{Reading, encode};
use proc_macro2::{Literal, Span, TokenStream};
use quote::{format_ident, quote};

pub(crate) use self::syntax::parse;
use crate::build_script;
use crate::model::Struct;

/// One `matches` attribute.
pub(crate) struct Matches {
    request: Request,
    /// Of the path.
    span: Span,
}

/// One builder call for each reading of each attribute. It adds to a copy of `layout` any difference from the shader.
pub(crate) fn comparisons(model: &Struct<'_>, layout: &TokenStream) -> Vec<TokenStream> {
    // The crate's own build checks a struct that build.rs mounts, and the shader may include a header
    // that the script has yet to write.
    if build_script::is_being_compiled() {
        return Vec::new();
    }
    // An empty struct that names no layout is told which one to name.
    let kind =
        (model.attributes.has("layout") || !model.members.is_empty()).then_some(model.attributes.layout);
    let checks = model.attributes.matches.iter().flat_map(|Matches { request, span }| {
        let request = Request { name: Some(model.hlsl_name.clone()), layout: kind, ..request.clone() };
        let (buffers, mut files) = reader::read(&request);
        let checks = match buffers {
            Ok(buffers) => buffers.iter().map(|buffer| comparison(layout, buffer, &request)).collect(),
            Err(cause) => {
                let message = format!("`{}` cannot be checked: {cause}", model.rust_name);
                vec![syn::Error::new(*span, message).into_compile_error()]
            }
        };
        checks.into_iter().map(move |check| {
            // This is how Cargo learns to rerun the check.
            let files = files.drain(..).map(|file| file.to_string_lossy().into_owned());
            quote!(.with_fault(&const { #(let _ = ::core::include_bytes!(#files);)* #check }))
        })
    });
    checks.collect()
}

fn comparison(layout: &TokenStream, buffer: &read::Buffer, request: &Request) -> TokenStream {
    let Reading { layout: kind, form, has_fxc_quirks, stride: _ } = buffer.reading;
    let (title, attribute) = (&buffer.title, request.attribute(kind));
    let (kind, form) = (format_ident!("{}", format!("{kind:?}")), format_ident!("{}", format!("{form:?}")));
    let reading = quote!(__gpu::drift::Reading {
        layout: __gpu::LayoutKind::#kind,
        form: __gpu::drift::Form::#form,
        has_fxc_quirks: #has_fxc_quirks,
        stride: ::core::option::Option::None,
    });
    let structs = buffer.structs.iter().map(structure);
    let members = buffer.structs.iter().flat_map(|each| &each.members);
    let labels: String = members.flat_map(|member| [&member.rust_name, "\0", &member.place, "\0"]).collect();
    quote!(__gpu::drift::fault(#layout, #reading, #title, #attribute, #labels, &mut [#(#structs),*]))
}

fn structure(read::Struct { name, rust_name, members }: &read::Struct) -> TokenStream {
    let (mut bytes, mut numbers) = (Vec::new(), Vec::new());
    for member in members {
        encode(&member.facts, &member.lengths, &mut bytes, &mut numbers);
    }
    let (names, bytes) = (members.iter().map(|member| &member.name), Literal::byte_string(&bytes));
    quote!(__gpu::drift::Struct::new(#name, #rust_name, &mut __gpu::drift::members([#(#names),*], #bytes, &[#(#numbers),*])))
}
