//! DXC's listing, by the comments that it starts with.

use super::{Reflection, damaged, no_twin};
use crate::read::buffer::{Builder, Member};
use crate::read::builtin;
use crate::read::choice::Candidate;
use crate::read::error::{Error, Result};
use crate::read::request::Register;
use crate::{Element, Facts, Form, Order};

pub(super) struct Listing<'a> {
    buffers: Vec<ConstantBuffer<'a>>,
}

struct ConstantBuffer<'a> {
    name: &'a str,
    register: Option<Register>,
    /// The struct's name, if it is a `ConstantBuffer<T>`.
    argument: Option<&'a str>,
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    /// With any order before it.
    ty: &'a str,
    /// With any length after it.
    declarator: &'a str,
    /// From the start of the buffer.
    offset: usize,
    fields: Option<Vec<Field<'a>>>,
}

impl<'a> Listing<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self> {
        let comments = text.lines().filter_map(|line| line.strip_prefix(';')).map(str::trim);
        let mut lines = comments.filter(|line| !matches!(*line, "" | "{" | "}"));
        if !lines.any(|line| line == "Buffer Definitions:") {
            return Err(Error::new("these bytes are not SPIR-V, DXBC, or the listing of a DXIL shader"));
        }
        let mut buffers = Vec::new();
        while let Some(line) = lines.next().filter(|line| *line != "Resource Bindings:") {
            let Some(name) = line.strip_prefix("cbuffer ") else { continue };
            let whole = lines.next().filter(|line| line.starts_with("struct ")).ok_or_else(|| {
                Error::new(
                    "this listing has no reflection data. Compile the shader without `-Qstrip_reflect`",
                )
            })?;
            let mut fields = Field::new(whole, &mut lines, 0)?.fields.unwrap_or_default();
            let mut argument = None;
            if let [Field { ty, declarator, fields: Some(inner), .. }] = &mut fields[..]
                && *declarator == name
            {
                (argument, fields) = (Some(*ty), std::mem::take(inner));
            }
            buffers.push(ConstantBuffer { name, register: None, argument, fields });
        }
        // The table has them in the same order.
        let rows = lines.filter(|line| line.split_whitespace().nth(1) == Some("cbuffer"));
        for (buffer, row) in buffers.iter_mut().zip(rows) {
            buffer.register =
                row.split_whitespace().find_map(|word| Register::parse(word.split_at(word.rfind("cb")?).1));
        }
        if !text.contains("\n!dx.entryPoints") {
            return Err(damaged("listing"));
        }
        Ok(Self { buffers })
    }
}

impl<'a> Field<'a> {
    /// The field that `line` starts.
    fn new(line: &'a str, lines: &mut impl Iterator<Item = &'a str>, depth: usize) -> Result<Self> {
        let Some(name) = line.strip_prefix("struct ") else { return Self::on_one_line(line) };
        Builder::require_shallow(name, depth.saturating_sub(1))?;
        let mut fields = Vec::new();
        loop {
            let line = lines.next().ok_or_else(|| damaged("listing"))?;
            if line.starts_with('}') {
                let name = ["hostlayout.", "struct.", "class."]
                    .iter()
                    .fold(name, |name, prefix| name.trim_start_matches(prefix));
                // A number after a dot tells LLVM's types apart.
                let ty = name.split('.').next().unwrap_or(name);
                return Ok(Self { ty, fields: Some(fields), ..Self::on_one_line(line)? });
            }
            fields.push(Self::new(line, lines, depth + 1)?);
        }
    }

    /// `float3 name[2];  ; Offset: 16`.
    fn on_one_line(line: &'a str) -> Result<Self> {
        let parts = || {
            let (ty, declarator) = line.split_once(';')?.0.rsplit_once(' ')?;
            let offset = line.split_once("Offset:")?.1.split_whitespace().next()?.parse().ok()?;
            Some(Self { ty, declarator, offset, fields: None })
        };
        parts().ok_or_else(|| damaged("listing"))
    }

    fn numbers(&self) -> Option<Element> {
        let (order, name) = self.ty.split_once(' ').unwrap_or(("", self.ty));
        let name = name.trim_start_matches("snorm_").trim_start_matches("unorm_");
        // A 32-bit `half` is listed as `float`.
        let mut element = builtin::element(name, Some(true)).filter(|_| !name.starts_with("min"))?.ok()?;
        if let Element::Matrix(.., own) = &mut element {
            *own = Order::from_keyword(order)?;
        }
        Some(element)
    }
}

impl Reflection for Listing<'_> {
    const FORM: Form = Form::Direct3D;

    fn candidates(&self) -> Vec<Candidate<'_>> {
        let buffers = self.buffers.iter().enumerate();
        buffers
            .map(|(index, each)| Candidate::compiled(index, each.name, each.argument, each.register))
            .collect()
    }

    fn build(&self, candidate: usize, builder: &mut Builder<'_>) -> Result<()> {
        let ConstantBuffer { name, argument, fields, .. } = &self.buffers[candidate];
        structure(argument.unwrap_or(name), fields, 0, builder).map(drop)
    }
}

fn structure(name: &str, fields: &[Field<'_>], start: usize, builder: &mut Builder<'_>) -> Result<usize> {
    let mut members = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let (name, length) = field.declarator.split_once('[').unwrap_or((field.declarator, ""));
        let element = match &field.fields {
            Some(fields) => Element::Struct(structure(field.ty, fields, field.offset, builder)?),
            // A bit-field is listed without a name.
            None => field.numbers().filter(|_| !name.is_empty()).ok_or_else(|| no_twin(field.declarator))?,
        };
        // A parent is listed as a first member with its type's name.
        if let (Element::Struct(parent), 0) = (element, index)
            && field.ty.rsplit("::").next() == Some(field.declarator)
        {
            members.extend_from_slice(builder.members(parent));
            continue;
        }
        let lengths = length.strip_suffix(']').map(|length| length.parse().ok().filter(|length| *length > 0));
        let (Some(lengths), offset @ Some(_)) =
            (lengths.into_iter().collect(), field.offset.checked_sub(start))
        else {
            return Err(damaged("listing"));
        };
        members.push(Member::new(name, String::new(), lengths, Facts { offset, ..Facts::of(element) }));
    }
    builder.add(name.rsplit("::").next().unwrap_or(name), members, |_| false)
}
