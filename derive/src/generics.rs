//! What depends on a struct's type and const parameters.

use std::collections::HashSet;

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{GenericParam, Generics, Ident, Type, parse_quote};

use crate::model::{Struct, innermost};

impl Struct<'_> {
    /// Lifetimes do not count: no layout depends on one.
    pub(crate) fn is_generic(&self) -> bool {
        self.generics.params.iter().any(|param| !matches!(param, GenericParam::Lifetime(_)))
    }

    /// The type of a struct that is not generic, in a form that is valid outside any impl.
    pub(crate) fn concrete_type(&self) -> TokenStream {
        let ident = self.ident;
        let lifetimes = self.generics.lifetimes().map(|_| quote!('static));
        quote!(#ident<#(#lifetimes),*>)
    }

    pub(crate) fn depends_on_parameters(&self, tokens: &impl ToTokens) -> bool {
        self.depends_on_types(tokens)
            || mentions(tokens.to_token_stream(), &format_ident!("Self"))
            || self.generics.const_params().any(|param| mentions(tokens.to_token_stream(), &param.ident))
    }

    fn depends_on_types(&self, tokens: &impl ToTokens) -> bool {
        self.generics.type_params().any(|param| mentions(tokens.to_token_stream(), &param.ident))
    }

    /// The members' element types that mention a type parameter, each once.
    pub(crate) fn generic_elements(&self) -> Vec<&Type> {
        let mut seen = HashSet::new();
        self.members
            .iter()
            .map(|field| innermost(field.ty))
            .filter(|ty| self.depends_on_types(ty) && seen.insert(ty.to_token_stream().to_string()))
            .collect()
    }

    /// The struct's generics, with the bounds that the impl needs.
    pub(crate) fn bounded_generics(&self) -> Generics {
        let mut generics = self.generics.clone();
        let predicates = &mut generics.make_where_clause().predicates;
        for ty in self.generic_elements() {
            predicates.push(parse_quote!(#ty: __gpu::GpuField));
        }
        for ty in self.skipped.iter().map(|field| field.ty) {
            if self.is_generic() && self.depends_on_parameters(ty) {
                predicates.push(parse_quote!(#ty: ::core::default::Default));
            }
        }
        generics
    }

    /// The same, for any layout `__R`.
    pub(crate) fn generics_under_any_layout(&self) -> Generics {
        let mut generics = self.bounded_generics();
        generics.params.insert(self.generics.lifetimes().count(), parse_quote!(__R: __gpu::Rules));
        for ty in self.generic_elements() {
            generics.make_where_clause().predicates.push(parse_quote!(#ty: __gpu::Under<__R>));
        }
        generics
    }

    /// The name of the struct's own layout, as a type and as a `LayoutKind`.
    pub(crate) fn own_layout(&self) -> Ident {
        format_ident!("{}", format!("{:?}", self.attributes.layout))
    }
}

fn mentions(tokens: TokenStream, parameter: &Ident) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(ident) => ident == *parameter,
        TokenTree::Group(group) => mentions(group.stream(), parameter),
        _ => false,
    })
}
