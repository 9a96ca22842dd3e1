//! Enums and flags: one integer whose values have names.

use gpu_constants_hlsl::{Role, check_name};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{DataEnum, DeriveInput, Fields, Ident, LitStr, Path, Type, parse_quote};

use crate::attributes::{Attributes, Place};
use crate::errors::Errors;

pub(super) fn enumeration(
    input: &DeriveInput,
    data: &DataEnum,
    name: &str,
    errors: &mut Errors,
) -> TokenStream {
    let reprs = input.attrs.iter().filter(|attribute| attribute.path().is_ident("repr"));
    let bits =
        reprs.filter_map(|repr| repr.parse_args::<Ident>().ok()).find(|bits| bits == "u32" || bits == "i32");
    if bits.is_none() || data.variants.iter().any(|variant| !matches!(variant.fields, Fields::Unit)) {
        errors.at(&input.ident, format!("`{name}` reaches the shader as one integer, so it needs `#[repr(u32)]` or `#[repr(i32)]`, and variants with no fields"));
    }
    let values = data.variants.iter().map(|variant| {
        let (ident, path) = (&variant.ident, format!("{}::{}", input.ident, variant.ident));
        let attributes = Attributes::parse(&variant.attrs, Place::Variant, &path, errors);
        let label = attributes.name.as_ref().map_or_else(|| ident.unraw().to_string(), LitStr::value);
        if let Err(fault) = check_name(&format!("{name}_{label}"), Role::Global) {
            errors.at(ident, format!("`{path}` cannot be declared: `{name}_{label}` {fault}. Rename it"));
        }
        quote!((#label, Self::#ident as ::core::primitive::u32))
    });
    let values: Vec<TokenStream> = values.collect();
    shape(&input.ident, name, &quote!(::core::primitive::#bits), false, &quote!([#(#values),*]))
}

/// The shape of a struct of one `field`, if `bitflags!` declared it or `#[gpu(flags)]` marks it.
pub(super) fn flags(ident: &Ident, field: &Type, name: &str, attributes: &Attributes) -> Option<TokenStream> {
    let (flags, bits) = match trait_behind(field) {
        Some(flags) => (quote!(#flags), quote!(<#ident as #flags>::Bits)),
        None if attributes.has("flags") => (quote!(::bitflags::Flags), quote!(#field)),
        None => return None,
    };
    let values = quote!(const {
        const FLAGS: ::core::primitive::usize = <#ident as #flags>::FLAGS.len();
        let (mut values, mut index) = ([("", 0); FLAGS], 0);
        while index < FLAGS {
            let flag = &<#ident as #flags>::FLAGS[index];
            values[index] = (flag.name(), flag.value().bits() as ::core::primitive::u32);
            index += 1;
        }
        values
    });
    Some(shape(ident, name, &bits, true, &values))
}

/// `bitflags::Flags`, if this is the field that `bitflags!` gives a struct.
fn trait_behind(field: &Type) -> Option<Path> {
    let Type::Path(ty) = field else { return None };
    let names: Vec<&Ident> = ty.path.segments.iter().map(|segment| &segment.ident).collect();
    match names[..] {
        [library, private, public, internal]
            if private == "__private" && public == "PublicFlags" && internal == "Internal" =>
        {
            Some(parse_quote!(#library::Flags))
        }
        _ => None,
    }
}

fn shape(ident: &Ident, name: &str, bits: &TokenStream, is_flags: bool, values: &TokenStream) -> TokenStream {
    let (bits, size) = (quote!(__gpu::Probe::<#bits, __R>::SHAPE), quote!(::core::mem::size_of::<Self>()));
    let enumeration =
        quote_spanned!(ident.span()=> __gpu::custom::enumeration(#name, #bits, #size, #is_flags, &#values));
    quote!(&__gpu::Shape::Enumeration(&#enumeration))
}
