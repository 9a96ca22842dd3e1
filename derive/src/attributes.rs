//! Reads `#[gpu(...)]`, `#[row_major]`, `#[column_major]`, doc comments and lint levels.

use gpu_constants_hlsl::{CHOICE_KEYS, LayoutKind, SETTING_KEYS};
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::meta::ParseNestedMeta;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, LitStr, Meta, Path, Token};

use crate::errors::Errors;
use crate::matches::{self, Matches};
use crate::rename::RenameRule;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Struct,
    Field,
    /// An enum, a newtype, a vector or a matrix.
    FieldType,
    Variant,
}

impl Place {
    fn noun(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Field => "field",
            Self::FieldType => "field's type",
            Self::Variant => "variant",
        }
    }

    fn other(self) -> Self {
        match self {
            Self::Struct | Self::FieldType | Self::Variant => Self::Field,
            Self::Field => Self::Struct,
        }
    }

    /// What `#[gpu(...)]` takes here.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Struct => &[
                "layout",
                "matches",
                "size",
                "pad_to",
                "zero_copy",
                "name",
                "rename_all",
                "row_vectors",
                "column_vectors",
                "max_size",
                "register",
                "crate",
            ],
            Self::FieldType => {
                &["vector", "rows", "columns", "flags", "row_vectors", "column_vectors", "name", "crate"]
            }
            Self::Variant => &["name"],
            Self::Field => {
                &["offset", "pad_before", "array", "packed", "name", "skip", "row_vectors", "column_vectors"]
            }
        }
    }
}

const ORDERS: [&str; 2] = ["row_major", "column_major"];
/// What a struct is, if not a buffer.
pub(crate) const KINDS: [&str; 4] = ["vector", "rows", "columns", "flags"];
const CONVENTIONS: [&str; 2] = ["row_vectors", "column_vectors"];

#[derive(Default)]
pub(crate) struct Attributes {
    pub(crate) docs: Vec<Expr>,
    /// What the user allows here has to be allowed in the generated code, which repeats their names.
    pub(crate) allowed_lints: Vec<TokenStream>,
    pub(crate) name: Option<LitStr>,
    pub(crate) rename_all: Option<RenameRule>,
    pub(crate) crate_path: Option<Path>,
    /// `offset` on a field, `size` on a struct.
    pub(crate) assertion: Option<Expr>,
    /// `pad_before` on a field, `pad_to` on a struct.
    pub(crate) padding: Option<Expr>,
    pub(crate) layout: LayoutKind,
    pub(crate) max_size: Option<Expr>,
    pub(crate) register: Option<Expr>,
    pub(crate) matches: Vec<Matches>,
    /// Every attribute seen, in order. Flags are kept nowhere else.
    seen: Vec<String>,
}

impl Attributes {
    pub(crate) fn parse(attributes: &[Attribute], place: Place, owner: &str, errors: &mut Errors) -> Self {
        let mut parsed = Self::default();
        for attribute in attributes {
            let path = attribute.path();
            if path.is_ident("gpu") {
                let malformed = attribute.parse_nested_meta(|meta| {
                    errors.about(
                        owner,
                        parsed.read_key(&meta, place).inspect_err(|_| skip_to_comma(meta.input)),
                    );
                    Ok(())
                });
                errors.about(owner, malformed);
            } else if ORDERS.iter().any(|order| path.is_ident(order)) {
                errors.about(owner, parsed.read_order(&attribute.meta, place));
            } else if let Meta::NameValue(doc) = &attribute.meta
                && path.is_ident("doc")
            {
                parsed.docs.push(doc.value.clone());
            } else if path.is_ident("deprecated") {
                parsed.allowed_lints.push(quote!(deprecated));
            } else if let Meta::List(lints) = &attribute.meta
                && (path.is_ident("allow") || path.is_ident("expect"))
            {
                parsed.allowed_lints.push(lints.tokens.clone());
            }
        }
        parsed
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.seen.iter().any(|seen| seen == key)
    }

    fn read_order(&mut self, meta: &Meta, place: Place) -> syn::Result<()> {
        let key = self.note(meta.path())?;
        match meta {
            _ if matches!(place, Place::FieldType | Place::Variant) => Err(error(
                meta.path(),
                format!(
                    "`{key}` is how a field is stored on the GPU, so put it on the field. `#[gpu(rows)]` or `#[gpu(columns)]` says what this type holds"
                ),
            )),
            Meta::Path(_) => Ok(()),
            _ => Err(error(meta.path(), format!("`{key}` takes no value; write `#[{key}]`"))),
        }
    }

