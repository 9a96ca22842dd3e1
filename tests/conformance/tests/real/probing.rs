//! Makes a compiler list buffers that the shader itself may not use.

use std::path::Path;

use gpu_constants::__private::Outline;

/// An expression that reads the buffer's first member.
pub fn first_member(outline: &Outline) -> String {
    let member = outline.members[0].0.rsplit(' ').next().unwrap().split('[').next().unwrap();
    let buffer = outline.title.split('`').nth(1).unwrap();
    match buffer.rsplit_once(' ').unwrap() {
        ("cbuffer", name) => format!("{}{member}", &name[..name.rfind("::").map_or(0, |at| at + 2)]),
        (_, variable) => format!("{variable}.{member}"),
    }
}

/// Wine shows the root as drive Z.
pub fn include(path: &Path) -> String {
    format!("#include \"Z:{}\"\n", path.display())
}
