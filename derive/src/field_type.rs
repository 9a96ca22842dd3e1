//! The derive on what is only ever a field: an enum, bitflags, a newtype, a vector or a matrix.

use gpu_constants_hlsl::{Role, check_name};
use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{Attribute, Data, DataEnum, DeriveInput, Fields, Ident, LitStr, Path, Type, parse_quote};

use crate::attributes::{Attributes, KINDS, Place};
use crate::errors::Errors;
use crate::expand::scoped;

pub(crate) fn is_one(input: &DeriveInput) -> bool {
    let says_so = || {
        let attributes = Attributes::parse(&input.attrs, Place::FieldType, "", &mut Errors::default());
        KINDS.iter().any(|kind| attributes.has(kind))
    };
    match &input.data {
        Data::Enum(_) => true,
        Data::Struct(data) => {
            matches!(&data.fields, Fields::Unnamed(fields) if fields.unnamed.len() == 1) || says_so()
        }
        Data::Union(_) => false,
    }
}

pub(crate) fn expand(input: &DeriveInput) -> TokenStream {
    let (mut errors, ident) = (Errors::default(), &input.ident);
    let attributes =
        Attributes::parse(&input.attrs, Place::FieldType, &ident.unraw().to_string(), &mut errors);
    let name = attributes.name.as_ref().map_or_else(|| ident.unraw().to_string(), LitStr::value);
    let (mut generics, is_generic) = (input.generics.clone(), !input.generics.params.is_empty());
    generics.params.insert(input.generics.lifetimes().count(), parse_quote!(__R: __gpu::Rules));

    let mut room = quote!(__gpu::Registers<64>);
    let shape = match &input.data {
        Data::Enum(data) => enumeration(input, data, &name, &mut errors),
        Data::Struct(data) => {
            for field in &data.fields {
                refuse_attributes(&field.attrs, &name, &mut errors);
                let ty = &field.ty;
                generics.make_where_clause().predicates.extend(
                    is_generic.then(|| -> syn::WherePredicate { parse_quote!(#ty: __gpu::Under<__R>) }),
                );
            }
            match (composed(&data.fields, &name, &attributes), data.fields.iter().next().map(|field| &field.ty)) {
                (Some(shape), _) => shape,
                (None, ty) => ty.and_then(flags_trait).map_or_else(
                    || {
                        room = if is_generic {
                            quote!(<#ty as __gpu::Under<__R>>::Room)
                        } else {
                            quote!(__gpu::Registers<{ __gpu::shape_room(__SHAPE) }>)
                        };
                        let sizes = quote!([::core::mem::size_of::<Self>(), ::core::mem::size_of::<#ty>()]);
                        quote_spanned!(ident.span()=> __gpu::custom::transparent(#name, __gpu::Probe::<#ty, __R>::SHAPE, #sizes))
                    },
                    |flags| bitflags(ident, &flags, &name),
                ),
            }
        }
        Data::Union(_) => unreachable!("`is_one` leaves these"),
    };
    if attributes.has("row_vectors") | attributes.has("column_vectors")
        && !(attributes.has("rows") | attributes.has("columns"))
    {
        errors.at(
            ident,
            format!(
                "`{name}` has a vector convention, but is no matrix. Add `#[gpu(rows)]` or `#[gpu(columns)]`"
            ),
        );
    }
    // After an error, a shape that keeps its uses from adding more.
    let shape =
        if errors.is_empty() { shape } else { quote!(<::core::primitive::u32 as __gpu::Under<__R>>::SHAPE) };
    let ((impl_generics, _, where_clause), (_, type_generics, _)) =
        (generics.split_for_impl(), input.generics.split_for_impl());
    let check = (!is_generic).then(
        || quote!(const __SHAPE: &__gpu::Shape = <#ident as __gpu::Under<__gpu::layouts::Cbuffer>>::SHAPE;),
    );
    let items = quote! {
        #errors
        #[automatically_derived]
        unsafe impl #impl_generics __gpu::Under<__R> for #ident #type_generics #where_clause {
            const SHAPE: &'static __gpu::Shape = #shape;
            type Room = #room;
        }
        #check
    };
    scoped(&attributes, [&attributes], &items)
}

/// A vector or a matrix, if the attributes ask for one.
fn composed(fields: &Fields, name: &str, attributes: &Attributes) -> Option<TokenStream> {
    let each = fields.iter().zip(fields.members()).map(|(field, member)| {
        let ty = &field.ty;
        quote!((__gpu::Probe::<#ty, __R>::SHAPE, ::core::mem::offset_of!(Self, #member)))
    });
    let convention = match (attributes.has("row_vectors"), attributes.has("column_vectors")) {
        (true, _) => quote!(Some(__gpu::Convention::RowVectors)),
        (_, true) => quote!(Some(__gpu::Convention::ColumnVectors)),
        _ => quote!(None),
    };
    let order = match KINDS.into_iter().find(|kind| attributes.has(kind))? {
        "vector" => return Some(quote!(&__gpu::custom::vector(#name, &[#(#each),*]))),
        "rows" => format_ident!("RowMajor"),
        _ => format_ident!("ColumnMajor"),
    };
    Some(
        quote!(&__gpu::custom::matrix(#name, &[#(#each),*], __gpu::Order::#order, ::core::option::Option::#convention)),
    )
}

fn enumeration(input: &DeriveInput, data: &DataEnum, name: &str, errors: &mut Errors) -> TokenStream {
    let reprs = input.attrs.iter().filter(|attribute| attribute.path().is_ident("repr"));
    let bits =
        reprs.filter_map(|repr| repr.parse_args::<Ident>().ok()).find(|bits| bits == "u32" || bits == "i32");
    if bits.is_none() || data.variants.iter().any(|variant| !matches!(variant.fields, Fields::Unit)) {
        errors.at(&input.ident, format!("`{name}` reaches the shader as one integer, so it needs `#[repr(u32)]` or `#[repr(i32)]`, and variants with no fields"));
    }
    let values = data.variants.iter().map(|variant| {
        refuse_attributes(&variant.attrs, name, errors);
        let (ident, label) = (&variant.ident, variant.ident.unraw().to_string());
        if let Err(fault) = check_name(&format!("{name}_{label}"), Role::Global) {
            errors.at(
                ident,
                format!("`{name}::{label}` cannot be declared: `{name}_{label}` {fault}. Rename it"),
            );
        }
        quote!((#label, Self::#ident as ::core::primitive::u32))
    });
    let values: Vec<TokenStream> = values.collect();
    described(&input.ident, name, &quote!(::core::primitive::#bits), false, &quote!([#(#values),*]))
}

/// `bitflags::Flags`, if this is the field that `bitflags!` gives a struct.
fn flags_trait(ty: &Type) -> Option<Path> {
    let Type::Path(ty) = ty else { return None };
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

fn bitflags(ident: &Ident, flags: &Path, name: &str) -> TokenStream {
    let values = quote!(const {
        const FLAGS: usize = <#ident as #flags>::FLAGS.len();
        let (mut values, mut index) = ([("", 0); FLAGS], 0);
        while index < FLAGS {
            let flag = &<#ident as #flags>::FLAGS[index];
            values[index] = (flag.name(), flag.value().bits() as ::core::primitive::u32);
            index += 1;
        }
        values
    });
    described(ident, name, &quote!(<#ident as #flags>::Bits), true, &values)
}

fn described(
    ident: &Ident,
    name: &str,
    bits: &TokenStream,
    is_flags: bool,
    values: &TokenStream,
) -> TokenStream {
    let (bits, size) = (quote!(__gpu::Probe::<#bits, __R>::SHAPE), quote!(::core::mem::size_of::<Self>()));
    let enumeration =
        quote_spanned!(ident.span()=> __gpu::custom::enumeration(#name, #bits, #size, #is_flags, &#values));
    quote!(&__gpu::Shape::Enumeration(&#enumeration))
}

fn refuse_attributes(attributes: &[Attribute], name: &str, errors: &mut Errors) {
    let is_ours = |attribute: &&Attribute| {
        ["gpu", "row_major", "column_major"].iter().any(|own| attribute.path().is_ident(own))
    };
    for attribute in attributes.iter().filter(is_ours) {
        errors.at(attribute, format!("`{name}` is only a field's type, so its parts take no attribute. Put this on the field that holds it"));
    }
}
