//! The derive on what is only ever a field: an enum, bitflags, a newtype, a vector or a matrix.

mod named_values;

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{Attribute, Data, DeriveInput, Field, Fields, Generics, LitStr, Member, Type, parse_quote};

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
            (matches!(data.fields, Fields::Unnamed(_)) && parts(&data.fields).count() == 1) || says_so()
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
    if let (Data::Enum(_), Some(kind)) = (&input.data, KINDS.iter().find(|kind| attributes.has(kind))) {
        errors.at(ident, format!("`{name}` is an enum, and `#[gpu({kind})]` is for a struct. Remove it"));
    }
    let Description { mut shape, room } = match &input.data {
        Data::Enum(data) => Description::small(named_values::enumeration(input, data, &name, &mut errors)),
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
        for (ty, _) in parts(&data.fields) {
            generics.make_where_clause().predicates.push(parse_quote!(#ty: __gpu::Under<__R>));
        }
    }
    generics.params.insert(input.generics.lifetimes().count(), parse_quote!(__R: __gpu::Rules));
    generics
}

/// The fields that hold data.
fn parts(fields: &Fields) -> impl Iterator<Item = (&Type, Member)> {
    fields.iter().map(|field| &field.ty).zip(fields.members()).filter(|(ty, _)| !is_marker(ty))
}

fn is_marker(ty: &Type) -> bool {
    matches!(ty, Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == "PhantomData"))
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
    let (types, each): (Vec<&Type>, Vec<TokenStream>) = parts(fields)
        .map(|(ty, member)| {
            (ty, quote!((__gpu::Probe::<#ty, __R>::SHAPE, ::core::mem::offset_of!(Self, #member))))
        })
        .unzip();
    let Description { shape, room } = match (composed(&each, name, attributes), &types[..]) {
        (Some(shape), _) => Description::small(shape),
        (None, [ty]) => match named_values::flags(&input.ident, ty, name, attributes) {
            Some(shape) => Description::small(shape),
            None => transparent(input, ty, &each[0], name),
        },
        (None, _) => {
            errors.at(
                &input.ident,
                format!("`{name}` has `#[gpu(flags)]`, which takes one `u32` or `i32` field"),
            );
            Description::small(TokenStream::new())
        }
    };
    // `unpack` leaves these unwritten, so a type that only has the name will not do.
    let markers = fields.iter().map(|Field { ty, .. }| ty).filter(|ty| is_marker(ty));
    Description { shape: quote!({ #(let () = <#markers as __gpu::custom::Marker>::PROOF;)* #shape }), room }
}

fn transparent(input: &DeriveInput, ty: &Type, field: &TokenStream, name: &str) -> Description {
    let sizes = quote!([::core::mem::size_of::<Self>(), ::core::mem::size_of::<#ty>()]);
    Description {
        shape: quote_spanned!(input.ident.span()=> __gpu::custom::transparent(#name, #field, #sizes)),
        // Naming the field's type would make it public.
        room: if input.generics.params.is_empty() {
            quote!(__gpu::Registers<{ __gpu::shape_room(__SHAPE) }>)
        } else {
            quote!(<#ty as __gpu::Under<__R>>::Room)
        },
    }
}

/// A vector or a matrix of `fields`, if the attributes ask for one.
fn composed(fields: &[TokenStream], name: &str, attributes: &Attributes) -> Option<TokenStream> {
    let convention = match (attributes.has("row_vectors"), attributes.has("column_vectors")) {
        (true, _) => quote!(Some(__gpu::Convention::RowVectors)),
        (_, true) => quote!(Some(__gpu::Convention::ColumnVectors)),
        _ => quote!(None),
    };
    let order = match KINDS.into_iter().find(|kind| attributes.has(kind))? {
        "vector" => return Some(quote!(&__gpu::custom::vector(#name, &[#(#fields),*]))),
        "rows" => format_ident!("RowMajor"),
        "columns" => format_ident!("ColumnMajor"),
        _ => return None,
    };
    Some(
        quote!(&__gpu::custom::matrix(#name, &[#(#fields),*], __gpu::Order::#order, ::core::option::Option::#convention)),
    )
}

fn refuse_attributes(attributes: &[Attribute], name: &str, errors: &mut Errors) {
    let is_ours = |attribute: &&Attribute| {
        ["gpu", "row_major", "column_major"].iter().any(|own| attribute.path().is_ident(own))
    };
    for attribute in attributes.iter().filter(is_ours) {
        errors.at(attribute, format!("`{name}` is only a field's type, so its parts take no attribute. Put this on the field that holds it"));
    }
}
