//! GLSL, from WebGL 1's to Vulkan's.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use gpu_constants_hlsl::Role;

use super::{ByColumns, Language, Place, reserved};
use crate::header::HeaderError;
use crate::header::binding::{Binding, Root, Slot};
use crate::header::body::{Line, offset_note};
use crate::header::constant::{Value, common_literal, read};
use crate::header::declaration::{spelling, struct_name};
use crate::header::pads::{Entry, entries};
use crate::header::render::File;
use crate::layout::{Layout, Member};
use crate::types::{Kind, LayoutKind, Order, Scalar, Type};
use crate::uniforms::Call;

#[derive(Debug)]
pub(in crate::header) struct Glsl;

impl Language for Glsl {
    fn name(&self) -> &'static str {
        "GLSL"
    }

    fn layouts(&self) -> &'static [LayoutKind] {
        &[LayoutKind::Portable, LayoutKind::WebGl]
    }

    fn check_name(&self, name: &str, role: Role) -> Result<(), String> {
        reserved::check(name, self.name(), reserved::GLSL)?;
        if role != Role::Member {
            reserved::check(name, self.name(), reserved::GLSL_FUNCTIONS)?;
        }
        if name.contains("__")
            || ["gl_", "GL_", "webgl_", "_webgl_"].iter().any(|prefix| name.starts_with(prefix))
        {
            return Err("has `__` in it, or starts with `gl_` or `webgl_`, which GLSL reserves".into());
        }
        Ok(())
    }

    fn constant(&self, name: &str, value: &Value) -> Result<String, String> {
        // WebGL 1 has no `uint`, and no GLSL for the web compares one with a loop's `int`.
        if value.is_length {
            let length = i32::try_from(read::<u32>(&value.bytes));
            let length = length
                .map_err(|_| "is too large for the `int` that a `usize` becomes in GLSL. Pass a `u32`")?;
            return Ok(format!("const highp int {name} = {length};\n"));
        }
        let ty = vector(value.scalar, value.bytes.len() / value.scalar.size());
        Ok(format!(
            "const {}{ty} {name} = {};\n",
            precision(value.ty),
            value.initialiser(&ty, common_literal)?
        ))
    }

    fn lines(&self, layout: &Layout, place: Place) -> Result<Vec<Line>, HeaderError> {
        let lines = entries(layout).into_iter().map(|entry| match entry {
            Entry::Member(member) => member_line(layout, member, place),
            Entry::Pad(pad) => Line::pad(layout, pad, |name| {
                format!("highp {} {name}{};", vector(pad.scalar, pad.lanes), pad.brackets())
            }),
        });
        Ok(lines.collect())
    }

    fn root(&self, file: &mut File, Root { layout, binding }: &Root) -> Result<(), HeaderError> {
        let (Slot { number, space }, instance) = match binding {
            Binding::Uniforms => return file.uniforms(layout),
            Binding::Cbuffer(slot) => (slot, None),
            Binding::ConstantBuffer(name, slot) => (slot, Some(name.as_str())),
            _ => return file.structure(layout),
        };
        // A block's name is a global, so it cannot be that of the struct, or of another block of it.
        let name = struct_name(layout) + &instance.map(|instance| format!("_{instance}")).unwrap_or_default();
        file.globals.declare(&name, Role::Type, format!("uniform block `{}`", layout.rust_name()))?;
        let in_opengl = match space {
            0 => format!("layout(std140, binding = {number})"),
            _ => format!(
                "#error {name} is in space {space}, but OpenGL has one row of bindings: give it a slot in space 0"
            ),
        };
        // Elsewhere the program binds the block by its name, with `uniformBlockBinding`.
        let opening = format!(
            "#if defined(VULKAN)\nlayout(std140, set = {space}, binding = {number})\n\
             #elif __VERSION__ >= 420 || (defined(GL_ES) && __VERSION__ >= 310)\n{in_opengl}\n\
             #else\nlayout(std140)\n#endif\nuniform {name} // {} bytes",
            layout.size()
        );
        file.block(layout, &name, &opening, instance)
    }
}

fn member_line(layout: &Layout, member: &Member, place: Place) -> Line {
    let (innermost, (struct_name, lengths)) = (member.ty().innermost(), spelling(member.ty()));
    // Only a block's own members can have an order.
    let ByColumns { name, matrix, mut usage } =
        ByColumns::of(member, lengths.len().min(1), place == Place::Block);
    let element = match (innermost.kind(), matrix) {
        (_, Some((columns, rows))) if columns == rows => format!("mat{columns}"),
        (_, Some((columns, rows))) => format!("mat{columns}x{rows}"),
        (Kind::Scalar(scalar), _) => vector(scalar, 1),
        (Kind::Vector { scalar, len }, _) => vector(scalar, len),
        _ => struct_name,
    };
    let qualifier = match (place, innermost.kind()) {
        (Place::Block, Kind::Matrix(matrix)) => format!("layout({}) ", matrix.order.keyword()),
        // A default that the shader sets for all blocks must not reach the matrices within.
        (Place::Block, Kind::Struct(_)) => format!("layout({}) ", Order::ColumnMajor.keyword()),
        (Place::Loose, _) => "uniform ".into(),
        _ => String::new(),
    };
    // WebGL has no arrays of arrays. One long array has the same bytes.
    let brackets =
        if lengths.is_empty() { String::new() } else { format!("[{}]", lengths.iter().product::<usize>()) };
    if lengths.len() > 1 {
        usage = format!(
            ", {} flattened{usage}",
            lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(" by ")
        );
    }
    let note = match (layout.kind(), Call::of(innermost)) {
        (LayoutKind::WebGl, Some(call)) => call.name().into(),
        (LayoutKind::WebGl, None) => "member by member".into(),
        _ if lengths.len() > 1 => format!("offset {}", member.offset()),
        _ => offset_note(member),
    };
    Line::member(
        layout,
        member,
        &name,
        format!("{qualifier}{}{element} {name}{brackets};", precision(innermost)),
        note,
        usage,
    )
}

/// Stated, since the stages' defaults differ, and a uniform that they share must not.
fn precision(ty: Type) -> &'static str {
    match ty.kind() {
        Kind::Struct(_) | Kind::Scalar(Scalar::Bool) | Kind::Vector { scalar: Scalar::Bool, .. } => "",
        _ => "highp ",
    }
}

fn vector(scalar: Scalar, lanes: usize) -> String {
    match (scalar.hlsl_name(), lanes) {
        (name, 1) => name.into(),
        ("float", _) => format!("vec{lanes}"),
        (name, _) => format!("{}vec{lanes}", &name[..1]),
    }
}
