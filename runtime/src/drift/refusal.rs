//! What a shader can declare, but no Rust struct can safely match.

use gpu_constants_hlsl::{Element, Form};

use super::{Buffer, Member};
use crate::check::matrix_fault;
use crate::layout::rules::REGISTER;
use crate::text::Piece::{Number, Str};
use crate::text::Writer;

pub(super) const VULKAN_RULE: &str =
    "Compile with `-fvk-use-dx-layout`, and not with `-fvk-use-scalar-layout` or `-fvk-use-gl-layout`";

pub(crate) struct Refusal<'a> {
    pub(super) member: &'a Member<'a>,
    cause: Cause,
}

pub(super) enum Cause {
    Matrix(&'static str),
    VulkanOffset(usize),
    OtherRule,
}

/// A member of which compilers or APIs have more than one idea.
pub(crate) const fn in_source<'a>(buffer: &Buffer<'a>) -> Option<Refusal<'a>> {
    first(buffer, false)
}

/// That, or one that lies where the rule puts none. A comparison says more of those.
pub(crate) const fn for_any_struct<'a>(buffer: &Buffer<'a>) -> Option<Refusal<'a>> {
    first(buffer, true)
}

const fn first<'a>(buffer: &Buffer<'a>, by_rule: bool) -> Option<Refusal<'a>> {
    let mut structs = buffer.structs;
    while let [each, rest @ ..] = structs {
        let (mut members, mut free): (&[Member<'_>], _) = (each.members, 0);
        while let [member, after @ ..] = members {
            if let Some(cause) = cause(member, member.offset) {
                return Some(Refusal { member, cause });
            } else if by_rule && !member.is_padding() {
                if member.offset < free || !follows_the_rule(member) {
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

const fn follows_the_rule(member: &Member<'_>) -> bool {
    member.footprint.place(member.offset).offset == member.offset
        && !matches!(member.facts.array_stride, Some(stride) if stride != member.element.stride())
        && matches!(member.facts.matrix_stride, None | Some(REGISTER))
}

impl Refusal<'_> {
    pub(crate) const fn write(&self, out: &mut Writer<'_>, buffer: &Buffer<'_>) {
        let member = self.member;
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
            Cause::OtherRule => {
                let way_out = if matches!(buffer.form, Form::SpirV) { VULKAN_RULE } else { "Move it" };
                out.format("`, at offset {}, does not follow the rule of a constant buffer. {}", &[Number(member.offset), Str(way_out)]);
            }
        }
    }
}
