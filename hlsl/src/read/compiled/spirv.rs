//! SPIR-V, by its names and decorations. `rspirv`'s parser panics on bytes that are cut short, so
//! only the format's constants come from a crate.

use std::collections::{HashMap, HashSet};

use spirv::{Decoration, Op, StorageClass};

use super::{Reflection, damaged, no_twin};
use crate::read::binding::{Candidate, Class};
use crate::read::buffer::{Builder, Member};
use crate::read::error::{Error, Result};
use crate::read::limits::NESTING;
use crate::read::request::Register;
use crate::{Element, Facts, Form, Order, Scalar};

const HEADER_WORDS: usize = 5;

/// An id, or one member of the struct that has it.
type Target = (u32, Option<u32>);

#[derive(Default)]
pub(super) struct Module {
    /// Each type and constant, with the operands after its id.
    definitions: HashMap<u32, (Op, Vec<u32>)>,
    names: HashMap<Target, String>,
    /// One that has no number has 0.
    decorations: HashMap<(Target, u32), u32>,
    blocks: Vec<Block>,
    /// The entry points whose functions are yet to come.
    awaited: HashSet<u32>,
}

/// A uniform block, a push constant or a structured buffer.
#[derive(Clone, Copy)]
struct Block {
    variable: u32,
    class: Class,
    /// Its struct, or that of its elements.
    ty: u32,
    stride: Option<usize>,
}

impl Module {
    pub(super) fn new(bytes: &[u8]) -> Result<Self> {
        let (words, rest) = bytes.as_chunks();
        let words: Vec<u32> = words.iter().map(|word| u32::from_le_bytes(*word)).collect();
        let (mut module, mut last) = (Self::default(), None);
        let mut unread = words.get(HEADER_WORDS..).unwrap_or_default();
        while let [first, ..] = unread {
            let Some(([_, operands @ ..], after)) = unread.split_at_checked((first >> 16) as usize) else {
                return Err(damaged("SPIR-V"));
            };
            (last, unread) = (Op::from_u32(first & 0xffff), after);
            last.inspect(|op| module.note(*op, operands));
        }
        // A cut between two instructions leaves a function open, or an entry point without one.
        if !rest.is_empty() || last != Some(Op::FunctionEnd) || !module.awaited.is_empty() {
            return Err(damaged("SPIR-V"));
        } else if module.blocks.iter().any(|block| !module.names.contains_key(&(block.ty, Some(0)))) {
            return Err(Error::new("this SPIR-V has no names. Check it before they are stripped"));
        }
        Ok(module)
    }

    fn note(&mut self, op: Op, operands: &[u32]) {
        let (target, operands) = match (op, operands) {
            (Op::MemberName | Op::MemberDecorate, [id, member, rest @ ..]) => ((*id, Some(*member)), rest),
            (Op::Constant | Op::EntryPoint | Op::Function, [_, id, rest @ ..]) | (_, [id, rest @ ..]) => {
                ((*id, None), rest)
            }
            _ => return,
        };
        match (op, operands) {
            (Op::Name | Op::MemberName, _) => {
                let text: Vec<u8> = operands
                    .iter()
                    .flat_map(|word| word.to_le_bytes())
                    .take_while(|byte| *byte != 0)
                    .collect();
                self.names.insert(target, String::from_utf8_lossy(&text).into());
            }
            (Op::Decorate | Op::MemberDecorate, [kind, numbers @ ..]) => {
                self.decorations.insert((target, *kind), numbers.first().copied().unwrap_or(0));
            }
            (Op::EntryPoint, _) => drop(self.awaited.insert(target.0)),
            (Op::Function, _) => drop(self.awaited.remove(&target.0)),
            (Op::Variable, &[variable, class, ..]) => {
                self.blocks.extend(self.block(variable, target.0, class));
            }
            _ if op == Op::Constant || op.is_type() => {
                drop(self.definitions.insert(target.0, (op, operands.to_vec())));
            }
            _ => {}
        }
    }

