//! The macros that compilers define themselves.
//!
//! A shader is first read as the newest DXC would for a compute stage. `variants` tries the rest.

use super::error::Error;
use super::settings::Settings;

/// Defined by DXC alone, so it also settles what the two preprocessors do differently.
pub(super) const DXC: &str = "__hlsl_dx_compiler";

pub(super) const SPIRV: &str = "__spirv__";

const DXC_DEFINES: &str = "\
    __hlsl_dx_compiler __HLSL_VERSION=2021 __DXC_VERSION_MAJOR=1 __DXC_VERSION_MINOR=9 \
    __SHADER_TARGET_MAJOR=6 __SHADER_TARGET_MINOR=9 __SHADER_TARGET_STAGE=5 __SHADER_STAGE_PIXEL=0 \
    __SHADER_STAGE_VERTEX=1 __SHADER_STAGE_GEOMETRY=2 __SHADER_STAGE_HULL=3 __SHADER_STAGE_DOMAIN=4 \
    __SHADER_STAGE_COMPUTE=5 __SHADER_STAGE_LIBRARY=6 __SHADER_STAGE_MESH=13 \
    __SHADER_STAGE_AMPLIFICATION=14 __clang__ __GNUC__=4 __LITTLE_ENDIAN__ __DXC_VERSION_RELEASE=2602 \
    __DXC_VERSION_COMMITS=17 __has_include=__has_include __has_feature=__has_feature \
    __has_attribute=__has_attribute __has_builtin=__has_builtin";

const FXC_DEFINES: &str = "HLSL_VERSION=2 DIRECT3D D3DX";

const OTHER_VALUES: [(&str, &[u32]); 6] = [
    (SPIRV, &[1]),
    (SIXTEEN_BITS, &[1]),
    ("__HLSL_VERSION", &[2016, 2017, 2018]),
    ("__DXC_VERSION_MINOR", &[6, 7, 8]),
    ("__SHADER_TARGET_MINOR", &[0, 1, 2, 3, 4, 5, 6, 7, 8]),
    ("__SHADER_TARGET_STAGE", &[0, 1, 2, 3, 4, 6, 13, 14]),
];

const SIXTEEN_BITS: &str = "__HLSL_ENABLE_16_BIT";

/// Another way in which the shader may be compiled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Variation {
    Fxc,
    Value(&'static str, u32),
}

impl Variation {
    /// The macros that it changes.
    pub(super) fn names(self) -> impl Iterator<Item = &'static str> {
        let lists = match self {
            Self::Fxc => [DXC_DEFINES, FXC_DEFINES],
            Self::Value(name, _) => [name, ""],
        };
        lists.into_iter().flat_map(str::split_whitespace).map(name_of)
    }

    /// FXC has none of the other macros, and no macro has two values.
    pub(super) fn goes_with(self, other: Self) -> bool {
        matches!((self, other), (Self::Value(first, _), Self::Value(second, _)) if first != second)
    }

    /// `lead` is the start of a sentence that ends in what varies.
    pub(super) fn refusal(self, lead: &str) -> Error {
        let (what, choices) = match self {
            Self::Fxc => {
                ("which compiler is used".into(), format!(r#""{DXC}" for DXC, or "!{DXC}" for FXC"#))
            }
            Self::Value(name, _) if !DXC_DEFINES.contains(name) => {
                (format!("`{name}`"), format!(r#""{name}" or "!{name}""#))
            }
            Self::Value(name, value) => {
                (format!("`{name}`"), format!(r#"its value, as in "{name}={value}""#))
            }
        };
        Error::new(format!("{lead} {what}. Say how the shader is built: to `defines`, add {choices}"))
    }
}

/// Those that the settings leave open.
pub(super) fn variations(settings: &Settings) -> Vec<Variation> {
    if is_defined(settings, DXC) == Some(false) {
        return Vec::new();
    }
    let is_open = |name: &str| {
        is_defined(settings, name).is_none()
            && (name != SIXTEEN_BITS || settings.enable_16bit_types.is_none())
    };
    let open = OTHER_VALUES.iter().filter(|(name, _)| is_open(name));
    let values = open.flat_map(|(name, values)| values.iter().map(|value| Variation::Value(name, *value)));
    values.chain(is_open(DXC).then_some(Variation::Fxc)).collect()
}

/// The directives that come before the shader's first line.
pub(super) fn prelude(settings: &Settings, variations: &[Variation]) -> String {
    let is_fxc = variations.contains(&Variation::Fxc) || is_defined(settings, DXC) == Some(false);
    let varied = variations.iter().filter_map(|variation| match variation {
        Variation::Value(name, value) => Some(format!("{name}={value}")),
        Variation::Fxc => None,
    });
    let varied: Vec<String> = varied.collect();
    let own = if is_fxc { FXC_DEFINES } else { DXC_DEFINES }.split(' ');
    let sixteen_bits = (settings.enable_16bit_types == Some(true)).then_some(SIXTEEN_BITS);
    let defines = own
        .chain(sixteen_bits)
        .chain(varied.iter().map(String::as_str))
        .chain(settings.defines.iter().map(String::as_str));
    let directives = defines.map(|define| match (define.strip_prefix('!'), define.split_once('=')) {
        (Some(name), _) => format!("#undef {name}"),
        (None, Some((name, value))) => format!("#define {name} {value}"),
        (None, None) => format!("#define {define} 1"),
    });
    directives.collect::<Vec<_>>().join("\n")
}

/// Whether the settings say that FXC does not build the shader.
pub(super) fn is_dxc_alone(settings: &Settings) -> bool {
    is_defined(settings, DXC) == Some(true)
}

/// Whether the settings leave room for `dxc -spirv`.
pub(super) fn may_be_spirv(settings: &Settings) -> bool {
    [DXC, SPIRV].iter().all(|name| is_defined(settings, name) != Some(false))
}

/// Whether the settings say that only `dxc -spirv` builds the shader.
pub(super) fn is_spirv_alone(settings: &Settings) -> bool {
    is_defined(settings, SPIRV) == Some(true)
}

/// Whether the settings leave room for FXC.
pub(super) fn may_be_fxc(settings: &Settings) -> bool {
    [DXC, SPIRV].iter().all(|name| is_defined(settings, name) != Some(true))
}

/// What the settings say of a macro, if anything.
fn is_defined(settings: &Settings, name: &str) -> Option<bool> {
    settings.defines.iter().rfind(|define| name_of(define) == name).map(|define| !define.starts_with('!'))
}

fn name_of(define: &str) -> &str {
    define.trim_start_matches('!').split('=').next().unwrap_or_default()
}