    fn read_key(&mut self, meta: &ParseNestedMeta<'_>, place: Place) -> syn::Result<()> {
        let key = meta.path.to_token_stream().to_string();
        if !place.keys().contains(&key.as_str()) {
            return Err(error(&meta.path, misplaced(&key, place)));
        }
        // The one that may be repeated.
        if key == "matches" {
            return matches::parse(meta).map(|parsed| self.matches.push(parsed));
        }
        self.note(&meta.path)?;
        match key.as_str() {
            "offset" | "size" => self.assertion = Some(value(meta, &key, "16")?),
            "pad_before" | "pad_to" => self.padding = Some(value(meta, &key, "16")?),
            "layout" => self.layout = layout(&value(meta, &key, "\"structured\"")?)?,
            "max_size" => self.max_size = Some(value(meta, &key, "256")?),
            "register" => self.register = Some(value(meta, &key, "4")?),
            "name" => self.name = Some(value(meta, &key, "\"Name\"")?),
            "rename_all" => {
                self.rename_all = Some(RenameRule::parse(&value(meta, &key, "\"camelCase\"")?)?);
            }
            "crate" => {
                self.crate_path = Some(if meta.input.peek2(LitStr) {
                    value::<LitStr>(meta, &key, "path")?.parse()?
                } else {
                    value(meta, &key, "path")?
                });
            }
            _ if meta.input.is_empty() || meta.input.peek(Token![,]) => {}
            _ => return Err(error(&meta.path, format!("`{key}` takes no value; write `#[gpu({key})]`"))),
        }
        Ok(())
    }

    /// Records an attribute, unless it repeats or contradicts an earlier one.
    fn note(&mut self, path: &Path) -> syn::Result<String> {
        let key = path.to_token_stream().to_string();
        if self.has(&key) {
            return Err(error(path, format!("`{key}` is given twice; remove one")));
        }
        if let Some(earlier) = self.seen.iter().find(|earlier| conflict(earlier, &key)) {
            return Err(error(path, format!("`{key}` conflicts with `{earlier}`; remove one")));
        }
        self.seen.push(key.clone());
        Ok(key)
    }
}

fn layout(name: &LitStr) -> syn::Result<LayoutKind> {
    LayoutKind::ALL.into_iter().find(|kind| kind.name() == name.value()).ok_or_else(|| {
        let names = LayoutKind::ALL.map(LayoutKind::name).join("`, `");
        syn::Error::new_spanned(name, format!("unknown layout `{}`; use one of `{names}`", name.value()))
    })
}

/// Passes over what is left of a faulty key, so that the next one is still read.
fn skip_to_comma(input: ParseStream<'_>) {
    while !input.peek(Token![,]) && input.parse::<TokenTree>().is_ok() {}
}

fn conflict(first: &str, second: &str) -> bool {
    first == "skip"
        || second == "skip"
        || [&ORDERS[..], &CONVENTIONS, &KINDS, &["array", "packed"]]
            .iter()
            .any(|pair| pair.contains(&first) && pair.contains(&second))
}

fn misplaced(key: &str, place: Place) -> String {
    let (here, there) = (place.noun(), place.other().noun());
    if ORDERS.contains(&key) {
        format!("`{key}` is an attribute of its own; write `#[{key}]`")
    } else if place == Place::Struct && (CHOICE_KEYS.contains(&key) || SETTING_KEYS.contains(&key)) {
        format!("`{key}` belongs to one shader; write `#[gpu(matches(\"path\", {key} = …))]`")
    } else if place.other().keys().contains(&key) {
        format!("`{key}` applies to a {there}, not to a {here}; move it there")
    } else {
        format!("unknown attribute `{key}`; on a {here}, `gpu` takes `{}`", place.keys().join("`, `"))
    }
}

fn value<T: Parse>(meta: &ParseNestedMeta<'_>, key: &str, example: &str) -> syn::Result<T> {
    let message = || format!("`{key}` needs a value; write `#[gpu({key} = {example})]`");
    meta.value().and_then(syn::parse::ParseBuffer::parse).map_err(|_| error(&meta.path, message()))
}

fn error(path: &Path, message: String) -> syn::Error {
    syn::Error::new_spanned(path, message)
}
