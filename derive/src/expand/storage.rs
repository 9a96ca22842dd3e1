//! The type that gives `pack()` its room on the stack.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::quote;
use syn::Generics;

use crate::model::Struct;

/// The type, and the items that define it.
pub(super) fn storage(model: &Struct<'_>, generics: &Generics) -> (TokenStream, TokenStream) {
    if model.is_generic() {
        composed(model, generics)
    } else {
        (quote!(__gpu::Registers<{ __gpu::room(__LAYOUT) }>), TokenStream::new())
    }
}

/// Stable Rust cannot compute an array length from a parameter, so this adds up room for each
/// member. It is a struct rather than a tuple so that members' types can stay private.
fn composed(model: &Struct<'_>, generics: &Generics) -> (TokenStream, TokenStream) {
    let ident = model.ident;
    let (impl_generics, type_generics, where_clause) = generics.split_for_impl();
    let members = model.members.iter().map(|field| field.ty);
    let pads = model.all_attributes().filter_map(|each| each.padding.as_ref()).map(|bytes| {
        if model.depends_on_parameters(bytes) { quote!(__gpu::MAX_SIZE) } else { quote!(#bytes) }
    });
    let definition = quote! {
        pub struct __Storage #impl_generics (
            ::core::marker::PhantomData<fn() -> Self>,
            #(<#members as __gpu::GpuField>::Storage,)*
            #(__gpu::Registers<{ #pads }>,)*
        ) #where_clause;
        #[automatically_derived]
        impl #impl_generics ::core::marker::Copy for __Storage #type_generics #where_clause {}
        #[automatically_derived]
        impl #impl_generics ::core::clone::Clone for __Storage #type_generics #where_clause {
            fn clone(&self) -> __Storage #type_generics { *self }
        }
    };
    (quote!(__Storage #type_generics), replace_self(definition, &quote!(#ident #type_generics)))
}

/// `Self` in the user's bounds and types means their struct, not the storage.
fn replace_self(tokens: TokenStream, with: &TokenStream) -> TokenStream {
    let replaced = tokens.into_iter().map(|token| match token {
        TokenTree::Ident(ident) if ident == "Self" => with.clone(),
        TokenTree::Group(group) => {
            let mut replaced = Group::new(group.delimiter(), replace_self(group.stream(), with));
            replaced.set_span(group.span());
            TokenTree::from(replaced).into()
        }
        other => other.into(),
    });
    replaced.collect()
}
