//! The type that gives `pack()` its room on the stack.

use gpu_constants_hlsl::LayoutKind;
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::quote;
use syn::Expr;

use crate::model::Struct;

pub(super) struct Storage {
    /// For the struct's own packed bytes.
    pub(super) own: TokenStream,
    /// For the struct within a generic one, under layout `__R`.
    pub(super) nested: TokenStream,
    pub(super) definitions: TokenStream,
}

pub(super) fn storage(model: &Struct<'_>) -> Storage {
    if model.is_generic() {
        return composed(model);
    }
    // `webgl` drops the pads that another layout needs room for.
    let with_pads = if model.attributes.layout == LayoutKind::WebGl {
        let ty = model.concrete_type();
        quote!(<#ty as __gpu::Described<__gpu::layouts::Cbuffer>>::DESCRIPTION)
    } else {
        quote!(__LAYOUT)
    };
    let any = quote!(__gpu::Registers<{ __gpu::room_in_any_layout(#with_pads) }>);
    let (own, nested) = if model.attributes.layout == LayoutKind::Cbuffer {
        let nested = quote!(__R::Room<<Self as __gpu::GpuConstants>::Storage, #any>);
        (quote!(__gpu::Registers<{ __gpu::room(__LAYOUT) }>), nested)
    } else {
        (quote!(__gpu::Bytes<{ __gpu::room(__LAYOUT) }, { __LAYOUT.unit() }>), any)
    };
    Storage { own, nested, definitions: TokenStream::new() }
}

/// Stable Rust cannot compute an array length from a parameter, so this adds up room for each
/// member. It is a struct rather than a tuple so that members' types can stay private.
fn composed(model: &Struct<'_>) -> Storage {
    let (ident, generics) = (model.ident, model.generics_under_any_layout());
    let (impl_generics, type_generics, where_clause) = generics.split_for_impl();
    let room = |bytes: &Expr| {
        if model.depends_on_parameters(bytes) { quote!(__gpu::MAX_SIZE) } else { quote!(#bytes) }
    };
    let members = model.members.iter().map(|field| field.ty);
    let pads = model.all_attributes().filter_map(|each| each.padding.as_ref()).map(room);
    let definition = quote! {
        pub struct __Storage #impl_generics (
            ::core::marker::PhantomData<fn(__R) -> Self>,
            #(<#members as __gpu::Under<__R>>::Room,)*
            #(__gpu::Registers<{ #pads }>,)*
        ) #where_clause;
        #[automatically_derived]
        impl #impl_generics ::core::marker::Copy for __Storage #type_generics #where_clause {}
        #[automatically_derived]
        impl #impl_generics ::core::clone::Clone for __Storage #type_generics #where_clause {
            fn clone(&self) -> __Storage #type_generics { *self }
        }
    };
    let (nested, own_layout, (_, own_generics, _)) =
        (quote!(__Storage #type_generics), model.own_layout(), model.generics.split_for_impl());
    let own = if model.attributes.layout == LayoutKind::PushConstants {
        // Their alignments can exceed a register, but their limit is small.
        let limit =
            model.attributes.max_size.as_ref().map_or_else(|| quote!(__gpu::PUSH_CONSTANT_BYTES), room);
        quote!([__gpu::Registers<{ #limit }>; 1])
    } else {
        replace(nested.clone(), "__R", &quote!(__gpu::layouts::#own_layout))
    };
    // `Self` in the user's bounds and types means their struct, not the storage.
    Storage { own, nested, definitions: replace(definition, "Self", &quote!(#ident #own_generics)) }
}

fn replace(tokens: TokenStream, name: &str, with: &TokenStream) -> TokenStream {
    let replaced = tokens.into_iter().map(|token| match token {
        TokenTree::Ident(ident) if ident == name => with.clone(),
        TokenTree::Group(group) => {
            let mut replaced = Group::new(group.delimiter(), replace(group.stream(), name, with));
            replaced.set_span(group.span());
            TokenTree::from(replaced).into()
        }
        other => other.into(),
    });
    replaced.collect()
}
