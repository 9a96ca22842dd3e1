//! The names that GLSL and WGSL keep for themselves. HLSL's are in `gpu-constants-hlsl`, for the derive.

use std::format;
use std::string::String;

use gpu_constants_hlsl::{NameFault, Role, check_name};

/// Of GLSL ES 1.00 to 3.20 and of desktop GLSL.
pub(super) const GLSL: &str = "\
    active asm atomic_uint attribute bool break buffer case cast centroid class coherent common const continue \
    default discard do double else enum extern external false filter fixed flat float for goto half highp if in \
    inline inout input int interface invariant layout long lowp main mediump namespace noinline noperspective out \
    output packed partition patch precise precision public readonly resource restrict return sample sampler shared \
    short sizeof smooth static struct subroutine superp switch template this true typedef uint uniform union unsigned \
    using varying void volatile while writeonly \
    vec# ivec# uvec# bvec# dvec# hvec# fvec# mat# dmat# mat#x# dmat#x# \
    sampler#D* samplerCube* samplerBuffer samplerShadow isampler* usampler* image#D* imageCube* imageBuffer iimage* uimage* \
    texture#D* textureCube* textureBuffer itexture* utexture* subpassInput*";

/// GLSL ES 3.00's built-in functions, which a global may not be named after.
pub(super) const GLSL_FUNCTIONS: &str = "\
    abs acos acosh all any asin asinh atan atanh ceil clamp cos cosh cross dFdx dFdy degrees determinant distance dot \
    equal exp exp2 faceforward floatBitsToInt floatBitsToUint floor fract fwidth greaterThan greaterThanEqual \
    intBitsToFloat inverse inversesqrt isinf isnan length lessThan lessThanEqual log log2 matrixCompMult max min mix mod \
    modf normalize not notEqual outerProduct pow radians reflect refract round roundEven sign sin sinh smoothstep sqrt \
    step tan tanh texelFetch texture textureGrad textureLod textureOffset textureProj textureSize transpose trunc \
    uintBitsToFloat";

pub(super) const WGSL: &str = "\
    _ NULL Self abstract active alias alignas alignof as asm asm_fragment async attribute auto await become break case \
    cast catch class co_await co_return co_yield coherent column_major common compile compile_fragment concept const \
    const_assert const_cast consteval constexpr constinit continue continuing crate debugger decltype default delete \
    demote demote_to_helper diagnostic discard do dynamic_cast else enable enum explicit export extends extern external \
    fallthrough false filter final finally fn for friend from fxgroup get goto groupshared highp if impl implements \
    import inline instanceof interface layout let loop lowp macro macro_rules match mediump meta mod module move mut \
    mutable namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null nullptr of \
    operator override package packoffset partition pass patch pixelfragment precise precision premerge priv protected \
    pub public readonly ref regardless register reinterpret_cast require requires resource restrict return self set \
    shared sizeof smooth snorm static static_assert static_cast std struct subroutine super switch target template this \
    thread_local throw trait true try type typedef typeid typename typeof union unless unorm unsafe unsized use using \
    var varying virtual volatile wgsl where while with writeonly yield";

/// A global of one of these names would hide what the header's own declarations use.
pub(super) const WGSL_TYPES: &str = "array bool f32 i32 u32 uniform vec# mat#x#";

/// In the order in which they combine.
const SAMPLER_ENDINGS: [&str; 9] = ["1D", "2D", "3D", "Cube", "Buffer", "Rect", "MS", "Array", "Shadow"];

/// Fails with the rest of a sentence about the name. A `#` in `words` stands for a digit from 1 to 4, and a
/// `*` at the end for any of the words that sampler types end in.
pub(super) fn check(name: &str, language: &str, words: &str) -> Result<(), String> {
    let is_it = |word: &str| {
        let (stem, endings) = word.strip_suffix('*').map_or((word, &[][..]), |stem| (stem, &SAMPLER_ENDINGS));
        let Some((start, mut rest)) = name.split_at_checked(stem.len()) else { return false };
        for ending in endings {
            rest = rest.strip_prefix(ending).unwrap_or(rest);
        }
        rest.is_empty()
            && stem.bytes().zip(start.bytes()).all(|(a, b)| a == b || a == b'#' && matches!(b, b'1'..=b'4'))
    };
    match check_name(name, Role::Member) {
        Err(fault @ (NameFault::Malformed | NameFault::ReservedPrefix)) => {
            Err(format!("{fault}").replace("an HLSL", "an"))
        }
        _ if words.split(' ').any(is_it) => Err(format!("is reserved in {language}")),
        _ => Ok(()),
    }
}
