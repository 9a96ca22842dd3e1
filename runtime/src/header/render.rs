//! Puts a header's declarations in order, each once and behind its guard.

use std::collections::{HashMap, HashSet};
use std::format;
use std::string::String;
use std::vec::Vec;

use gpu_constants_hlsl::Role;

use super::binding::{Binding, Root, calls_for};
use super::comment::comment;
use super::constant::Constant;
use super::declaration::struct_name;
use super::language::{Language, Place};
use super::names::Scope;
use super::{Header, HeaderError, body};
use crate::layout::{Fingerprint, Layout};
use crate::types::{Enumeration, LayoutKind, Shape};

const INDENT: &str = "    ";

pub(super) fn render(header: &Header) -> Result<String, HeaderError> {
    let mut file = File::new(header.language);
    for constant in &header.constants {
        file.constant(constant)?;
    }
    for named in &header.enumerations {
        file.enumeration(named)?;
    }
    // Ahead of the declarations, so that their errors are the first that the user reads.
    file.sections.extend(header.language.preamble(&header.roots));
    for root in &header.roots {
        file.root(root)?;
    }
    let mut text = file.sections.concat();
    if header.language.has_preprocessor() {
        let whole = file.fingerprints.iter().fold(Fingerprint::START, |all, one| all.word(one.0));
        let guard = format!("GPU_CONSTANTS_HEADER_{:016X}", whole.0);
        text = format!("#ifndef {guard}\n#define {guard}\n\n{text}#endif\n");
    }
    Ok(format!("// Generated from Rust by gpu-constants. Do not edit.\n\n{}\n", text.trim_end()))
}

pub(super) struct File {
    language: &'static dyn Language,
    sections: Vec<String>,
    fingerprints: Vec<Fingerprint>,
    pub(super) globals: Scope,
    /// The names of `cbuffer` blocks have a scope of their own.
    pub(super) blocks: Scope,
    /// The fingerprint of the declaration that has each name, and the layout that it was made for.
    structs: HashMap<String, (u64, LayoutKind)>,
    has_accessor: bool,
    enumerations: HashMap<&'static str, &'static Enumeration>,
    /// The structs that have been seen to, by address.
    visited: HashSet<*const Layout>,
    slots: HashMap<String, String>,
}

impl File {
    fn new(language: &'static dyn Language) -> Self {
        Self {
            language,
            sections: Vec::new(),
            fingerprints: Vec::new(),
            globals: Scope::new(language),
            blocks: Scope::new(language),
            structs: HashMap::new(),
            has_accessor: false,
            enumerations: HashMap::new(),
            visited: HashSet::new(),
            slots: HashMap::new(),
        }
    }

    fn constant(&mut self, Constant { name, value }: &Constant) -> Result<(), HeaderError> {
        self.globals.declare(name, Role::Global, format!("constant `{}`", name.escape_debug()))?;
        let text = value.clone().and_then(|value| self.language.constant(name, &value));
        let text = text.map_err(|reason| HeaderError::InvalidConstant { name: name.clone(), reason })?;
        self.guarded("constant", name, Fingerprint::START.text(&text), &text);
        Ok(())
    }

    fn root(&mut self, root @ Root { layout, binding }: &Root) -> Result<(), HeaderError> {
        let fitting: Vec<LayoutKind> =
            binding.layouts().iter().copied().filter(|kind| self.language.layouts().contains(kind)).collect();
        if !fitting.contains(&layout.kind()) {
            let (name, kind) = (layout.rust_name(), layout.kind());
            let other =
                fitting.first().map(|other| format!(", or give it `#[gpu(layout = \"{}\")]`", other.name()));
            let reason = format!(
                "`{name}` has the `{}` layout, which {} would not read that way. Pass it to {}{}",
                kind.name(),
                self.language.name(),
                calls_for(kind),
                other.unwrap_or_default()
            );
            return Err(HeaderError::Inexpressible { owner: binding.noun(layout), reason });
        }
        let register = match binding {
            Binding::PushConstants(_) => Some(String::from("the one block of push constants")),
            _ => binding.register().map(|(class, slot)| slot.in_class(class)),
        };
        if let Some(register) = register
            && let Some(first) = self.slots.insert(register.clone(), binding.noun(layout))
        {
            return Err(HeaderError::SlotClash { register, first, second: binding.noun(layout) });
        }
        self.language.root(self, root)
    }

