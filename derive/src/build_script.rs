//! Links a struct that build.rs compiles to the same struct in the crate.
//!
//! In build.rs the struct carries its origin, and `Header` hands its fingerprint to the crate's
//! build in an environment variable. Where that variable is set, the crate's copy is checked
//! against it. Every other struct expands to none of this, and so holds no line number that an
//! edit above it would change.

use std::env;
use std::path::Path;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use crate::model::Struct;

pub(crate) fn is_being_compiled() -> bool {
    env::var("CARGO_CRATE_NAME").is_ok_and(|name| name.starts_with("build_script_"))
}

/// The builder call that stores the origin, if build.rs is being compiled.
pub(crate) fn record(model: &Struct<'_>) -> Option<TokenStream> {
    is_being_compiled().then(|| {
        let origin = origin(model);
        quote!(.in_build_script(&#origin))
    })
}

/// The check, if build.rs wrote a struct of this name to a header.
pub(crate) fn check(model: &Struct<'_>, layout: &TokenStream) -> Option<TokenStream> {
    let variable = variable(model);
    env::var_os(&variable)?;
    let origin = origin(model);
    Some(quote_spanned!(model.ident.span()=>
        __gpu::check::same_as_build_script(#layout, &#origin, ::core::env!(#variable))
    ))
}

/// Upper case, because Windows ignores the case of variables.
fn variable(model: &Struct<'_>) -> String {
    format!("GPU_CONSTANTS_SEEN_{}", model.rust_name.to_uppercase())
}

fn origin(model: &Struct<'_>) -> TokenStream {
    let variable = variable(model);
    let span = model.ident.span().unwrap();
    // `#[path]` and `mod` can reach one file by different spellings.
    let path = span.local_file().and_then(|path| path.canonicalize().ok());
    let path = path.unwrap_or_else(|| span.file().into());
    let mut stems = path.ancestors().filter_map(Path::file_stem);
    let file_module = stems.find(|stem| *stem != "mod").unwrap_or_default().to_string_lossy();
    let file = path.to_string_lossy();
    let line = span.line();
    quote!(__gpu::Origin {
        variable: #variable,
        file: #file,
        file_module: #file_module,
        line: #line,
        module: ::core::module_path!(),
    })
}
