//! FXC's bytecode, by its `RDEF` chunk.

use std::collections::HashMap;

use super::{Listed, Reflection, candidates, damaged, no_twin};
use crate::read::binding::Candidate;
use crate::read::buffer::{Builder, Member};
use crate::read::error::{Error, Result};
use crate::read::request::Register;
use crate::{Element, Facts, Form, Order, Scalar};

/// `D3D_SVF_USED`.
const USED: usize = 2;

pub(super) struct Container<'a> {
    chunk: Bytes<'a>,
    /// Shader Model 4 keeps no name for a struct.
    names_types: bool,
    buffers: Vec<Listed<'a, Variable<'a>>>,
}

struct Variable<'a> {
    name: &'a str,
    offset: usize,
    /// Where its type is in the chunk.
    ty: usize,
    is_used: bool,
}

/// Little-endian numbers and strings, at offsets that may be out of bounds.
#[derive(Clone, Copy)]
struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn from(self, at: usize) -> Result<Self> {
        self.0.get(at..).map(Self).ok_or_else(|| damaged("DXBC"))
    }

    fn array<const N: usize>(self, at: usize) -> Result<[u8; N]> {
        self.from(at)?.0.first_chunk().copied().ok_or_else(|| damaged("DXBC"))
    }

    fn word(self, at: usize) -> Result<usize> {
        Ok(u32::from_le_bytes(self.array(at)?) as usize)
    }

    fn half(self, at: usize) -> Result<usize> {
        Ok(u16::from_le_bytes(self.array(at)?).into())
    }

    fn text(self, at: usize) -> Result<&'a str> {
        let text = std::ffi::CStr::from_bytes_until_nul(self.from(at)?.0).ok();
        text.and_then(|text| text.to_str().ok()).ok_or_else(|| damaged("DXBC"))
    }

    /// `count` records of `size` bytes.
    fn table(self, at: usize, count: usize, size: usize) -> Result<impl Iterator<Item = Self>> {
        let table = self.from(at)?.0.get(..count.saturating_mul(size)).ok_or_else(|| damaged("DXBC"))?;
        Ok(table.chunks(size).map(Self))
    }
}

