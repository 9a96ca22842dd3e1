//! Reads `matches = "path"` and `matches("path", key = value, …)`.

use gpu_constants_hlsl::read::{Request, Value};
use syn::ext::IdentExt;
use syn::meta::ParseNestedMeta;
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::{Ident, LitBool, LitStr, Token, bracketed, parenthesized, token};

use super::Matches;

const USAGE: &str = r#"`matches` needs a path; write `#[gpu(matches = "shaders/view.hlsl")]`, or with settings `#[gpu(matches("shaders/view.hlsl", defines = ["SKINNED"]))]`"#;

pub(crate) fn parse(meta: &ParseNestedMeta<'_>) -> syn::Result<Matches> {
    let usage = |_| syn::Error::new_spanned(&meta.path, USAGE);
    if !meta.input.peek(token::Paren) {
        return meta.value().and_then(path).map_err(usage);
    }
    let inside;
    parenthesized!(inside in meta.input);
    let parsed = path(&inside).map_err(usage).and_then(|matches| settings(&inside, matches));
    // Tokens that are left over would be reported in place of the error.
    inside.parse::<proc_macro2::TokenStream>()?;
    parsed
}

fn path(input: ParseStream<'_>) -> syn::Result<Matches> {
    let path: LitStr = input.parse()?;
    Ok(Matches { request: Request { path: path.value().into(), ..Request::default() }, span: path.span() })
}

fn settings(input: ParseStream<'_>, mut matches: Matches) -> syn::Result<Matches> {
    let mut seen = Vec::new();
    while !input.is_empty() && input.parse::<Token![,]>().map(|_| !input.is_empty())? {
        let key = Ident::parse_any(input)?;
        if seen.contains(&key) {
            return Err(syn::Error::new_spanned(&key, format!("`{key}` is given twice; remove one")));
        }
        let value = input.parse::<Token![=]>().and_then(|_| value(input)).unwrap_or(Value::Other);
        matches.request.set(&key.to_string(), value).map_err(|error| syn::Error::new_spanned(&key, error))?;
        seen.push(key);
    }
    Ok(matches)
}

fn value(input: ParseStream<'_>) -> syn::Result<Value> {
    if input.peek(LitBool) {
        Ok(Value::Flag(input.parse::<LitBool>()?.value))
    } else if input.peek(token::Bracket) {
        let items;
        bracketed!(items in input);
        let texts =
            syn::parse::Parser::parse2(Punctuated::<LitStr, Token![,]>::parse_terminated, items.parse()?)?;
        Ok(Value::List(texts.iter().map(LitStr::value).collect()))
    } else {
        Ok(Value::Text(input.parse::<LitStr>()?.value()))
    }
}
