//! SPIR-V, by its names and decorations.

use std::collections::HashMap;

use rspirv::dr::{self, Instruction, Operand};
use rspirv::spirv::{Decoration, Op, StorageClass};

use super::{Reflection, damaged, no_twin};
use crate::read::buffer::{Builder, Member};
use crate::read::choice::Candidate;
use crate::read::error::{Error, Result};
use crate::read::limits::NESTING;
use crate::read::request::Register;
use crate::{Element, Facts, Form, Order, Scalar};

/// An id, or one member of the struct that has it.
type Target = (u32, Option<u32>);

pub(super) struct Module {
    definitions: HashMap<u32, Instruction>,
    names: HashMap<Target, String>,
    /// One that has no number has 0.
    decorations: HashMap<(Target, Decoration), u32>,
    /// Each uniform block or push constant: its variable, and its struct.
    blocks: Vec<(u32, u32)>,
}

impl Module {
    pub(super) fn new(bytes: &[u8]) -> Result<Self> {
        let parsed = dr::load_bytes(bytes).ok().filter(|module| is_whole(module, bytes));
        let parsed = parsed.ok_or_else(|| damaged("SPIR-V"))?;
        let names = parsed.debug_names.iter().filter_map(|name| match target(name)? {
            (target, [Operand::LiteralString(text)]) => Some((target, text.clone())),
            _ => None,
        });
        let decorations = parsed.annotations.iter().filter_map(|decoration| match target(decoration)? {
            (target, [Operand::Decoration(kind), Operand::LiteralBit32(number), ..]) => {
                Some(((target, *kind), *number))
            }
            (target, [Operand::Decoration(kind), ..]) => Some(((target, *kind), 0)),
            _ => None,
        });
        let definitions =
            parsed.types_global_values.iter().filter_map(|each| Some((each.result_id?, each.clone())));
        let mut module = Self {
            definitions: definitions.collect(),
            names: names.collect(),
            decorations: decorations.collect(),
            blocks: Vec::new(),
        };
        module.blocks =
            parsed.types_global_values.iter().filter_map(|variable| module.block(variable)).collect();
        if module.blocks.iter().any(|(_, ty)| !module.names.contains_key(&(*ty, Some(0)))) {
            return Err(Error::new("this SPIR-V has no names. Check it before they are stripped"));
        }
        Ok(module)
    }

    fn block(&self, variable: &Instruction) -> Option<(u32, u32)> {
        let (Op::Variable, [Operand::StorageClass(StorageClass::Uniform | StorageClass::PushConstant), ..]) =
            (variable.class.opcode, &variable.operands[..])
        else {
            return None;
        };
        let mut ty = self.definition(variable.result_type?)?.1.get(1)?.id_ref_any()?;
        if let (Op::TypeArray | Op::TypeRuntimeArray, [Operand::IdRef(element), ..]) = self.definition(ty)? {
            ty = *element;
        }
        self.decoration((ty, None), Decoration::Block)?;
        Some((variable.result_id?, ty))
    }

    fn definition(&self, id: u32) -> Option<(Op, &[Operand])> {
        self.definitions.get(&id).map(|definition| (definition.class.opcode, &definition.operands[..]))
    }

    fn decoration(&self, target: Target, kind: Decoration) -> Option<usize> {
        self.decorations.get(&(target, kind)).map(|number| *number as usize)
    }

    fn name(&self, target: Target) -> &str {
        self.names.get(&target).map_or("", String::as_str)
    }