    /// A `cbuffer` or a uniform block. Without an `instance` name, its members are globals.
    pub(super) fn block(
        &mut self,
        layout: &Layout,
        name: &str,
        opening: &str,
        instance: Option<&str>,
    ) -> Result<(), HeaderError> {
        self.types_within(layout)?;
        let lines = self.language.lines(layout, Place::Block)?;
        let (members, closing) = match instance {
            None => (body::text(&lines, INDENT, &mut self.globals, Role::Global)?, String::new()),
            Some(name) => {
                self.globals.declare(
                    name,
                    Role::Global,
                    format!("constant buffer `{}`", name.escape_debug()),
                )?;
                (
                    body::text(&lines, INDENT, &mut Scope::new(self.language), Role::Member)?,
                    format!(" {name}"),
                )
            }
        };
        let text = format!("{}{opening}\n{{\n{members}}}{closing};\n", comment(layout.docs(), ""));
        self.guarded("cbuffer", name, Fingerprint::of(layout).text(opening).text(&closing), &text);
        Ok(())
    }

    /// Each member as a global of its own.
    pub(super) fn uniforms(&mut self, layout: &Layout) -> Result<(), HeaderError> {
        self.types_within(layout)?;
        let members =
            body::text(&self.language.lines(layout, Place::Loose)?, "", &mut self.globals, Role::Global)?;
        self.guarded(
            "uniforms",
            &struct_name(layout),
            Fingerprint::of(layout),
            &(comment(layout.docs(), "") + &members),
        );
        Ok(())
    }

    /// The struct, and `text`, which declares a global of that `name` over it.
    pub(super) fn variable(
        &mut self,
        layout: &Layout,
        name: &str,
        owner: String,
        text: &str,
    ) -> Result<(), HeaderError> {
        self.structure(layout)?;
        self.globals.declare(name, Role::Global, owner)?;
        self.guarded("buffer", name, Fingerprint::of(layout).text(text), text);
        Ok(())
    }

    /// Declares what the members need: their structs, and the values of their enums.
    fn types_within(&mut self, layout: &Layout) -> Result<(), HeaderError> {
        layout.members().iter().try_for_each(|member| match *member.ty().shape.innermost() {
            Shape::Struct(nested) => self.structure(nested),
            Shape::Enumeration(named) => self.enumeration(named),
            _ if member.ty().options.packed => self.packed_accessor(),
            _ => Ok(()),
        })
    }

    fn enumeration(&mut self, named: &'static Enumeration) -> Result<(), HeaderError> {
        if self.enumerations.insert(named.name, named) == Some(named) {
            return Ok(());
        }
        Constant::all_of(named).try_for_each(|constant| self.constant(&constant))
    }

    fn packed_accessor(&mut self) -> Result<(), HeaderError> {
        if self.has_accessor || !self.language.has_preprocessor() {
            return Ok(());
        }
        let text = "#define packed_at(array, i) (array)[uint(i) / 4u][uint(i) % 4u]\n";
        self.has_accessor = true;
        self.guarded("macro", "packed_at", Fingerprint::START.text(text), text);
        self.globals.declare("packed_at", Role::Global, "the accessor of packed arrays".into())
    }

    pub(super) fn structure(&mut self, layout: &Layout) -> Result<(), HeaderError> {
        if !self.visited.insert(layout) {
            return Ok(());
        }
        self.types_within(layout)?;
        let (name, kind, lines) =
            (struct_name(layout), layout.kind(), self.language.lines(layout, Place::Struct)?);
        let fingerprint = body::fingerprint(&lines);
        match self.structs.insert(name.clone(), (fingerprint.0, kind)) {
            Some((same, _)) if same == fingerprint.0 => return Ok(()),
            Some((_, first)) if first != kind => {
                return Err(HeaderError::LayoutClash { name, first, second: kind });
            }
            _ => {}
        }
        let size = match kind {
            LayoutKind::Cbuffer => format!(" // {} bytes", layout.end()),
            LayoutKind::WebGl => String::new(),
            _ => format!(" // {} bytes in the `{}` layout", layout.end(), kind.name()),
        };
        self.globals.declare(
            &name,
            Role::Type,
            format!("struct `{}` ({} bytes)", layout.rust_name(), layout.end()),
        )?;
        let members = body::text(&lines, INDENT, &mut Scope::new(self.language), Role::Member)?;
        let text = format!("{}struct {name}{size}\n{{\n{members}}};\n", comment(layout.docs(), ""));
        self.guarded("struct", &name, fingerprint, &text);
        Ok(())
    }

    /// Lets another header declare the same thing, and stops one that declares it otherwise.
    fn guarded(&mut self, kind: &str, name: &str, fingerprint: Fingerprint, text: &str) {
        if !self.language.has_preprocessor() {
            return self.sections.push(format!("{text}\n"));
        }
        let message = format!("{kind} {name} differs between two headers: regenerate both, or rename one");
        let error = self.language.error(&message);
        let guard = format!("GPU_CONSTANTS_{}_{name}", kind.to_uppercase());
        // FXC's preprocessor counts in signed 32 bits.
        let value = format!("{:#010x}", fingerprint.0 >> 33);
        self.fingerprints.push(fingerprint.text(&guard));
        self.sections.push(format!(
            "#ifndef {guard}\n#define {guard} {value}\n{text}#elif {guard} != {value}\n{error}\n#endif\n\n"
        ));
    }
}