impl<'a> Container<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self> {
        let chunk = reflection_chunk(Bytes(bytes))?;
        let version = chunk.half(16)?;
        let (binding_size, variable_size) =
            (if version > 0x500 { 40 } else { 32 }, if version >= 0x500 { 40 } else { 24 });
        // Bindings come in another order than buffers, so a repeated name has no known register.
        let mut registers = HashMap::new();
        for binding in chunk.table(chunk.word(12)?, chunk.word(8)?, binding_size)? {
            // By `D3D_SHADER_INPUT_TYPE`.
            let letter = match binding.word(4)? {
                0 => 'b',
                5 => 't',
                6 | 9..=11 => 'u',
                _ => continue,
            };
            let space = if version > 0x500 { binding.array(32)? } else { [0; 4] };
            let [number, space] = [binding.array(20)?, space].map(u32::from_le_bytes);
            registers
                .entry(chunk.text(binding.word(0)?)?)
                .and_modify(|known| *known = None)
                .or_insert(Some(Register { letter: Some(letter), number, space }));
        }
        let (mut buffers, mut unread) = (Vec::new(), chunk.0.len() / variable_size);
        for buffer in chunk.table(chunk.word(4)?, chunk.word(0)?, 24)? {
            // `D3D_CT_CBUFFER` or `D3D_CT_RESOURCE_BIND_INFO`.
            let stride = match buffer.word(20)? {
                0 => None,
                3 => Some(buffer.word(12)?),
                _ => continue,
            };
            unread = unread.checked_sub(buffer.word(4)?).ok_or_else(|| damaged("DXBC"))?;
            let variables = chunk.table(buffer.word(8)?, buffer.word(4)?, variable_size)?.map(|variable| {
                let (name, is_used) = (chunk.text(variable.word(0)?)?, variable.word(12)? & USED != 0);
                Ok(Variable { name, offset: variable.word(4)?, ty: variable.word(16)?, is_used })
            });
            let (name, variables) = (chunk.text(buffer.word(0)?)?, variables.collect::<Result<Vec<_>>>()?);
            // An array of structured buffers is listed by its first.
            let name = name.split('[').next().unwrap_or(name);
            let argument = match &variables[..] {
                [only]
                    if (stride.is_some() || (only.name == name && version > 0x500))
                        && chunk.half(only.ty)? == STRUCT
                        && chunk.from(only.ty)?.half(8)? == 0 =>
                {
                    Some(if version >= 0x500 { chunk.text(chunk.from(only.ty)?.word(32)?)? } else { name })
                }
                _ if stride.is_some() => continue,
                _ => None,
            };
            let register = registers.get(name).copied().flatten();
            buffers.push(Listed { name, register, argument, stride, members: variables });
        }
        Ok(Self { chunk, names_types: version >= 0x500, buffers })
    }

    fn structure(
        &self,
        name: &str,
        variables: &[Variable<'_>],
        depth: usize,
        builder: &mut Builder<'_>,
    ) -> Result<usize> {
        Builder::require_shallow(name, depth)?;
        let mut members = Vec::new();
        for variable in variables {
            let ty = self.chunk.from(variable.ty)?;
            let element = if ty.half(0)? == STRUCT {
                let name = if self.names_types { self.chunk.text(ty.word(32)?)? } else { variable.name };
                Element::Struct(self.structure(
                    name.rsplit("::").next().unwrap_or(name),
                    &self.fields(ty)?,
                    depth + 1,
                    builder,
                )?)
            } else {
                numbers(ty)?.ok_or_else(|| no_twin(variable.name))?
            };
            if let (Element::Struct(parent), "$super") = (element, variable.name) {
                members.extend_from_slice(builder.inherited(parent)?);
                continue;
            }
            let lengths = Some(ty.half(8)?).filter(|length| *length > 0).into_iter().collect();
            let facts = Facts { offset: Some(variable.offset), ..Facts::of(element) };
            members.push(Member::new(variable.name, String::new(), lengths, facts));
        }
        builder.add(name, members, |name| variables.iter().any(|each| each.is_used && each.name == name))
    }

    fn fields(&self, ty: Bytes<'_>) -> Result<Vec<Variable<'a>>> {
        let fields = self.chunk.table(ty.word(12)?, ty.half(10)?, 12)?.map(|field| {
            let name = self.chunk.text(field.word(0)?)?;
            Ok(Variable { name, ty: field.word(4)?, offset: field.word(8)?, is_used: false })
        });
        fields.collect()
    }
}

impl Reflection for Container<'_> {
    const FORM: Form = Form::Direct3D;

    fn candidates(&self) -> Vec<Candidate<'_>> {
        candidates(&self.buffers)
    }

    fn build(&self, candidate: usize, builder: &mut Builder<'_>) -> Result<()> {
        let Listed { name, members: variables, argument, stride, .. } = &self.buffers[candidate];
        builder.reading.stride = *stride;
        match argument {
            Some(name) => self.structure(name, &self.fields(self.chunk.from(variables[0].ty)?)?, 0, builder),
            None => self.structure(name, variables, 0, builder),
        }?;
        // Where FXC's code parts from DXC's, its reflection does not show it.
        builder.allow_for_fxc();
        Ok(())
    }
}

fn reflection_chunk(file: Bytes<'_>) -> Result<Bytes<'_>> {
    file.from(file.word(24)?)?;
    let mut is_dxil = false;
    for start in file.table(32, file.word(28)?, 4)? {
        let chunk = file.from(start.word(0)?)?;
        match &chunk.array(0)? {
            b"RDEF" => {
                return chunk.from(8)?.0.get(..chunk.word(4)?).map(Bytes).ok_or_else(|| damaged("DXBC"));
            }
            name => is_dxil |= name == b"DXIL",
        }
    }
    Err(Error::new(if is_dxil {
        "this is DXIL bytecode. Pass its listing, from `dxc -Fc` or `dxc -dumpbin`"
    } else {
        "this DXBC has no reflection data. Compile it without `/Qstrip_reflect`"
    }))
}

/// `D3D_SVC_STRUCT`.
const STRUCT: usize = 5;

/// By `D3D_SHADER_VARIABLE_CLASS` and `D3D_SHADER_VARIABLE_TYPE`.
fn numbers(ty: Bytes<'_>) -> Result<Option<Element>> {
    let scalar = match ty.half(2)? {
        1 => Scalar::Bool,
        2 => Scalar::I32,
        3 => Scalar::F32,
        19 => Scalar::U32,
        39 => Scalar::F64,
        _ => return Ok(None),
    };
    Ok(match (ty.half(0)?, ty.half(4)?, ty.half(6)?) {
        (0 | 1, 1, len @ 1..=4) => Some(Element::Vector(scalar, len)),
        (2, rows @ 1..=4, columns @ 1..=4) => Some(Element::Matrix(scalar, rows, columns, Order::RowMajor)),
        (3, rows @ 1..=4, columns @ 1..=4) => {
            Some(Element::Matrix(scalar, rows, columns, Order::ColumnMajor))
        }
        _ => None,
    })
}
