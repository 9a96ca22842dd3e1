//! `#[gpu(matches = "…")]`: reads the shader, and hands its declarations to the runtime to compare.

mod reader;
mod syntax;

use gpu_constants_hlsl::read::{self, Request};
use gpu_constants_hlsl::{Element, Facts};
use proc_macro2::{Literal, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};

pub(crate) use self::syntax::parse;
use crate::build_script;
use crate::model::Struct;

/// One `matches` attribute.
pub(crate) struct Matches {
    request: Request,
    /// Of the path.
    span: Span,
}

/// One block for each attribute, to be evaluated at compile time.
pub(crate) fn checks(model: &Struct<'_>, layout: &TokenStream) -> Vec<TokenStream> {
    // The crate's own build checks a struct that build.rs mounts, and the shader may include a header
    // that the script has yet to write.
    if build_script::is_being_compiled() {
        return Vec::new();
    }
    let checks = model.attributes.matches.iter().map(|Matches { request, span }| {
        let request = Request { name: Some(model.hlsl_name.clone()), ..request.clone() };
        let (buffer, files) = reader::read(&request);
        let check = match buffer {
            Ok(buffer) => comparison(model, layout, &buffer, &request),
            Err(cause) => syn::Error::new(*span, format!("`{}` cannot be checked: {cause}", model.rust_name))
                .into_compile_error(),
        };
        // This is how Cargo learns to rerun the check.
        let files = files.iter().map(|file| file.to_string_lossy());
        quote!({ #(let _ = ::core::include_bytes!(#files);)* #check })
    });
    checks.collect()
}

/// The error is raised in an arm that has the span of the field at fault.
fn comparison(
    model: &Struct<'_>,
    layout: &TokenStream,
    buffer: &read::Buffer,
    request: &Request,
) -> TokenStream {
    let (title, attribute) = (&buffer.title, request.attribute());
    let structs = buffer.structs.iter().map(|read::Struct { name, rust_name, members }| {
        let (plain, others) =
            (members.iter().map(member), members.iter().enumerate().filter_map(particulars));
        quote!(__drift::Struct::new(#name, #rust_name, &mut __drift::members([#(#plain),*], &[#(#others),*])))
    });
    let verdict = quote!(__verdict);
    let arms = model.members.iter().enumerate().map(|(index, field)| {
        let index = Literal::usize_unsuffixed(index);
        quote_spanned!(field.ident.span()=> #index => __drift::raise(#verdict),)
    });
    let otherwise = quote_spanned!(model.ident.span()=> _ => __drift::raise(#verdict),);
    quote! {
        use __gpu::drift as __drift;
        if let ::core::option::Option::Some(#verdict) = &__drift::verdict(
            #layout,
            #title, #attribute, &mut [#(#structs),*],
        ) {
            match #verdict.field { #(#arms)* #otherwise }
        }
    }
}

fn member(read::Member { name, rust_name, place, facts, .. }: &read::Member) -> TokenStream {
    let element = element(facts.element);
    quote!((#name, #rust_name, #place, #element))
}

/// What `member` leaves out, for the few members that have any.
fn particulars((index, read::Member { lengths, facts, .. }): (usize, &read::Member)) -> Option<TokenStream> {
    let Facts { or_scalar, order_by_flag, twin, offset, vulkan_offset, .. } = *facts;
    (!lengths.is_empty() || *facts != Facts::of(facts.element)).then(|| {
        let (or_scalar, twin) =
            (or_scalar.map(|scalar| variant("Scalar", scalar)).into_iter(), variant("Twin", twin));
        let (element, offset, vulkan_offset) = (element(facts.element), offset.iter(), vulkan_offset.iter());
        quote!((#index, &[#(#lengths),*], __drift::Facts {
            #(or_scalar: ::core::option::Option::Some(#or_scalar),)*
            #(offset: ::core::option::Option::Some(#offset),)*
            #(vulkan_offset: ::core::option::Option::Some(#vulkan_offset),)*
            order_by_flag: #order_by_flag,
            twin: #twin,
            ..__drift::Facts::of(#element)
        }))
    })
}

fn element(element: Element) -> TokenStream {
    match element {
        Element::Vector(scalar, len) => {
            let scalar = variant("Scalar", scalar);
            quote!(__drift::Element::Vector(#scalar, #len))
        }
        Element::Matrix(scalar, rows, columns, order) => {
            let (scalar, order) = (variant("Scalar", scalar), variant("Order", order));
            quote!(__drift::Element::Matrix(#scalar, #rows, #columns, #order))
        }
        Element::Struct(index) => quote!(__drift::Element::Struct(#index)),
    }
}

fn variant(enumeration: &str, value: impl std::fmt::Debug) -> TokenStream {
    let (enumeration, value) = (format_ident!("{enumeration}"), format_ident!("{}", format!("{value:?}")));
    quote!(__drift::#enumeration::#value)
}
