//! Puts a header's declarations in order, each once and behind its guard.

use std::collections::HashMap;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use gpu_constants_hlsl::Role;

use super::body::block;
use super::constant::Constant;
use super::declaration::struct_name;
use super::names::Scope;
use super::{Binding, Header, HeaderError, Root, Slot, spirv_guard};
use crate::layout::{Fingerprint, Layout};

pub(super) fn render(header: &Header) -> Result<String, HeaderError> {
    let mut file = File::default();
    for constant in &header.constants {
        file.constant(constant)?;
    }
    // Ahead of the declarations, so that their errors are the first that the user reads.
    file.sections.extend(spirv_guard::guards(&header.roots));
    for root in &header.roots {
        file.root(root)?;
    }
    let whole = file.fingerprints.iter().fold(Fingerprint::START, |all, one| all.word(one.0));
    let guard = format!("GPU_CONSTANTS_HEADER_{:016X}", whole.0);
    Ok(format!(
        "// Generated from Rust by gpu-constants. Do not edit.\n\n#ifndef {guard}\n#define {guard}\n\n{}#endif\n",
        file.sections.concat()
    ))
}

#[derive(Default)]
struct File {
    sections: Vec<String>,
    fingerprints: Vec<Fingerprint>,
    globals: Scope,
    /// The names of `cbuffer` blocks have a scope of their own.
    blocks: Scope,
    structs: HashMap<String, u64>,
    slots: HashMap<Slot, String>,
}

impl File {
    fn constant(&mut self, Constant { name, hlsl }: &Constant) -> Result<(), HeaderError> {
        self.globals.declare(name, Role::Global, format!("constant `{}`", name.escape_debug()))?;
        let text = hlsl
            .as_ref()
            .map_err(|reason| HeaderError::InvalidConstant { name: name.clone(), reason: reason.clone() })?;
        self.guarded("constant", name, Fingerprint::START.text(text), text);
        Ok(())
    }

    fn root(&mut self, Root { layout, binding }: &Root) -> Result<(), HeaderError> {
        let size = layout.size();
        match binding {
            Binding::None => self.structure(layout)?,
            Binding::Cbuffer(slot) => {
                let (name, owner) = (struct_name(layout), format!("cbuffer `{}`", layout.rust_name()));
                let fingerprint = self.bind(layout, *slot, &owner)?;
                self.blocks.declare(&name, Role::Global, owner)?;
                self.structs_within(layout)?;
                let opening = format!("cbuffer {name} : {slot} // {size} bytes");
                let text = block(&opening, layout, &mut self.globals, Role::Global)?;
                self.guarded("cbuffer", &name, fingerprint, &text);
            }
            Binding::ConstantBuffer(name, slot) => {
                let owner = format!("constant buffer `{}`", name.escape_debug());
                let fingerprint = self.bind(layout, *slot, &owner)?;
                self.structure(layout)?;
                self.globals.declare(name, Role::Global, owner)?;
                let text =
                    format!("ConstantBuffer<{}> {name} : {slot}; // {size} bytes\n", struct_name(layout));
                self.guarded("buffer", name, fingerprint, &text);
            }
        }
        Ok(())
    }

    /// Takes the slot, and returns the fingerprint of the layout in it.
    fn bind(&mut self, layout: &Layout, slot: Slot, owner: &str) -> Result<Fingerprint, HeaderError> {
        match self.slots.insert(slot, owner.into()) {
            Some(first) => Err(HeaderError::SlotClash { slot, first, second: owner.into() }),
            None => Ok(Fingerprint::of(layout).text(&slot.to_string())),
        }
    }

    fn structs_within(&mut self, layout: &Layout) -> Result<(), HeaderError> {
        layout
            .members()
            .iter()
            .filter_map(crate::Member::nested)
            .try_for_each(|nested| self.structure(nested))
    }

    fn structure(&mut self, layout: &Layout) -> Result<(), HeaderError> {
        let (name, fingerprint) = (struct_name(layout), Fingerprint::of(layout));
        if self.structs.insert(name.clone(), fingerprint.0) == Some(fingerprint.0) {
            return Ok(());
        }
        self.globals.declare(
            &name,
            Role::Type,
            format!("struct `{}` ({} bytes)", layout.rust_name(), layout.end()),
        )?;
        self.structs_within(layout)?;
        let opening = format!("struct {name} // {} bytes", layout.end());
        let text = block(&opening, layout, &mut Scope::default(), Role::Member)?;
        self.guarded("struct", &name, fingerprint, &text);
        Ok(())
    }

    /// Lets another header declare the same thing, and stops one that declares it otherwise.
    fn guarded(&mut self, kind: &str, name: &str, fingerprint: Fingerprint, text: &str) {
        let guard = format!("GPU_CONSTANTS_{}_{name}", kind.to_uppercase());
        // FXC's preprocessor counts in signed 32 bits.
        let value = format!("{:#010x}", fingerprint.0 >> 33);
        self.fingerprints.push(fingerprint.text(&guard));
        self.sections.push(format!(
            "#ifndef {guard}\n#define {guard} {value}\n{text}#elif {guard} != {value}\n\
             #error \"{kind} {name} differs between two headers: regenerate both, or rename one\"\n#endif\n\n"
        ));
    }
}
