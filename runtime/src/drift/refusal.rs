//! What a shader can declare, but no Rust struct can safely match.

use gpu_constants_hlsl::{Element, Form, LayoutKind, Scalar};

use super::{Buffer, Member};
use crate::check::matrix_fault;
use crate::layout::rules::{self, REGISTER, Rule};
use crate::text::Piece::{Number, Str};
use crate::text::Writer;

pub(crate) struct Refusal<'a> {
    pub(super) member: &'a Member<'a>,
    cause: Cause,
}

pub(super) enum Cause {
    Matrix(&'static str),
    VulkanOffset(usize),
    Backwards,
    FxcDoubles,
    FxcBool,
    NoFloat,
    BeforeStart,
    OtherRule,
}

/// The flags that make `dxc -spirv` agree with a layout.
pub(super) const fn vulkan_flags(layout: LayoutKind) -> &'static str {
    match layout {
        LayoutKind::Portable | LayoutKind::PushConstants => {
            "Compile without `-fvk-use-dx-layout`, `-fvk-use-scalar-layout` and `-fvk-use-gl-layout`"
        }
        _ => {
            "Compile with `-fvk-use-dx-layout`, and not with `-fvk-use-scalar-layout` or `-fvk-use-gl-layout`"
        }
    }
}

/// A member of which compilers or APIs have more than one idea.
pub(crate) const fn in_source<'a>(buffer: &Buffer<'a>) -> Option<Refusal<'a>> {
    first(buffer, false)
}

/// That, or one that lies where the layout puts none. A comparison says more of those.
pub(crate) const fn for_any_struct<'a>(buffer: &Buffer<'a>) -> Option<Refusal<'a>> {
    first(buffer, true)
}

const fn first<'a>(buffer: &Buffer<'a>, by_rule: bool) -> Option<Refusal<'a>> {
    let (mut structs, member) = (buffer.structs, &buffer.root().members[0]);
    if buffer.starts_early {
        return Some(Refusal { member, cause: Cause::BeforeStart });
    }
    while let [each, rest @ ..] = structs {
        let (mut members, mut free): (&[Member<'_>], _) = (each.members, 0);
        while let [member, after @ ..] = members {
            if let Some(cause) = cause(member, member.offset) {
                return Some(Refusal { member, cause });
            } else if let Some(cause) = cause_in_layout(buffer, member) {
                return Some(Refusal { member, cause });
            } else if by_rule && !member.is_padding() {
                if member.offset < free || !follows(Rule::of(buffer.reading.layout), member) {
                    return Some(Refusal { member, cause: Cause::OtherRule });
                }
                free = member.end();
            }
            members = after;
        }
        structs = rest;
    }
    None
}

pub(super) const fn cause(member: &Member<'_>, offset: usize) -> Option<Cause> {
    if let Element::Matrix(..) = member.facts.element
        && let Some(grid) = member.grid()
        && let Some(reason) = matrix_fault(&grid)
    {
        return Some(Cause::Matrix(reason));
    }
    match member.facts.vulkan_offset {
        Some(other) if other != offset => Some(Cause::VulkanOffset(other)),
        _ => None,
    }
}

const fn cause_in_layout(buffer: &Buffer<'_>, member: &Member<'_>) -> Option<Cause> {
    match (buffer.reading.layout, buffer.reading.form, member.grid()) {
        (_, Form::SourceForSpirV | Form::SourceWithDxLayout, _) if member.offset < member.free => {
            Some(Cause::Backwards)
        }
        _ if buffer.reading.has_fxc_quirks && member.is_padded_for_doubles => Some(Cause::FxcDoubles),
        (.., Some(grid))
            if buffer.reading.has_fxc_quirks && grid.scalar.is_bool() && !member.is_padding() =>
        {
            Some(Cause::FxcBool)
        }
        (LayoutKind::D3d9, _, Some(grid)) if !matches!(grid.scalar, Scalar::F32) && !member.is_padding() => {
            Some(Cause::NoFloat)
        }
        _ => None,
    }
}

const fn follows(rule: Rule, member: &Member<'_>) -> bool {
    member.footprint.place(member.offset).offset == member.offset
        && !matches!(member.facts.array_stride, Some(stride) if stride != member.element.stride())
        && !matches!((member.facts.matrix_stride, member.grid()),
            (Some(stride), Some(grid)) if stride != rules::line_stride(rule, &grid))
}

impl Refusal<'_> {
    pub(crate) const fn write(&self, out: &mut Writer<'_>, buffer: &Buffer<'_>) {
        let (member, layout) = (self.member, buffer.reading.layout);
        if !member.place.is_empty() {
            out.format("{}: ", &[Str(member.place)]);
        }
        out.str("`");
        buffer.write_declaration(out, member);
        match self.cause {
            Cause::Matrix(reason) => out.format("` is {}", &[Str(reason)]),
            Cause::VulkanOffset(offset) => out.format(
                "` is at offset {} in Direct3D, and at {} in Vulkan by its `vk::offset`. Make the two agree, or check the compiled shader with `Shader::compiled`",
                &[Number(member.offset), Number(offset)],
            ),
            Cause::Backwards => out.format(
                "` is at offset {}, but under `dxc -spirv` the members before it end at {}. Declare them in order of offset, with no overlap",
                &[Number(member.offset), Number(member.free)],
            ),
            Cause::FxcDoubles | Cause::FxcBool => {
                out.str(match self.cause {
                    Cause::FxcBool => "` is in a structured buffer, where FXC takes a `bool` for a mask and misreads 1. Declare it with `uint`, which a Rust `bool` matches",
                    _ => "` holds a `double`, and FXC, unlike DXC, neither aligns such a struct to 8 bytes nor pads its tail. Fill the gap before it and the one at its end with explicit pads, such as `uint pad0;`",
                });
                if let Form::Source = buffer.reading.form {
                    out.str(", or if DXC builds the shader, add \"__hlsl_dx_compiler\" to `defines`");
                }
            }
            Cause::NoFloat => out.str(
                "` is no float, but a `c` register holds only those, and the compiler may move it to an `i` or `b` register. Declare it with `float`: a Rust integer or `bool` is uploaded as one",
            ),
            Cause::BeforeStart => out.format(
                "` is at c{}, and the struct only starts at c{}. Move it, or give the struct `#[gpu(register = {})]`",
                &[Number(member.offset / REGISTER), Number(buffer.start / REGISTER), Number(member.offset / REGISTER)],
            ),
            Cause::OtherRule => {
                let way_out = if matches!(buffer.reading.form, Form::SpirV) { vulkan_flags(layout) } else { "Move it" };
                out.format(
                    "`, at offset {}, does not follow the rule of the layout `{}`. {}",
                    &[Number(member.offset), Str(layout.name()), Str(way_out)],
                );
            }
        }
    }
}
