//! Makes `dxc -spirv` fail wherever it would lay a struct out otherwise than it is packed.

use std::format;
use std::string::String;
use std::vec::Vec;

use crate::check::nested_matrices;
use crate::header::binding::{Binding, Root, Slot};
use crate::header::foreign;
use crate::layout::Layout;
use crate::layout::rules::Rule;
use crate::types::{Kind, LayoutKind, MatrixType, Order, Scalar, Type};

/// No macro reveals `-fvk-use-dx-layout`. But each of these blocks pins two members so close that it
/// compiles only with the flag, or only without. Being unused, it is optimised away.
struct FlagGuard {
    name: &'static str,
    /// The rule that a layout would be read by, were the flag otherwise.
    rival: fn(LayoutKind) -> Option<Rule>,
    demand: &'static str,
    members: &'static str,
}

const FLAG_GUARDS: [FlagGuard; 2] = [
    FlagGuard {
        name: "GUARD",
        rival: |kind| match kind {
            LayoutKind::Cbuffer | LayoutKind::RootConstants => Some(Rule::Relaxed140),
            LayoutKind::Structured => Some(Rule::Relaxed430),
            _ => None,
        },
        demand: "compile with -fvk-use-dx-layout. Without it",
        members: "float gpu_constants_array[1] : packoffset(c0);\n    \
            float gpu_constants_tail : packoffset(c0.y); // Needs -fvk-use-dx-layout: see above. Or give a constant buffer the `portable` layout, and pad a structured one with `pad_before` and `pad_to`.",
    },
    FlagGuard {
        name: "PUSH_GUARD",
        rival: |kind| (kind == LayoutKind::PushConstants).then_some(Rule::C),
        demand: "compile without -fvk-use-dx-layout. With it",
        members: "column_major float1x2 gpu_constants_row : packoffset(c0);\n    \
            float gpu_constants_after : packoffset(c0.z); // These push constants cannot have -fvk-use-dx-layout: see above.",
    },
];

/// The guards that these structs need: often none.
pub(super) fn guards(roots: &[Root]) -> Vec<String> {
    let stop = |condition: &str, error: String| format!("{condition}\n#error \"{error}\"\n#endif\n\n");
    let unsupported = roots.iter().find_map(|root| first_matrix(root.layout, unsupported));
    let mut for_load = roots.iter().filter(|root| {
        matches!((&root.binding, root.layout.kind()), (Binding::None, LayoutKind::Structured))
    });
    let misloaded = for_load.find_map(|root| first_matrix(root.layout, misloaded));
    (unsupported.map(|error| stop("#ifdef __spirv__", error)).into_iter())
        .chain(
            misloaded.map(|error| stop("#if defined(__spirv__) && !defined(GPU_CONSTANTS_NO_LOAD)", error)),
        )
        .chain(FLAG_GUARDS.iter().filter_map(|guard| guard.text(roots)))
        .collect()
}

/// The first matrix, at any depth, that has a `problem`. That is also given the whole member's type.
fn first_matrix(layout: &Layout, problem: fn(MatrixType, Type) -> Option<&'static str>) -> Option<String> {
    layout.members().iter().find_map(|member| match member.ty().innermost().kind() {
        Kind::Struct(nested) => first_matrix(nested, problem),
        Kind::Matrix(matrix) => {
            Some(format!("{}.{}: {}", layout.name(), member.name(), problem(matrix, member.ty())?))
        }
        _ => None,
    })
}

/// DXC refuses these matrices in some places, but in a `ConstantBuffer` or an array of structs it
/// accepts them and drops their order or their stride.
fn unsupported(matrix: MatrixType, member: Type) -> Option<&'static str> {
    match (matrix.scalar, matrix.order) {
        (Scalar::F32, _) => nested_matrices(member),
        (_, Order::RowMajor) => None,
        _ => Some(
            "DXC cannot give SPIR-V a column-major integer or bool matrix. Store it by rows; the shader code stays the same",
        ),
    }
}

fn misloaded(matrix: MatrixType, _: Type) -> Option<&'static str> {
    (matrix.order == Order::RowMajor).then_some(
        "in SPIR-V, ByteAddressBuffer.Load<T> ignores row_major. Store it by columns, or define GPU_CONSTANTS_NO_LOAD if only a StructuredBuffer reads it",
    )
}

impl FlagGuard {
    fn text(&self, roots: &[Root]) -> Option<String> {
        let Self { name, rival, demand, members } = self;
        let differences: Vec<String> = roots
            .iter()
            .filter_map(|root| foreign::difference(root.layout, rival(root.layout.kind())?))
            .map(|text| format!("//   {text}\n"))
            .collect();
        // A slot of its own in a space that is in use would shift the bindings that DXC assigns by itself.
        let slot = roots.iter().find_map(|root| root.binding.register().filter(|(class, _)| *class == 'b'));
        let slot = slot.map_or(Slot { number: 0, space: 255 }, |(_, slot)| slot);
        (!differences.is_empty()).then(|| {
            format!(
                "// For SPIR-V, {demand}:\n{}#if defined(__spirv__) && !defined(GPU_CONSTANTS_SPIRV_{name})\n\
                 #define GPU_CONSTANTS_SPIRV_{name}\ncbuffer gpu_constants_{} : {slot}\n{{\n    {members}\n}};\n#endif\n\n",
                differences.concat(),
                name.to_lowercase()
            )
        })
    }
}