    fn block(&self, variable: u32, pointer: u32, storage: u32) -> Option<Block> {
        let mut ty = *self.definition(pointer)?.1.get(1)?;
        if let (Op::TypeArray | Op::TypeRuntimeArray, [element, ..]) = self.definition(ty)? {
            ty = *element;
        }
        let has = |kind| self.decoration((ty, None), kind).is_some();
        let class = match StorageClass::from_u32(storage)? {
            StorageClass::Uniform if has(Decoration::Block) => Class::Constant,
            StorageClass::PushConstant => Class::Push,
            StorageClass::Uniform if has(Decoration::BufferBlock) => Class::Structured,
            StorageClass::StorageBuffer => Class::Structured,
            _ => return None,
        };
        if class != Class::Structured {
            return Some(Block { variable, class, ty, stride: None });
        }
        // It is one array of structs, from the buffer's first byte.
        let (Op::TypeStruct, &[array]) = self.definition(ty)? else { return None };
        let (Op::TypeRuntimeArray, &[element]) = self.definition(array)? else { return None };
        let stride = Some(self.decoration((array, None), Decoration::ArrayStride)?);
        (self.definition(element)?.0 == Op::TypeStruct
            && self.decoration((ty, Some(0)), Decoration::Offset)? == 0)
            .then_some(Block { variable, class, ty: element, stride })
    }

    fn definition(&self, id: u32) -> Option<(Op, &[u32])> {
        self.definitions.get(&id).map(|(op, operands)| (*op, operands.as_slice()))
    }

    fn decoration(&self, target: Target, kind: Decoration) -> Option<usize> {
        self.decorations.get(&(target, kind as u32)).map(|number| *number as usize)
    }

    fn name(&self, target: Target) -> &str {
        self.names.get(&target).map_or("", String::as_str)
    }

    fn structure(&self, id: u32, name: &str, depth: usize, builder: &mut Builder<'_>) -> Result<usize> {
        Builder::require_shallow(name, depth)?;
        let Some((Op::TypeStruct, types)) = self.definition(id) else { return Err(damaged("SPIR-V")) };
        let mut members = Vec::new();
        for (index, ty) in (0..).zip(types) {
            let member = self.member((id, Some(index)), *ty, depth, builder)?;
            match member.facts.element {
                // A parent is a first member without a name.
                Element::Struct(parent) if member.name.is_empty() && index == 0 => {
                    members.extend_from_slice(builder.members(parent));
                }
                _ => members.push(member),
            }
        }
        builder.add(name, members, |_| false)
    }

    fn member(&self, target: Target, ty: u32, depth: usize, builder: &mut Builder<'_>) -> Result<Member> {
        let name = self.name(target);
        let (ty, lengths, array_stride) = self.array(ty).ok_or_else(|| no_twin(name))?;
        let element = match self.definition(ty) {
            Some((Op::TypeStruct, _)) => {
                Element::Struct(self.structure(ty, self.name((ty, None)), depth + 1, builder)?)
            }
            _ => self.numbers(ty, target).ok_or_else(|| no_twin(name))?,
        };
        let matrix_stride = self.decoration(target, Decoration::MatrixStride);
        if matches!(element, Element::Matrix(..)) && matrix_stride.is_none() {
            return Err(Error::new(format!(
                "the SPIR-V gives the matrices of `{name}` no stride. Use an array of one dimension"
            )));
        }
        let facts = Facts {
            offset: Some(self.decoration(target, Decoration::Offset).ok_or_else(|| damaged("SPIR-V"))?),
            // A buffer holds a `bool` as a `uint`.
            or_scalar: matches!(element, Element::Vector(Scalar::U32, _)).then_some(Scalar::Bool),
            array_stride,
            matrix_stride,
            ..Facts::of(element)
        };
        Ok(Member::new(name, String::new(), lengths, facts))
    }

