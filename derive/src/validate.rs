//! The mistakes that tokens alone reveal. Those that need types are left to const evaluation.

use std::collections::HashMap;

use gpu_constants_hlsl::{LayoutKind, Role, check_name};
use syn::{Ident, Type};

use crate::errors::Errors;
use crate::model::Struct;
use crate::unsupported;

pub(crate) fn validate(model: &Struct<'_>, errors: &mut Errors) {
    // Against a shader, the error for an empty struct is the struct to paste.
    let awaits_fields = !model.attributes.matches.is_empty() && !model.is_generic();
    if model.members.is_empty() && errors.is_empty() && !awaits_fields {
        errors.at(
            model.ident,
            format!(
                "`{}` has no field for the shader, and compilers disagree on the size of an empty struct. Add a field, or remove the derive",
                model.rust_name
            ),
        );
    }
    validate_name(model.ident, &model.rust_name, &model.hlsl_name, Role::Type, errors);
    for (key, kind, otherwise) in [
        ("max_size", LayoutKind::PushConstants, "Remove it; `size` asserts a struct's size"),
        (
            "register",
            LayoutKind::D3d9,
            "A buffer gets its register from `Header`, and a shader's is chosen with `matches(\"path\", register = …)`",
        ),
    ] {
        if model.attributes.has(key) && model.attributes.layout != kind && errors.is_empty() {
            let (name, layout) = (&model.rust_name, kind.name());
            errors.at(
                model.ident,
                format!("`{name}` has `{key}`, which only `layout = \"{layout}\"` takes. {otherwise}"),
            );
        }
    }

    let mut taken = HashMap::new();
    for field in &model.members {
        let (path, name) = (&field.path, &field.hlsl_name);
        validate_name(field.ident, path, name, Role::Member, errors);
        if let Some(first) = taken.insert(name, path) {
            errors
                .at(field.ident, format!("`{path}` and `{first}` are both named `{name}` in HLSL. {RENAME}"));
        }
        // Const evaluation can tell a user's own `Box` from std's, but would come too late for these.
        if (model.is_generic() || matches!(field.ty, Type::Slice(_)))
            && let Some(refusal) = unsupported::refusal(field.ty)
        {
            errors.at(field.ident, format!("`{path}` {refusal}"));
        }
    }
}

const RENAME: &str = "Rename it, or give it another HLSL name with `#[gpu(name = \"...\")]`";

fn validate_name(ident: &Ident, path: &str, name: &str, role: Role, errors: &mut Errors) {
    if let Err(fault) = check_name(name, role) {
        errors.at(ident, format!("`{path}` cannot be declared: `{name}` {fault}. {RENAME}"));
    }
}
