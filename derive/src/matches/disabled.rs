//! Stands in for `matches` without its feature.

use proc_macro2::TokenStream;
use syn::meta::ParseNestedMeta;

use crate::model::Struct;

pub(crate) enum Matches {}

pub(crate) fn parse(meta: &ParseNestedMeta<'_>) -> syn::Result<Matches> {
    Err(syn::Error::new_spanned(
        &meta.path,
        "`matches` needs the `matches` feature of gpu-constants; turn it on",
    ))
}

pub(crate) fn comparisons(_: &Struct<'_>, _: &TokenStream) -> Vec<TokenStream> {
    Vec::new()
}
