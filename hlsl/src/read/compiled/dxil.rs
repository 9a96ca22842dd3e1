//! DXC's listing, by the comments that it starts with.

use std::collections::HashMap;

use super::{Listed, Reflection, candidates, damaged, no_twin};
use crate::read::binding::Candidate;
use crate::read::buffer::{Builder, Member};
use crate::read::builtin;
use crate::read::error::{Error, Result};
use crate::read::request::Register;
use crate::{Element, Facts, Form, Order, Twin};

const STRIPPED: &str = "this listing has no reflection data. Compile the shader without `-Qstrip_reflect`";

pub(super) struct Listing<'a> {
    buffers: Vec<Listed<'a, Field<'a>>>,
}

struct Field<'a> {
    /// With any order before it.
    ty: &'a str,
    name: &'a str,
    /// The product of an array's lengths.
    length: Option<usize>,
    /// From the start of the buffer.
    offset: usize,
    /// Only the outermost has one.
    size: Option<usize>,
    fields: Option<Vec<Field<'a>>>,
}

/// The fields of each `%name = type { … }`.
type Types<'a> = HashMap<&'a str, &'a str>;

impl<'a> Listing<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self> {
        let comments = text.lines().filter_map(|line| line.strip_prefix(';')).map(str::trim);
        let mut lines = comments.filter(|line| !matches!(*line, "" | "{" | "}"));
        if !lines.any(|line| line == "Buffer Definitions:") {
            return Err(Error::new("these bytes are not SPIR-V, DXBC, or the listing of a DXIL shader"));
        }
        let definitions = text.lines().filter_map(|line| line.strip_prefix('%')?.split_once(" = type {"));
        let types: Types<'_> = definitions.map(|(name, fields)| (name.trim_matches('"'), fields)).collect();
        let mut buffers = Vec::new();
        while let Some(line) = lines.next().filter(|line| *line != "Resource Bindings:") {
            if let Some(name) = line.strip_prefix("cbuffer ") {
                buffers.push(constant_buffer(name, &mut lines, &types)?);
            } else if let Some(name) = line.strip_prefix("Resource bind info for ") {
                buffers.extend(structured_buffer(name, &mut lines, &types)?);
            }
        }
        let rows: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
        // Constant buffers may share a name, but the table has them in the same order.
        let mut constant_rows = rows.iter().filter(|row| row.get(1) == Some(&"cbuffer"));
        for buffer in &mut buffers {
            let row = match buffer.stride {
                None => constant_rows.next(),
                Some(_) => {
                    rows.iter().find(|row| matches!(row[..], [name, _, "struct", ..] if name == buffer.name))
                }
            };
            // A long register runs into the ID before it, which is in capitals.
            let mut words = row.into_iter().flatten().skip(1).filter_map(|word| {
                Register::parse(word.trim_start_matches(|c: char| !c.is_ascii_lowercase()))
            });
            buffer.register = words.next();
        }
        if !text.contains("\n!dx.entryPoints") {
            return Err(damaged("listing"));
        }
        Ok(Self { buffers })
    }
}

fn constant_buffer<'a>(
    name: &'a str,
    lines: &mut impl Iterator<Item = &'a str>,
    types: &Types<'_>,
) -> Result<Listed<'a, Field<'a>>> {
    let whole =
        lines.next().filter(|line| line.starts_with("struct ")).ok_or_else(|| Error::new(STRIPPED))?;
    let (mut argument, mut members) = (None, Field::new(whole, lines, types, 0)?.fields.unwrap_or_default());
    if let [Field { ty, name: variable, length: None, fields: Some(inner), .. }] = &mut members[..]
        && *variable == name
    {
        (argument, members) = (Some(*ty), std::mem::take(inner));
    }
    Ok(Listed { name, register: None, argument, stride: None, members })
}

/// Nothing if its element is no struct.
fn structured_buffer<'a>(
    name: &'a str,
    lines: &mut impl Iterator<Item = &'a str>,
    types: &Types<'_>,
) -> Result<Option<Listed<'a, Field<'a>>>> {
    let first = lines.next().ok_or_else(|| damaged("listing"))?;
    if first.contains("(type annotation not present)") {
        return Err(Error::new(STRIPPED));
    }
    let Field { ty, size, fields, .. } = Field::new(first, lines, types, 1)?;
    let stride = Some(size.ok_or_else(|| damaged("listing"))?);
    Ok(fields.map(|members| Listed { name, register: None, argument: Some(ty), stride, members }))
}

