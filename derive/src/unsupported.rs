//! Advice for the Rust types that people try first. It goes by spelling, so one hidden behind an
//! alias is refused in more general words.

use syn::Type;

use crate::model::innermost;

/// What the field holds, why HLSL cannot, and what to use: a sentence less its subject.
pub(crate) fn refusal(ty: &Type) -> Option<String> {
    const BY_VALUE: &str = "the GPU cannot follow a pointer. Store the value itself";
    let (what, advice) = match innermost(ty) {
        Type::Reference(_) => ("a reference".to_owned(), BY_VALUE),
        Type::Ptr(_) => ("a pointer".to_owned(), BY_VALUE),
        Type::Tuple(_) => (
            "a tuple".to_owned(),
            "HLSL has no tuples. Use an array, a vector or a struct that derives `GpuConstants`",
        ),
        Type::Slice(_) => ("a slice".to_owned(), FIXED_LENGTH),
        Type::Path(path) if path.qself.is_none() => {
            let last = path.path.segments.last()?;
            let name = last.ident.to_string();
            let advice = match (name.as_str(), last.arguments.is_none()) {
                ("usize", true) => "its width depends on the CPU. Use `u32` or `u64`",
                ("isize", true) => "its width depends on the CPU. Use `i32` or `i64`",
                ("u8" | "i8", true) => {
                    "HLSL has no 8-bit members. Use `u32` or `i32`, with four bytes in each if space matters"
                }
                ("u128" | "i128", true) => "HLSL has no 128-bit integers. Use `[u32; 4]`",
                ("char" | "String", true) => "HLSL has no text. Use `u32` codes",
                ("Vec", false) => FIXED_LENGTH,
                ("Box" | "Rc" | "Arc", false) => BY_VALUE,
                ("Option", false) => "a member cannot be absent. Use the value and a `bool`",
                _ => return None,
            };
            (format!("`{name}`"), advice)
        }
        _ => return None,
    };
    Some(format!(
        "holds {what}, which a constant buffer cannot: {advice}, or leave the field out with `#[gpu(skip)]`"
    ))
}

const FIXED_LENGTH: &str = "every length is fixed when the shader compiles. Use `[T; N]` and a `u32` count";

pub(crate) const NOT_PACKABLE: &str = "has `#[gpu(packed)]`, which takes one array of numbers or `bool`s, not of vectors or enums, whose length is a multiple of 4. Make it one, or remove the attribute";