    fn structure(&self, id: u32, name: &str, depth: usize, builder: &mut Builder<'_>) -> Result<usize> {
        Builder::require_shallow(name, depth)?;
        let Some((Op::TypeStruct, types)) = self.definition(id) else { return Err(damaged("SPIR-V")) };
        let mut members = Vec::new();
        for (index, ty) in (0..).zip(types) {
            let member = self.member((id, Some(index)), ty, depth, builder)?;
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

    fn member(
        &self,
        target: Target,
        ty: &Operand,
        depth: usize,
        builder: &mut Builder<'_>,
    ) -> Result<Member> {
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
    fn array(&self, ty: &Operand) -> Option<(u32, Vec<usize>, Option<usize>)> {
        let (mut ty, mut lengths, mut stride) = (ty.id_ref_any()?, Vec::new(), None);
        while let (Op::TypeArray, [Operand::IdRef(element), Operand::IdRef(length)]) = self.definition(ty)? {
            let (Op::Constant, &[Operand::LiteralBit32(length @ 1..)]) = self.definition(*length)? else {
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
        let (Op::TypeMatrix, &[Operand::IdRef(row), Operand::LiteralBit32(rows @ 2..=4)]) =
            self.definition(ty)?
        else {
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
        use Operand::LiteralBit32 as Number;
        let (scalar, len) = match self.definition(ty)? {
            (Op::TypeVector, &[Operand::IdRef(scalar), Number(len @ 2..=4)]) => (scalar, len),
            _ => (ty, 1),
        };
        let scalar = match self.definition(scalar)? {
            (Op::TypeFloat, [Number(16)]) => Scalar::F16,
            (Op::TypeFloat, [Number(32)]) => Scalar::F32,
            (Op::TypeFloat, [Number(64)]) => Scalar::F64,
            (Op::TypeInt, [Number(16), Number(0)]) => Scalar::U16,
            (Op::TypeInt, [Number(16), _]) => Scalar::I16,
            (Op::TypeInt, [Number(32), Number(0)]) => Scalar::U32,
            (Op::TypeInt, [Number(32), _]) => Scalar::I32,
            (Op::TypeInt, [Number(64), Number(0)]) => Scalar::U64,
            (Op::TypeInt, [Number(64), _]) => Scalar::I64,
            _ => return None,
        };
        Some((scalar, len as usize))
    }

    /// The block's name, and its struct's if it is a `ConstantBuffer<T>` or a push constant.
    fn block_names(&self, (variable, ty): (u32, u32)) -> (&str, Option<&str>) {
        let ty = self.name((ty, None));
        match ty.strip_prefix("type.ConstantBuffer.").or(ty.strip_prefix("type.PushConstant.")) {
            Some(argument) => (self.name((variable, None)), Some(argument)),
            None => (ty.strip_prefix("type.").unwrap_or(ty), None),
        }
    }
}

impl Reflection for Module {
    const FORM: Form = Form::SpirV;

    fn candidates(&self) -> Vec<Candidate<'_>> {
        let candidates = self.blocks.iter().map(|&(variable, ty)| {
            let number = |kind| self.decorations.get(&((variable, None), kind)).copied();
            let register = number(Decoration::Binding).zip(number(Decoration::DescriptorSet));
            let (name, argument) = self.block_names((variable, ty));
            Candidate::compiled(
                ty as usize,
                name,
                argument,
                register.map(|(number, space)| Register { number, space }),
            )
        });
        candidates.collect()
    }

    fn build(&self, candidate: usize, builder: &mut Builder<'_>) -> Result<()> {
        let (name, argument) = self.block_names(self.blocks[candidate]);
        self.structure(self.blocks[candidate].1, argument.unwrap_or(name), 0, builder).map(drop)
    }
}

/// A cut between two instructions still parses, but leaves the entry point without its function.
fn is_whole(module: &dr::Module, bytes: &[u8]) -> bool {
    let is_defined = |entry: &Instruction| {
        let id = entry.operands.get(1).and_then(Operand::id_ref_any);
        module.functions.iter().any(|function| function.def_id() == id)
    };
    // `OpFunctionEnd`.
    bytes.len().is_multiple_of(4)
        && bytes.ends_with(&[56, 0, 1, 0])
        && module.entry_points.iter().all(is_defined)
}

/// What a name or a decoration is on, and its other operands.
fn target(instruction: &Instruction) -> Option<(Target, &[Operand])> {
    match &instruction.operands[..] {
        [Operand::IdRef(id), Operand::LiteralBit32(member), rest @ ..] => Some(((*id, Some(*member)), rest)),
        [Operand::IdRef(id), rest @ ..] => Some(((*id, None), rest)),
        _ => None,
    }
}
