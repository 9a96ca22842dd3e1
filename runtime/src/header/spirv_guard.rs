//! Makes `dxc -spirv` fail wherever it would lay a struct out otherwise than Direct3D.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::declaration::spelling;
use super::{Root, Slot, spirv};
use crate::layout::Layout;
use crate::types::{Kind, Order, Scalar};

/// The guards that these structs need: often none.
pub(super) fn guards(roots: &[Root]) -> impl Iterator<Item = String> {
    let matrix = roots.iter().find_map(|root| unsupported_matrix(root.layout));
    let matrix = matrix.map(|error| format!("#ifdef __spirv__\n#error \"{error}\"\n#endif\n\n"));
    matrix.into_iter().chain(layout_flag_guard(roots))
}

/// DXC refuses these matrices in some places, but in a `ConstantBuffer` or an array of structs it
/// accepts them and drops their order or their stride.
fn unsupported_matrix(layout: &Layout) -> Option<String> {
    layout.members().iter().find_map(|member| {
        let problem = match member.ty().innermost().kind() {
            Kind::Struct(nested) => return unsupported_matrix(nested),
            Kind::Matrix(matrix) if matrix.scalar != Scalar::F32 && matrix.order == Order::ColumnMajor => {
                "a column-major integer or bool matrix. Store it by rows; the shader code stays the same"
            }
            Kind::Matrix(matrix) if matrix.scalar == Scalar::F32 && spelling(member.ty()).1.len() > 1 => {
                "an array of arrays of matrices. Use one dimension, or put the inner array in a struct"
            }
            _ => return None,
        };
        Some(format!("{}.{}: DXC cannot give SPIR-V {problem}", layout.name(), member.name()))
    })
}

/// Demands `-fvk-use-dx-layout`, if some layout needs it.
///
/// No macro reveals the flag. But only with it does an array leave its tail to the next member, so
/// a block that pins a member there compiles only then. Being unused, the block is optimised away.
fn layout_flag_guard(roots: &[Root]) -> Option<String> {
    let differences: Vec<String> = roots
        .iter()
        .filter_map(|root| spirv::difference(root.layout))
        .map(|text| format!("//   {text}\n"))
        .collect();
    // A slot of its own would shift the bindings that DXC assigns by itself.
    let slot = roots.iter().find_map(|root| root.binding.slot()).unwrap_or(Slot { number: 0, space: 255 });
    (!differences.is_empty()).then(|| {
        format!(
            "// For SPIR-V, compile with -fvk-use-dx-layout. Without it:\n{}\
             #if defined(__spirv__) && !defined(GPU_CONSTANTS_SPIRV_GUARD)\n\
             #define GPU_CONSTANTS_SPIRV_GUARD\n\
             cbuffer gpu_constants_guard : {slot}\n{{\n    \
             float gpu_constants_array[1] : packoffset(c0);\n    \
             float gpu_constants_tail : packoffset(c0.y); // This header needs -fvk-use-dx-layout: see above.\n\
             }};\n#endif\n\n",
            differences.concat()
        )
    })
}
