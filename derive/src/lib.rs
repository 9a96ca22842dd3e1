//! The derive macro of `gpu-constants`. Depend on that crate, which re-exports and documents it.
//!
//! Tokens in, tokens out: `attributes` -> `model` -> `validate` -> `expand`. No layout rule is
//! known here, since a macro cannot resolve types.

#![forbid(unsafe_code)]

mod attributes;
mod build_script;
mod errors;
mod expand;
mod field_type;
mod generics;
#[cfg_attr(not(feature = "matches"), path = "matches/disabled.rs")]
mod matches;
mod model;
mod rename;
mod unsupported;
mod validate;

use proc_macro::TokenStream;

/// Implements `GpuConstants` for a struct with named fields, or `GpuField` for a type that is only a field.
#[proc_macro_derive(GpuConstants, attributes(gpu, row_major, column_major))]
pub fn derive_gpu_constants(input: TokenStream) -> TokenStream {
    let input = syn::parse_macro_input!(input as syn::DeriveInput);
    if field_type::is_one(&input) {
        return field_type::expand(&input).into();
    }
    let mut errors = errors::Errors::default();
    let model = model::Struct::new(&input, &mut errors);
    validate::validate(&model, &mut errors);
    if errors.is_empty() {
        expand::implementation(&model).into()
    } else {
        expand::stub(&model, &errors).into()
    }
}
