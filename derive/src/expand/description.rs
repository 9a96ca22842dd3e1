//! The const expression that describes a struct to the runtime, under any layout `__R`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use crate::attributes::Attributes;
use crate::build_script;
use crate::model::{Field, Struct};

pub(super) fn layout(model: &Struct<'_>) -> TokenStream {
    let Struct { rust_name, hlsl_name, attributes, .. } = model;
    let docs = docs(attributes);
    let (own, defaults) = (model.own_layout(), options(&quote!(under(__R::KIND)), attributes));
    let (max_size, register) = (attributes.max_size.iter(), attributes.register.iter());
    let members = model.members.iter().map(member);
    let size = attributes.assertion.iter();
    let pad_to = attributes.padding.iter();
    let zero_copy =
        attributes.has("zero_copy").then(|| quote!(.expect_zero_copy(::core::mem::size_of::<Self>())));
    let skipped = skipped(model);
    let arguments = arguments(model);
    let origin = build_script::record(model);
    quote! {
        &__gpu::Layout::new([__R::KIND, __gpu::LayoutKind::#own], #rust_name, #hlsl_name, #docs, &__gpu::place(#defaults, [#(#members),*]))
            #(.pad_to(#pad_to))* #(.max_size(#max_size))* #(.register(#register))* #(.expect_size(#size))* #skipped #zero_copy #arguments #origin
    }
}

fn member(field: &Field<'_>) -> TokenStream {
    let Field { ident, ty, hlsl_name, attributes, .. } = field;
    let rust_name = ident.unraw().to_string();
    let docs = docs(attributes);
    let options = (flags(attributes).count() > 0).then(|| options(&quote!(NONE), attributes)).into_iter();
    let shape = if attributes.has("packed") { quote!(PACKED) } else { quote!(SHAPE) };
    let pad_before = attributes.padding.iter();
    let offset = attributes.assertion.iter();
    quote! {
        __gpu::Member::new(#rust_name, #hlsl_name, #docs, __gpu::Probe::<#ty, __R>::#shape, ::core::mem::offset_of!(Self, #ident))
            #(.with(#options))* #(.pad_before(#pad_before))* #(.expect_offset(#offset))*
    }
}

fn skipped(model: &Struct<'_>) -> Option<TokenStream> {
    let fields = model.skipped.iter().map(
        |Field { ident, ty, .. }| quote!(__gpu::Skipped::new::<#ty>(::core::mem::offset_of!(Self, #ident))),
    );
    (!model.skipped.is_empty()).then(|| quote!(.skipping(&[#(#fields),*])))
}

/// The attributes that change how a type is read. `Options` has a method named after each.
fn flags(attributes: &Attributes) -> impl Iterator<Item = &'static str> {
    ["row_major", "column_major", "row_vectors", "column_vectors", "array", "packed"]
        .into_iter()
        .filter(|flag| attributes.has(flag))
}

fn options(start: &TokenStream, attributes: &Attributes) -> TokenStream {
    let methods = flags(attributes).map(|flag| format_ident!("{flag}"));
    quote!(__gpu::Options::#start #(.#methods())*)
}

fn docs(attributes: &Attributes) -> TokenStream {
    match attributes.docs.as_slice() {
        [] => quote!(""),
        [line] => quote!(#line),
        lines => quote!(::core::concat!(#(#lines, "\n"),*)),
    }
}

/// What tells one instance of a generic struct from another.
fn arguments(model: &Struct<'_>) -> Option<TokenStream> {
    let types = model.generic_elements();
    let values = model.generics.const_params().map(|param| &param.ident);
    let in_name = model.attributes.name.is_none();
    model.is_generic().then(|| {
        quote!(.instance(#in_name, &[
            #(__gpu::Argument::Type(<#types as __gpu::Under<__gpu::layouts::Cbuffer>>::SHAPE),)*
            #(__gpu::Argument::Value(#values as ::core::primitive::i128),)*
        ]))
    })
}