    /// The type under any arrays, their lengths, and the one stride that describes them all.
    fn array(&self, ty: u32) -> Option<(u32, Vec<usize>, Option<usize>)> {
        let (mut ty, mut lengths, mut stride) = (ty, Vec::new(), None);
        while let (Op::TypeArray, [element, length]) = self.definition(ty)? {
            let (Op::Constant, &[length @ (1..)]) = self.definition(*length)? else {
                return None;
            };
            if length > 1 {
                let own = self.decoration((ty, None), Decoration::ArrayStride)?;
                if stride.replace(own).is_some_and(|outer| Some(outer) != own.checked_mul(length as usize)) {
                    return None;
                }
            }
            lengths.push(length as usize);
            ty = Some(*element).filter(|_| lengths.len() <= NESTING)?;
        }
        Some((ty, lengths, stride))
    }

    fn numbers(&self, ty: u32, member: Target) -> Option<Element> {
        let (Op::TypeMatrix, &[row, rows @ 2..=4]) = self.definition(ty)? else {
            return self.vector(ty).map(|(scalar, len)| Element::Vector(scalar, len));
        };
        // HLSL's rows are SPIR-V's columns.
        let is_row_major = self.decoration(member, Decoration::ColMajor).is_some();
        let (scalar, columns) = self.vector(row)?;
        Some(Element::Matrix(
            scalar,
            rows as usize,
            columns,
            if is_row_major { Order::RowMajor } else { Order::ColumnMajor },
        ))
    }

    fn vector(&self, ty: u32) -> Option<(Scalar, usize)> {
        let (scalar, len) = match self.definition(ty)? {
            (Op::TypeVector, &[scalar, len @ 2..=4]) => (scalar, len),
            _ => (ty, 1),
        };
        let scalar = match self.definition(scalar)? {
            (Op::TypeFloat, [16]) => Scalar::F16,
            (Op::TypeFloat, [32]) => Scalar::F32,
            (Op::TypeFloat, [64]) => Scalar::F64,
            (Op::TypeInt, [16, 0]) => Scalar::U16,
            (Op::TypeInt, [16, _]) => Scalar::I16,
            (Op::TypeInt, [32, 0]) => Scalar::U32,
            (Op::TypeInt, [32, _]) => Scalar::I32,
            (Op::TypeInt, [64, 0]) => Scalar::U64,
            (Op::TypeInt, [64, _]) => Scalar::I64,
            _ => return None,
        };
        Some((scalar, len as usize))
    }

    /// The block's name, and its struct's unless it is a `cbuffer`.
    fn block_names(&self, Block { variable, class, ty, .. }: Block) -> (&str, Option<&str>) {
        let ty = self.name((ty, None));
        match ty.strip_prefix("type.ConstantBuffer.").or(ty.strip_prefix("type.PushConstant.")) {
            Some(argument) => (self.name((variable, None)), Some(argument)),
            None if class == Class::Structured => (self.name((variable, None)), Some(ty)),
            None => (ty.strip_prefix("type.").unwrap_or(ty), None),
        }
    }
}

impl Reflection for Module {
    const FORM: Form = Form::SpirV;

    fn candidates(&self) -> Vec<Candidate<'_>> {
        let candidates = self.blocks.iter().map(|&block| {
            let Block { variable, class, ty, .. } = block;
            let number = |kind: Decoration| self.decorations.get(&((variable, None), kind as u32)).copied();
            let register = number(Decoration::Binding).zip(number(Decoration::DescriptorSet));
            let (name, argument) = self.block_names(block);
            Candidate::compiled(
                ty as usize,
                class,
                name,
                argument,
                register.map(|(number, space)| Register { letter: None, number, space }),
            )
        });
        candidates.collect()
    }

    fn build(&self, candidate: usize, builder: &mut Builder<'_>) -> Result<()> {
        let (name, argument) = self.block_names(self.blocks[candidate]);
        builder.reading.stride = self.blocks[candidate].stride;
        self.structure(self.blocks[candidate].ty, argument.unwrap_or(name), 0, builder).map(drop)
    }
}
