//! The types that HLSL declares itself.

use crate::reserved::split_dimensions;
use crate::{Element, Order, Role, Scalar, check_name};

/// The element that `name` spells, or why it is refused; `None` if it is no numeric type.
/// A matrix is column-major until something says otherwise.
pub(super) fn element(name: &str, enable_16bit_types: Option<bool>) -> Option<Result<Element, &'static str>> {
    // The last three are FXC's.
    let name = match name {
        "vector" | "VECTOR" => "float4",
        "matrix" | "MATRIX" => "float4x4",
        "FLOAT" => "float",
        "DWORD" => "uint",
        _ => name,
    };
    let (stem, rows, columns) = split_dimensions(name);
    Some(scalar(stem, enable_16bit_types)?.map(|scalar| match rows {
        Some(rows) => Element::Matrix(scalar, rows, columns, Order::ColumnMajor),
        None => Element::Vector(scalar, columns),
    }))
}

fn scalar(name: &str, enable_16bit_types: Option<bool>) -> Option<Result<Scalar, &'static str>> {
    let narrow = match name {
        "float" | "float32_t" => return Some(Ok(Scalar::F32)),
        "int" | "int32_t" => return Some(Ok(Scalar::I32)),
        "uint" | "uint32_t" | "dword" | "int8_t4_packed" | "uint8_t4_packed" => return Some(Ok(Scalar::U32)),
        "bool" => return Some(Ok(Scalar::Bool)),
        "double" | "float64_t" => return Some(Ok(Scalar::F64)),
        "int64_t" => return Some(Ok(Scalar::I64)),
        "uint64_t" => return Some(Ok(Scalar::U64)),
        "half" | "float16_t" | "min16float" | "min10float" => Scalar::F16,
        "int16_t" | "min16int" | "min12int" => Scalar::I16,
        "uint16_t" | "min16uint" => Scalar::U16,
        _ => return None,
    };
    Some(match (name, enable_16bit_types) {
        (_, Some(true)) => Ok(narrow),
        ("half", Some(false)) => Ok(Scalar::F32),
        ("half", None) => Err(
            "is 2 bytes under `-enable-16bit-types` and 4 without. Set `enable_16bit_types` to true or false",
        ),
        _ if name.starts_with("min") => Err(
            "is read as 16 bits by some drivers and as 32 by others. Use a 32-bit type, or compile with `-enable-16bit-types` and set `enable_16bit_types`",
        ),
        (_, None) => Ok(narrow),
        (_, Some(false)) => Err("needs `-enable-16bit-types`, but `enable_16bit_types` is false"),
    })
}

/// Whether a name that the shader does not declare is that of a texture, a sampler or a buffer.
pub(super) fn is_resource(name: &str) -> bool {
    let kinds = ["Texture", "texture", "Sampler", "sampler", "Buffer", "AccelerationStructure"];
    kinds.iter().any(|kind| name.contains(kind)) && check_name(name, Role::Type).is_err()
}

/// That, or another of the types that an effect declares and no register holds.
pub(super) fn is_object(name: &str) -> bool {
    is_resource(name)
        || ["string", "vertexshader", "pixelshader"].iter().any(|each| name.eq_ignore_ascii_case(each))
}
