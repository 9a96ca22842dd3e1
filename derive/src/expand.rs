//! Writes the impl: a description of the fields, and calls to the runtime's checks.

mod description;
mod storage;

use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};

use crate::errors::Errors;
use crate::model::Struct;
use crate::{build_script, matches, unsupported};

pub(crate) fn implementation(model: &Struct<'_>) -> TokenStream {
    let ident = model.ident;
    let generics = model.bounded_generics();
    let (impl_generics, type_generics, where_clause) = generics.split_for_impl();
    let description = description::layout(model);
    let (storage, storage_items) = storage::storage(model, &generics);
    let (checks_in_impl, checks_beside_impl) = if model.is_generic() {
        (checks_on_first_use(model), TokenStream::new())
    } else {
        (TokenStream::new(), checks_at_once(model))
    };
    let as_bytes = model.attributes.has("zero_copy").then(|| {
        quote! {
            impl #impl_generics #ident #type_generics #where_clause {
                /// The bytes that the shader reads, with no packing and no copy.
                #[inline]
                #[must_use]
                pub fn as_bytes(&self) -> &[::core::primitive::u8] {
                    __gpu::zero_copy_bytes(self)
                }
            }
        }
    });
    scoped(
        model,
        &quote! {
            #[automatically_derived]
            unsafe impl #impl_generics __gpu::GpuConstants for #ident #type_generics #where_clause {
                const DESCRIPTION: &'static __gpu::Layout = #description;
                type Storage = #storage;
                #checks_in_impl
            }
            #storage_items
            #checks_beside_impl
            #as_bytes
        },
    )
}

/// The errors, with an impl that keeps every use of the struct from adding more.
pub(crate) fn stub(model: &Struct<'_>, errors: &Errors) -> TokenStream {
    let ident = model.ident;
    let (impl_generics, type_generics, where_clause) = model.generics.split_for_impl();
    let as_bytes = model.attributes.has("zero_copy").then(|| {
        quote! {
            impl #impl_generics #ident #type_generics #where_clause {
                #[doc(hidden)]
                pub fn as_bytes(&self) -> &[::core::primitive::u8] { &[] }
            }
        }
    });
    scoped(
        model,
        &quote! {
            #errors
            unsafe impl #impl_generics __gpu::GpuConstants for #ident #type_generics #where_clause {
                const DESCRIPTION: &'static __gpu::Layout = &__gpu::Layout::new("", "", "", &[]);
                type Storage = __gpu::Registers<0>;
            }
            #as_bytes
        },
    )
}

fn scoped(model: &Struct<'_>, items: &TokenStream) -> TokenStream {
    let runtime =
        model.attributes.crate_path.as_ref().map_or_else(|| quote!(::gpu_constants), |path| quote!(#path));
    let lints = model.all_attributes().flat_map(|attributes| &attributes.allowed_lints);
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
        let refusal = unsupported::refusal(field.ty).unwrap_or_default();
        quote_spanned!(field.ident.span()=> __gpu::check::member(#layout, #index, #refusal))
    });
    members.chain([quote_spanned!(model.ident.span()=> __gpu::check::whole(#layout))])
}
