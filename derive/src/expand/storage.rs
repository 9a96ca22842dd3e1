//! The type that gives `pack()` its room on the stack.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Expr, Generics};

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
    let members = model.members.iter().map(|field| {
        let ty = field.ty;
        if model.depends_on_parameters(ty) {
            quote!(<#ty as __gpu::GpuField>::Storage)
        } else {
            quote!(__gpu::Registers<{ __gpu::room_for(__gpu::Probe::<#ty>::SHAPE) }>)
        }
    });
    let fields = model.members.iter().map(|field| &field.attributes);
    let pads: Vec<&Expr> =
        fields.chain([&model.attributes]).filter_map(|each| each.padding.as_ref()).collect();
    let items = quote! {
        #[doc(hidden)]
        pub struct __Storage #impl_generics (
            ::core::marker::PhantomData<fn() -> #ident #type_generics>,
            #(#members,)*
            #(__gpu::Registers<{ #pads }>,)*
        ) #where_clause;
        #[automatically_derived]
        impl #impl_generics ::core::marker::Copy for __Storage #type_generics #where_clause {}
        #[automatically_derived]
        impl #impl_generics ::core::clone::Clone for __Storage #type_generics #where_clause {
            fn clone(&self) -> Self { *self }
        }
    };
    (quote!(__Storage #type_generics), items)
}
