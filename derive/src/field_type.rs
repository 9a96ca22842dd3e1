//! The derive on what is only ever a field: an enum, bitflags, a newtype, a vector or a matrix.

use gpu_constants_hlsl::{Role, check_name};
use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{
    Attribute, Data, DataEnum, DeriveInput, Field, Fields, Generics, Ident, LitStr, Path, Type, parse_quote,
};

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
    let rust_name = ident.unraw().to_string();
    let attributes = Attributes::parse(&input.attrs, Place::FieldType, &rust_name, &mut errors);
    let name = attributes.name.as_ref().map_or(rust_name, LitStr::value);
    let has_any = |keys: [&str; 2]| keys.iter().any(|key| attributes.has(key));
    if has_any(["row_vectors", "column_vectors"]) && !has_any(["rows", "columns"]) {
        let way_out = "Add `#[gpu(rows)]` or `#[gpu(columns)]`";
        errors.at(ident, format!("`{name}` has a vector convention, but is no matrix. {way_out}"));
    }
    let Description { mut shape, room } = match &input.data {
        Data::Enum(data) => Description::small(enumeration(input, data, &name, &mut errors)),
        Data::Struct(data) => structure(input, &data.fields, &name, &attributes, &mut errors),
        Data::Union(_) => unreachable!("`is_one` leaves these"),
    };
    if !errors.is_empty() {
        // One that keeps the type's uses from adding more errors.
        shape = quote!(<::core::primitive::u32 as __gpu::Under<__R>>::SHAPE);
    }
    let generics = generics(input);
    let (impl_generics, _, where_clause) = generics.split_for_impl();
    let (_, type_generics, _) = input.generics.split_for_impl();
    let check = input.generics.params.is_empty().then(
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

/// The two items of `Under<__R>`.
struct Description {
    shape: TokenStream,
    room: TokenStream,
}

impl Description {
    /// Of a type that takes no more than a matrix.
    fn small(shape: TokenStream) -> Self {
        Self { shape, room: quote!(__gpu::Registers<64>) }
    }
}

/// The type's own with the layout, and a bound on each field if there are any others.
fn generics(input: &DeriveInput) -> Generics {
    let mut generics = input.generics.clone();
    if let (Data::Struct(data), false) = (&input.data, generics.params.is_empty()) {
        for Field { ty, .. } in &data.fields {
            generics.make_where_clause().predicates.push(parse_quote!(#ty: __gpu::Under<__R>));
        }
    }
    generics.params.insert(input.generics.lifetimes().count(), parse_quote!(__R: __gpu::Rules));
    generics
}

fn structure(
    input: &DeriveInput,
    fields: &Fields,
    name: &str,
    attributes: &Attributes,
    errors: &mut Errors,
) -> Description {
    for field in fields {
        refuse_attributes(&field.attrs, name, errors);
    }
    if let Some(shape) = composed(fields, name, attributes) {
        return Description::small(shape);
    }
    let ty = &fields.iter().next().expect("`is_one` found one field").ty;
    if let Some(flags) = flags_trait(ty) {
        return Description::small(bitflags(&input.ident, &flags, name));
    }
    let sizes = quote!([::core::mem::size_of::<Self>(), ::core::mem::size_of::<#ty>()]);
    Description {
        shape: quote_spanned!(input.ident.span()=> __gpu::custom::transparent(#name, __gpu::Probe::<#ty, __R>::SHAPE, #sizes)),
        // Naming the field's type would make it public.
        room: if input.generics.params.is_empty() {
            quote!(__gpu::Registers<{ __gpu::shape_room(__SHAPE) }>)
        } else {
            quote!(<#ty as __gpu::Under<__R>>::Room)
        },
    }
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
        const FLAGS: ::core::primitive::usize = <#ident as #flags>::FLAGS.len();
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
