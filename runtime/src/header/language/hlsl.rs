//! HLSL, for FXC, and for DXC to DXIL or SPIR-V.

use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, vec};

use gpu_constants_hlsl::{Role, check_name};

use super::{Language, Place, spirv_guard};
use crate::header::binding::{Binding, Root};
use crate::header::body::{Line, offset_note};
use crate::header::constant::{Value, common_literal, read};
use crate::header::declaration::{spelling, struct_name};
use crate::header::pads::{self, Entry, Pad};
use crate::header::render::File;
use crate::header::{HeaderError, foreign};
use crate::layout::rules::{REGISTER, Rule};
use crate::layout::{Layout, Member};
use crate::types::{Convention, Kind, LayoutKind, Parts, Scalar};

#[derive(Debug)]
pub(in crate::header) struct Hlsl;

impl Language for Hlsl {
    fn name(&self) -> &'static str {
        "HLSL"
    }

    fn layouts(&self) -> &'static [LayoutKind] {
        use LayoutKind::{Cbuffer, D3d9, Portable, PushConstants, RootConstants, Structured};
        &[Cbuffer, Structured, Portable, RootConstants, PushConstants, D3d9]
    }

    fn check_name(&self, name: &str, role: Role) -> Result<(), String> {
        check_name(name, role).map_err(|fault| fault.to_string())
    }

    fn constant(&self, name: &str, value: &Value) -> Result<String, String> {
        let ty = value.ty.to_string();
        Ok(format!(
            "static const {ty} {name} = {};\n",
            value.initialiser(&ty, |scalar, bytes| Ok(literal(scalar, bytes)))?
        ))
    }

    fn lines(&self, layout: &Layout, place: Place) -> Result<Vec<Line>, HeaderError> {
        // A block of the portable layout, and a loose global, each state their own place.
        let location = |offset: usize| match (place, layout.kind()) {
            (Place::Block, LayoutKind::Portable) => {
                format!(
                    " : packoffset(c{}{})",
                    offset / REGISTER,
                    ["", ".y", ".z", ".w"][offset % REGISTER / 4]
                )
            }
            (Place::Loose, _) => {
                format!(" : register(c{})", layout.start_register as usize + offset / REGISTER)
            }
            _ => String::new(),
        };
        let rival = foreign::pinned_against(layout.kind()).filter(|_| place == Place::Struct);
        let (mut lines, mut rivals_free) = (Vec::new(), 0);
        for entry in foreign::hlsl_entries(layout) {
            match entry {
                Entry::Pad(_) if place == Place::Loose => {}
                Entry::Pad(pad) => lines.push(pad_line(layout, pad, &location(pad.offset))),
                Entry::Member(member) => {
                    if let Some(rule) = rival {
                        lines.extend(pin(layout, member, rule, &mut rivals_free));
                    }
                    lines.push(member_line(layout, member, &location(member.offset())));
                }
            }
        }
        Ok(lines)
    }

    fn root(&self, file: &mut File, Root { layout, binding }: &Root) -> Result<(), HeaderError> {
        let (ty, size) = (struct_name(layout), layout.size());
        let register = binding.register().map(|(class, slot)| slot.in_class(class)).unwrap_or_default();
        let (name, text) = match binding {
            Binding::None => return file.structure(layout),
            Binding::Uniforms => return file.uniforms(layout),
            Binding::Cbuffer(_) => {
                file.blocks.declare(&ty, Role::Global, binding.noun(layout))?;
                return file.block(layout, &ty, &format!("cbuffer {ty} : {register} // {size} bytes"), None);
            }
            Binding::ConstantBuffer(name, _) => {
                (name, format!("ConstantBuffer<{ty}> {name} : {register}; // {size} bytes\n"))
            }
            Binding::Structured { name, is_writable, .. } => {
                let prefix = if *is_writable { "RW" } else { "" };
                (name, format!("{prefix}StructuredBuffer<{ty}> {name} : {register}; // stride {size}\n"))
            }
            // Direct3D would read it by another rule, and so does not see it.
            Binding::PushConstants(name) => (
                name,
                format!(
                    "#ifdef __spirv__\n[[vk::push_constant]] ConstantBuffer<{ty}> {name}; // {size} bytes\n#endif\n"
                ),
            ),
        };
        file.variable(layout, name, binding.noun(layout), &text)
    }

    fn error(&self, message: &str) -> String {
        format!("#error \"{message}\"")
    }

    fn preamble(&self, roots: &[Root]) -> Vec<String> {
        spirv_guard::guards(roots)
    }
}

