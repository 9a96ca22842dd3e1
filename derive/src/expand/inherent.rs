//! The items that a struct gets of its own: those of its layout, and `zero_copy`'s.

use gpu_constants_hlsl::LayoutKind;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Generics;
use syn::ext::IdentExt;

use crate::model::Struct;

/// A struct that has an error gets the same names, over values that nothing can go wrong with.
pub(super) fn items(model: &Struct<'_>, generics: &Generics, is_stub: bool) -> Option<TokenStream> {
    let (layout, mut items) = (quote!(<Self as __gpu::GpuConstants>::LAYOUT), TokenStream::new());
    if model.attributes.has("zero_copy") {
        let bytes = if is_stub { quote!(&[]) } else { quote!(__gpu::zero_copy_bytes(self)) };
        items.extend(quote! {
            /// The bytes that the shader reads, with no packing and no copy.
            #[inline]
            #[must_use]
            pub fn as_bytes(&self) -> &[::core::primitive::u8] { #bytes }
        });
    }
    match model.attributes.layout {
        LayoutKind::RootConstants | LayoutKind::PushConstants => {
            items.extend(quote! {
                /// How many 32-bit values the struct takes.
                pub const DWORDS: ::core::primitive::u32 = #layout.count(4);
            });
            for (index, field) in model.members.iter().enumerate() {
                let (visibility, name) = (field.visibility, field.ident.unraw().to_string());
                let docs = format!("The packed bytes of `{name}`, in whole DWORDs, for a partial update.");
                let (name, range) = (
                    format_ident!("{}_RANGE", name.to_uppercase()),
                    if is_stub { quote!(0..0) } else { quote!(#layout.dword_range(#index)) },
                );
                items.extend(quote! {
                    #[doc = #docs]
                    #visibility const #name: ::core::ops::Range<::core::primitive::usize> = #range;
                });
            }
        }
        LayoutKind::D3d9 => {
            let start = model.attributes.register.as_ref().map_or_else(|| quote!(0), |start| quote!(#start));
            items.extend(quote! {
                /// The first `c` register.
                pub const START_REGISTER: ::core::primitive::u32 = #start;
                /// How many `float4` registers the struct takes.
                pub const REGISTER_COUNT: ::core::primitive::u32 = #layout.count(16);
            });
        }
        _ => {}
    }
    let (ident, (impl_generics, type_generics, where_clause)) = (model.ident, generics.split_for_impl());
    (!items.is_empty()).then(|| quote!(impl #impl_generics #ident #type_generics #where_clause { #items }))
}
