//! A shader's layout with no Rust struct beside it, for this project's tests to hold against compilers.

use std::string::String;
use std::vec::Vec;

use gpu_constants_hlsl::Element;

use super::{Shader, ShaderError, refuse, written};
use crate::drift::{Buffer, Struct, refusal};

/// A buffer, placed.
pub struct Outline {
    /// Such as "`cbuffer View` in view.hlsl".
    pub title: String,
    /// Each member's declaration and its offset in the buffer, depth first.
    pub members: Vec<(String, usize)>,
    /// Where the last member ends.
    pub end: usize,
    /// What a struct must upload, which for a structured buffer is the stride.
    pub size: usize,
}

impl Outline {
    /// # Errors
    ///
    /// As [`Shader::check`], but for a mismatch.
    pub fn of(shader: &Shader<'_>) -> Result<Self, ShaderError> {
        let outlines = shader.with_buffers(None, |buffer| {
            refuse(buffer, refusal::in_source(buffer))?;
            let mut outline = Self {
                title: buffer.title.into(),
                members: Vec::new(),
                end: buffer.root().end,
                size: buffer.size,
            };
            outline.add(buffer, buffer.root(), 0);
            Ok(outline)
        });
        Ok(outlines?.swap_remove(0))
    }

    fn add(&mut self, buffer: &Buffer<'_>, declared: &Struct<'_>, base: usize) {
        for member in &*declared.members {
            let (declaration, offset) =
                (written(|out| buffer.write_declaration(out, member)), base + member.offset);
            if let Element::Struct(index) = member.facts.element {
                self.members.push((String::from("struct ") + &declaration, offset));
                self.add(buffer, &buffer.structs[index], offset);
            } else {
                self.members.push((declaration, offset));
            }
        }
    }
}