/// What keeps `member` in place where `rule`, which has come to byte `free`, would put it sooner.
/// Direct3D has no `vk::offset`, and the two compilers would not put a pad in the same place.
fn pin(layout: &Layout, member: &Member, rule: Rule, free: &mut usize) -> Vec<Line> {
    let footprint = foreign::footprint(member.ty(), rule);
    let pads = pads::before(layout, rule, *free, footprint, member.offset());
    let is_in_place = footprint.place(*free).offset == member.offset();
    *free = member.offset() + footprint.size;
    if is_in_place {
        return Vec::new();
    }
    let mut lines =
        vec![Line::bare("#ifdef __spirv__"), Line::bare(&format!("    [[vk::offset({})]]", member.offset()))];
    if layout.kind() == LayoutKind::Portable {
        lines.push(Line::bare("#else"));
        lines.extend(pads.into_iter().map(|pad| pad_line(layout, pad, "")));
    }
    lines.push(Line::bare("#endif"));
    lines
}

fn member_line(layout: &Layout, member: &Member, location: &str) -> Line {
    let (name, innermost) = (member.name(), member.ty().innermost());
    let (mut element, lengths) = spelling(member.ty());
    let mut usage = String::new();
    if let Parts::Lines(grid) = innermost.parts()
        && innermost.declared(grid.scalar) != grid.scalar
    {
        usage = format!(", {element} in Rust");
        element = element.replace(grid.scalar.hlsl_name(), innermost.declared(grid.scalar).hlsl_name());
    }
    if let Kind::Matrix(matrix) = innermost.kind() {
        element = format!("{} {element}", matrix.order.keyword());
        let indexed = format!("{name}{}", "[i]".repeat(lengths.len()));
        let mul = match matrix.convention {
            Some(Convention::ColumnVectors) => format!(", mul({indexed}, v)"),
            Some(Convention::RowVectors) => format!(", mul(v, {indexed})"),
            None => format!(", mul(v, {indexed}) or mul({indexed}, v), as built in Rust"),
        };
        usage += &mul;
    }
    let brackets: Vec<String> = lengths.iter().map(|len| format!("[{len}]")).collect();
    Line::member(
        layout,
        member,
        name,
        format!("{element} {name}{}{location};", brackets.concat()),
        offset_note(member),
        usage,
    )
}

fn pad_line(layout: &Layout, pad: Pad, location: &str) -> Line {
    Line::pad(layout, pad, |name| {
        let lanes = if pad.lanes > 1 { pad.lanes.to_string() } else { String::new() };
        format!("{}{lanes} {name}{}{location};", pad.scalar.hlsl_name(), pad.brackets())
    })
}

/// A literal with exactly these bits. What a decimal cannot carry is given as bits.
fn literal(scalar: Scalar, bytes: &[u8]) -> String {
    match scalar {
        Scalar::F32 => match (read::<f32>(bytes), read::<u32>(bytes)) {
            (value, bits) if value.is_normal() || bits == 0 => format!("{value:?}f"),
            (_, bits) => format!("asfloat({bits:#010x}u)"),
        },
        Scalar::F64 => match read::<f64>(bytes) {
            value if value.is_normal() || value.to_bits() == 0 => format!("{value:?}L"),
            _ => format!("asdouble({:#010x}u, {:#010x}u)", read::<u32>(bytes), read::<u32>(&bytes[4..])),
        },
        Scalar::I64 => match read::<i64>(bytes) {
            i64::MIN => format!("({}ll - 1ll)", i64::MIN + 1),
            value => format!("{value}ll"),
        },
        Scalar::U64 => format!("{}ull", read::<u64>(bytes)),
        Scalar::I16 => read::<i16>(bytes).to_string(),
        Scalar::U16 => read::<u16>(bytes).to_string(),
        Scalar::F16 => format!("asfloat16((uint16_t){:#06x})", read::<u16>(bytes)),
        _ => common_literal(scalar, bytes).expect("no field has another scalar"),
    }
}
