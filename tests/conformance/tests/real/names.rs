//! The lists of reserved words against the compilers that they describe.

use gpu_constants_hlsl::{NameFault, Role, check_name};

use crate::compilers::{DXC, FXC, SPIRV, compile, storing};

/// Everyday names, with keywords and near misses from C++, HLSL and the effect framework.
const CANDIDATES: &str = "\
    color position normal center radius min max step length distance lerp clip mul dot time scale offset size \
    indices vertices payload primitives dx dy vk std type flags index input output filter border Texture Sampler \
    Matrix Vector Line Point Linear float5 int8_t uint8_t half5 float2x5 real fixed unroll loop branch and or \
    select final override constexpr nullptr decltype noexcept alignas thread_local typeof restrict require \
    _Pragma sample precise in out inout line point triangle linear centroid shared uniform register cbuffer tbuffer packoffset half \
    half3 float4x4 dword uint2 matrix vector string texture sampler Texture2D pass Pass technique TECHNIQUE \
    asm decl compile discard export interface namespace template this new delete default class auto char long \
    signed unorm snorm NULL String RayDesc RayQuery RAY_FLAG_NONE Buffer SamplerState min16float row_major \
    texture2D samplerCUBE stateblock PixelShader nointerpolation groupshared volatile int64_t float16_t2";

fn declaring(name: &str, role: Role) -> String {
    let (header, value) = match role {
        Role::Member => {
            (format!("struct S_ {{ float {name}; }}; cbuffer C_ {{ S_ s_; }};"), format!("s_.{name}"))
        }
        Role::Global => (format!("cbuffer C_ {{ float {name}; }};"), name.into()),
        Role::Type => {
            (format!("struct {name} {{ float v_; }}; cbuffer C_ {{ {name} s_; }};"), "s_.v_".into())
        }
    };
    storing(&header, &[format!("asuint({value})")])
}

#[test]
fn accepted_names_compile_and_refused_ones_do_not() {
    let names: Vec<&str> = CANDIDATES.split(' ').collect();
    for role in [Role::Member, Role::Global, Role::Type] {
        let sources: Vec<String> = names.iter().map(|name| declaring(name, role)).collect();
        let verdicts = [FXC, DXC, SPIRV].map(|compiler| compile(compiler, &[], &sources).outputs);
        let is_wrong = |&(index, name): &(usize, &&str)| {
            let compiles = verdicts.iter().all(|outputs| outputs[index].is_some());
            match check_name(name, role) {
                // Compilers tolerate some keywords, such as `half`, but not in every role.
                Err(NameFault::Keyword) if role != Role::Type => false,
                verdict => verdict.is_ok() != compiles,
            }
        };
        let wrong: Vec<_> = names.iter().enumerate().filter(is_wrong).map(|(_, name)| name).collect();
        assert!(wrong.is_empty(), "as {role:?}: {wrong:?}");
    }
}
