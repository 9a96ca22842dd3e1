//! Writes the impl: a description of the fields, and calls to the runtime's checks.

mod description;
mod inherent;
mod storage;

use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};

use self::storage::Storage;
use crate::attributes::Attributes;
use crate::errors::Errors;
use crate::model::Struct;
use crate::{build_script, matches, unsupported};

pub(crate) fn implementation(model: &Struct<'_>) -> TokenStream {
    let ident = model.ident;
    let generics = model.bounded_generics();
    let (impl_generics, type_generics, where_clause) = generics.split_for_impl();
    let description = description::layout(model);
    let Storage { own: storage, nested: room, definitions } = storage::storage(model);
    let (own_layout, any_layout) = (model.own_layout(), model.generics_under_any_layout());
    let (any_generics, _, any_where_clause) = any_layout.split_for_impl();
    let (checks_in_impl, checks_beside_impl) = if model.is_generic() {
        (checks_on_first_use(model), TokenStream::new())
    } else {
        (TokenStream::new(), checks_at_once(model))
    };
    let inherent = inherent::items(model, &generics, false);
    scoped(
        &model.attributes,
        model.all_attributes(),
        &quote! {
            #[automatically_derived]
            unsafe impl #any_generics __gpu::Described<__R> for #ident #type_generics #any_where_clause {
                const DESCRIPTION: &'static __gpu::Layout = #description;
                type Room = #room;
            }
            #[automatically_derived]
            unsafe impl #impl_generics __gpu::GpuConstants for #ident #type_generics #where_clause {
                const DESCRIPTION: &'static __gpu::Layout = <Self as __gpu::Described<__gpu::layouts::#own_layout>>::DESCRIPTION;
                type Storage = #storage;
                #checks_in_impl
            }
            #definitions
            #checks_beside_impl
            #inherent
        },
    )
}

/// The errors, with an impl that keeps every use of the struct from adding more.
pub(crate) fn stub(model: &Struct<'_>, errors: &Errors) -> TokenStream {
    let ident = model.ident;
    let (impl_generics, type_generics, where_clause) = model.generics.split_for_impl();
    let mut any_layout = model.generics.clone();
    any_layout.params.insert(model.generics.lifetimes().count(), syn::parse_quote!(__R: __gpu::Rules));
    let (any_generics, ..) = any_layout.split_for_impl();
    let inherent = inherent::items(model, model.generics, true);
    scoped(
        &model.attributes,
        model.all_attributes(),
        &quote! {
            #errors
            unsafe impl #any_generics __gpu::Described<__R> for #ident #type_generics #where_clause {
                const DESCRIPTION: &'static __gpu::Layout = __gpu::Layout::EMPTY;
                type Room = __gpu::Registers<0>;
            }
            unsafe impl #impl_generics __gpu::GpuConstants for #ident #type_generics #where_clause {
                const DESCRIPTION: &'static __gpu::Layout = __gpu::Layout::EMPTY;
                type Storage = __gpu::Registers<0>;
            }
            #inherent
        },
    )
}

/// Puts `items` where `__gpu` is the runtime, and the lints of `all` the user's attributes are allowed.
pub(crate) fn scoped<'a>(
    own: &Attributes,
    all: impl IntoIterator<Item = &'a Attributes>,
    items: &TokenStream,
) -> TokenStream {
    let runtime = own.crate_path.as_ref().map_or_else(|| quote!(::gpu_constants), |path| quote!(#path));
    let lints = all.into_iter().flat_map(|attributes| &attributes.allowed_lints);
    quote! {
        #(#[allow(#lints)])*
        const _: () = {
            use #runtime::__private::{self as __gpu, Unsupported as _};
            #items
        };
    }
}

/// One constant for each check, so that one mistake does not hide another.
fn checks_at_once(model: &Struct<'_>) -> TokenStream {
    let ty = model.concrete_type();
    let layout = quote!(__LAYOUT);
    let checks = checks(model, &layout);
    let description = quote!(<#ty as __gpu::GpuConstants>::DESCRIPTION);
    let compared = compared(model, &description);
    let against_build_script = build_script::check(model, &layout).into_iter();
    quote! {
        #[allow(long_running_const_eval)]
        const #layout: &__gpu::Layout = #compared;
        #(const _: () = #checks;)*
        #(#[allow(long_running_const_eval)] const _: () = #against_build_script;)*
    }
}

/// The layout with any difference from its shaders, for the checks to raise at the field.
fn compared(model: &Struct<'_>, description: &TokenStream) -> TokenStream {
    match &matches::comparisons(model, description)[..] {
        [] => description.clone(),
        comparisons => quote!(&#description #(#comparisons)*),
    }
}

/// A generic struct has no layout until it has arguments, so its checks guard `LAYOUT`.
fn checks_on_first_use(model: &Struct<'_>) -> TokenStream {
    let layout = quote!(<Self as __gpu::GpuConstants>::DESCRIPTION);
    let (compared, local) = (compared(model, &layout), quote!(__layout));
    let checks = checks(model, &local);
    let before_packing =
        build_script::check(model, &layout).map(|check| quote!(const BEFORE_PACKING: () = #check;));
    quote! {
        #[allow(long_running_const_eval)]
        const LAYOUT: &'static __gpu::Layout = { let #local = #compared; #(#checks;)* #layout };
        #before_packing
    }
}

/// Each call has the span of what it checks, which is where its error then points.
fn checks(model: &Struct<'_>, layout: &TokenStream) -> impl Iterator<Item = TokenStream> {
    let members = model.members.iter().enumerate().map(move |(index, field)| {
        let index = Literal::usize_unsuffixed(index);
        let refusal = if field.attributes.has("packed") {
            unsupported::NOT_PACKABLE.into()
        } else {
            unsupported::refusal(field.ty).unwrap_or_default()
        };
        quote_spanned!(field.ident.span()=> __gpu::check::member(#layout, #index, #refusal))
    });
    members.chain([quote_spanned!(model.ident.span()=> __gpu::check::whole(#layout))])
}
