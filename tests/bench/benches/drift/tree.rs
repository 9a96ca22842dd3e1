//! A shader tree like a renderer's: guarded includes full of macros, structs and functions.

use std::fs;
use std::path::Path;

const LINES_PER_SECTION: usize = 50;
const SECTIONS_PER_FILE: usize = 8;

/// `ID` stands for a number.
const SECTION: &str = "\
// Section ID: a lobe, and how it is shaded.
// The comment runs on, as comments do.
#define LOBE_ID_TAPS (4 + QUALITY * 2)
#define LOBE_ID_MIX(a, b) lerp((a), (b), 0.25)

static const uint LOBE_ID_FLAG = 1u << 3;
typedef float3 TintID;

struct LobeID
{
    TintID albedo;
    float roughness;
    float3 normal;
    uint flags;

    bool is_lit() { return (flags & LOBE_ID_FLAG) != 0; }
};

Texture2D<float4> lobe_ID_map : register(tID, space1);

/* The distribution term. */
float distribution_ID(float roughness, float cosine)
{
    float squared = SQUARE(roughness);
    float lower = SQUARE(cosine) * (squared - 1.0) + 1.0;
    return squared / max(PI * lower * lower, 1e-6);
}

float3 shade_ID(LobeID lobe, float3 view, float3 light, float2 uv)
{
    float3 halfway = normalize(view + light);
    float3 sum = float3(0.0, 0.0, 0.0);
#if QUALITY > 1
    [unroll]
    for (uint tap = 0; tap < LOBE_ID_TAPS; ++tap)
    {
        float2 shifted = uv + float2(tap, 0.5) / 64.0;
        sum += lobe_ID_map.SampleLevel(point_clamp, shifted, 0).rgb;
    }
#else
    sum = lobe.albedo;
#endif
    if (!lobe.is_lit())
    {
        return sum;
    }
    float weight = distribution_ID(lobe.roughness, saturate(dot(lobe.normal, halfway)));
    return LOBE_ID_MIX(sum, lobe.albedo * weight);
}

";

const COMMON: &str = "#pragma once
#define QUALITY 2
#define PI 3.14159265
#define SQUARE(x) ((x) * (x))
SamplerState point_clamp : register(s0);
";

const BUFFER: &str = "cbuffer PassID { float4x4 clip; float3 eye; float time; float2 jitter; uint frame;
    float4 planes[6]; int mode; bool lit; }\n";

/// The fields that match `BUFFER`.
pub const FIELDS: &str = "clip: glam::Mat4, eye: glam::Vec3, time: f32, jitter: glam::Vec2, frame: u32,
    planes: [glam::Vec4; 6], mode: i32, lit: bool";

/// Writes `pass0.hlsl` and on, each of which includes the same `lines` lines and has its own buffer.
pub fn write(folder: &Path, lines: usize, passes: usize) {
    assert_eq!(SECTION.lines().count(), LINES_PER_SECTION);
    fs::create_dir_all(folder.join("inc")).unwrap();
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    let numbered = |text: &str, number: usize| text.replace("ID", &number.to_string());
    let mut all = Vec::new();
    for file in 0..lines / LINES_PER_SECTION / SECTIONS_PER_FILE {
        let sections =
            (0..SECTIONS_PER_FILE).map(|section| numbered(SECTION, file * SECTIONS_PER_FILE + section));
        let guard = numbered("#ifndef PART_ID\n#define PART_ID\n#include \"common.hlsli\"\n", file);
        write(&format!("inc/{file}.hlsli"), &format!("{guard}{}#endif\n", sections.collect::<String>()));
        all.push(format!("#include \"{file}.hlsli\"\n"));
    }
    write("inc/common.hlsli", COMMON);
    write("inc/all.hlsli", &all.concat());
    for pass in 0..passes {
        write(
            &format!("pass{pass}.hlsl"),
            &format!("#include \"inc/all.hlsli\"\n{}", numbered(BUFFER, pass)),
        );
    }
}
