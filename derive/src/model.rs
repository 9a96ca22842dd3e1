//! The struct as the later stages see it: attributes read and HLSL names settled.

use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields, Generics, Ident, LitStr, Type, Visibility};

use crate::attributes::{Attributes, Place};
use crate::errors::Errors;
use crate::rename::RenameRule;

pub(crate) struct Struct<'a> {
    pub(crate) ident: &'a Ident,
    pub(crate) generics: &'a Generics,
    pub(crate) rust_name: String,
    pub(crate) hlsl_name: String,
    pub(crate) attributes: Attributes,
    /// The fields that reach the shader, in order.
    pub(crate) members: Vec<Field<'a>>,
    pub(crate) skipped: Vec<Field<'a>>,
}

pub(crate) struct Field<'a> {
    pub(crate) ident: &'a Ident,
    pub(crate) ty: &'a Type,
    pub(crate) visibility: &'a Visibility,
    /// `Struct.field`, as errors spell it.
    pub(crate) path: String,
    pub(crate) hlsl_name: String,
    pub(crate) attributes: Attributes,
}

impl<'a> Struct<'a> {
    pub(crate) fn new(input: &'a DeriveInput, errors: &mut Errors) -> Self {
        let rust_name = input.ident.unraw().to_string();
        let attributes = Attributes::parse(&input.attrs, Place::Struct, &rust_name, errors);
        let rule = attributes.rename_all.unwrap_or(RenameRule::Unchanged);
        let fields = fields_of(input).unwrap_or_else(|what| {
            let otherwise = if let Data::Struct(_) = input.data { ", or say `#[gpu(vector)]` if it is one" } else { "" };
            errors.at(
                &input.ident,
                format!("`{rust_name}` is {what}, but a constant buffer is a list of named members. Derive `GpuConstants` on a struct with named fields{otherwise}"),
            );
            Vec::new()
        });
        let (skipped, members) = fields
            .into_iter()
            .filter_map(|field| Field::new(field, &rust_name, rule, errors))
            .partition(|field| field.attributes.has("skip"));
        Self {
            ident: &input.ident,
            generics: &input.generics,
            hlsl_name: attributes.name.as_ref().map_or_else(|| rust_name.clone(), LitStr::value),
            rust_name,
            attributes,
            members,
            skipped,
        }
    }

    /// The attributes of every field, then the struct's own.
    pub(crate) fn all_attributes(&self) -> impl Iterator<Item = &Attributes> {
        self.members.iter().chain(&self.skipped).map(|field| &field.attributes).chain([&self.attributes])
    }
}

fn fields_of(input: &DeriveInput) -> Result<Vec<&syn::Field>, &'static str> {
    match &input.data {
        Data::Struct(data) if matches!(data.fields, Fields::Unnamed(_)) => {
            Err("a tuple struct of several fields")
        }
        Data::Struct(data) => Ok(data.fields.iter().collect()),
        Data::Enum(_) | Data::Union(_) => Err("a union"),
    }
}

impl<'a> Field<'a> {
    fn new(field: &'a syn::Field, owner: &str, rule: RenameRule, errors: &mut Errors) -> Option<Self> {
        let ident = field.ident.as_ref()?;
        let name = ident.unraw().to_string();
        let path = format!("{owner}.{name}");
        let attributes = Attributes::parse(&field.attrs, Place::Field, &path, errors);
        let hlsl_name = attributes.name.as_ref().map_or_else(|| rule.apply(&name), LitStr::value);
        Some(Self { ident, ty: &field.ty, visibility: &field.vis, path, hlsl_name, attributes })
    }
}

/// The element type under any number of array brackets.
pub(crate) fn innermost(ty: &Type) -> &Type {
    match ty {
        Type::Array(array) => innermost(&array.elem),
        Type::Group(group) => innermost(&group.elem),
        Type::Paren(paren) => innermost(&paren.elem),
        _ => ty,
    }
}