impl<'a> Field<'a> {
    /// The field that `line` starts.
    fn new(
        line: &'a str,
        lines: &mut impl Iterator<Item = &'a str>,
        types: &Types<'_>,
        depth: usize,
    ) -> Result<Self> {
        let Some(name) = line.strip_prefix("struct ") else { return Self::on_one_line(line) };
        Builder::require_shallow(name, depth.saturating_sub(1))?;
        let mut fields = Vec::new();
        loop {
            let line = lines.next().ok_or_else(|| damaged("listing"))?;
            if line.starts_with('}') {
                if !name.starts_with("hostlayout.") {
                    count_matrices(&mut fields, types.get(name).copied())
                        .ok_or_else(|| damaged("listing"))?;
                }
                let name = ["hostlayout.", "struct.", "class."]
                    .iter()
                    .fold(name, |name, prefix| name.trim_start_matches(prefix));
                // A number after a dot tells LLVM's types apart.
                let ty = name.split('.').next().unwrap_or(name);
                return Ok(Self { ty, fields: Some(fields), ..Self::on_one_line(line)? });
            }
            fields.push(Self::new(line, lines, types, depth + 1)?);
        }
    }

    /// `float3 name[2];  ; Offset: 16`.
    fn on_one_line(line: &'a str) -> Result<Self> {
        let parts = || {
            let (ty, declarator) = line.split_once(';')?.0.rsplit_once(' ')?;
            let number = |label: &str| line.split_once(label)?.1.split_whitespace().next()?.parse().ok();
            let (name, length) = match declarator.strip_suffix(']').and_then(|open| open.split_once('[')) {
                Some((name, length)) => (name, Some(length.parse().ok()?)),
                None => (declarator, None),
            };
            Some(Self { ty, name, length, offset: number("Offset:")?, size: number("Size:"), fields: None })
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
        candidates(&self.buffers)
    }

    fn build(&self, candidate: usize, builder: &mut Builder<'_>) -> Result<()> {
        let Listed { name, argument, members: fields, stride, .. } = &self.buffers[candidate];
        builder.reading.stride = *stride;
        structure(argument.unwrap_or(name), fields, argument.is_some(), 0, builder).map(drop)
    }
}

/// Under `-enable-16bit-types`, DXC divides the length of an array of matrices by their rows or
/// columns in its comments. The struct's `definition` has `[2 x [3 x %class.matrix…]]`.
fn count_matrices(fields: &mut [Field<'_>], definition: Option<&str>) -> Option<()> {
    let mut types = definition.unwrap_or_default().split(',');
    for (field, ty) in fields.iter_mut().map(|field| (field, types.next())) {
        if field.ty.contains("_major ") {
            let mut lengths = ty?.split_once("class.matrix.")?.0.split('[').skip(1);
            field.length = lengths.try_fold(None, |product: Option<usize>, length| {
                product.unwrap_or(1).checked_mul(length.split(' ').next()?.parse().ok()?).map(Some)
            })?;
        }
    }
    Some(())
}

fn structure(
    name: &str,
    fields: &[Field<'_>],
    may_inherit: bool,
    start: usize,
    builder: &mut Builder<'_>,
) -> Result<usize> {
    let mut members = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let Field { name, length, .. } = *field;
        let element = match &field.fields {
            Some(fields) => Element::Struct(structure(field.ty, fields, true, field.offset, builder)?),
            None => field.numbers().ok_or_else(|| no_twin(name))?,
        };
        // A parent is listed as a first member with its type's name.
        if let (Element::Struct(parent), 0, None, true) = (element, index, length, may_inherit)
            && field.ty.rsplit("::").next() == Some(name)
        {
            members.extend_from_slice(builder.members(parent));
            continue;
        }
        let (None | Some(1..), offset @ Some(_)) = (length, field.offset.checked_sub(start)) else {
            return Err(damaged("listing"));
        };
        let lengths = length.into_iter().collect();
        let (name, twin) = if name.is_empty() { ("bit_fields", Twin::Unnamed) } else { (name, Twin::Named) };
        members.push(Member::new(name, String::new(), lengths, Facts { twin, offset, ..Facts::of(element) }));
    }
    builder.add(name.rsplit("::").next().unwrap_or(name), members, |_| false)
}
