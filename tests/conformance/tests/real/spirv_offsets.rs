//! Reads from a SPIR-V module's decorations where each scalar of its constant buffer lies.

use std::collections::HashMap;

use gpu_constants_conformance::corpus::Probe;
use rspirv::dr::{Instruction, Module, Operand};
use rspirv::spirv::{Decoration, Op};

pub struct Reflection {
    module: Module,
    /// By target, member and kind. A decoration with no number has 0.
    decorations: HashMap<(u32, Option<u32>, Decoration), usize>,
}

impl Reflection {
    pub fn new(binary: &[u8]) -> Self {
        let module = rspirv::dr::load_bytes(binary).unwrap();
        let decorations = module.annotations.iter().map(|annotation| {
            let (member, rest) = match &annotation.operands[1..] {
                [Operand::LiteralBit32(member), rest @ ..] => (Some(*member), rest),
                rest => (None, rest),
            };
            let value =
                if let Some(Operand::LiteralBit32(value)) = rest.get(1) { *value as usize } else { 0 };
            ((annotation.operands[0].unwrap_id_ref(), member, rest[0].unwrap_decoration()), value)
        });
        Self { decorations: decorations.collect(), module }
    }

    /// The binding of every resource, in ascending order.
    pub fn bindings(&self) -> Vec<usize> {
        let bindings = self.decorations.iter().filter(|((_, _, kind), _)| *kind == Decoration::Binding);
        let mut bindings: Vec<usize> = bindings.map(|(_, binding)| *binding).collect();
        bindings.sort_unstable();
        bindings
    }

    /// The offset of a scalar in the struct that the shader reads, unless its matrix has no stride.
    pub fn offset(&self, probe: Probe) -> Option<usize> {
        let mut ty = self.block();
        let scalar_size = probe.size();
        let (mut offset, mut owner) = (0, (0, None));
        for step in probe.path.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
            let definition = self.definition(ty);
            let element_stride = || self.decorations[&(ty, None, Decoration::ArrayStride)];
            let mut inner = 0;
            offset += if let [b'_', b'm', row, column] = step.as_bytes() {
                let (row, column) = (usize::from(row - b'0'), usize::from(column - b'0'));
                // HLSL's rows are SPIR-V's columns, and an integer matrix is an array of them.
                let decorated = |kind| self.decorations.get(&(owner.0, owner.1, kind));
                match (definition.class.opcode, decorated(Decoration::MatrixStride)) {
                    (Op::TypeArray, _) => row * element_stride() + column * scalar_size,
                    (_, Some(stride)) if decorated(Decoration::ColMajor).is_some() => {
                        row * stride + column * scalar_size
                    }
                    (_, stride) => column * stride? + row * scalar_size,
                }
            } else if let Ok(index) = step.parse::<usize>() {
                index * element_stride()
            } else if let Some(lane) = "xyzw".find(step) {
                lane * scalar_size
            } else {
                let member = self.member(ty, step);
                (owner, inner) = ((ty, Some(member)), member as usize);
                self.decorations[&(ty, Some(member), Decoration::Offset)]
            };
            ty = definition.operands[inner].unwrap_id_ref();
        }
        Some(offset)
    }

    /// Where the last thing declared in the buffer starts, padding included.
    pub fn last_offset(&self) -> usize {
        let (mut ty, mut offset) = (self.block(), 0);
        while let Instruction { class, operands, .. } = self.definition(ty)
            && class.opcode == Op::TypeStruct
        {
            let last = u32::try_from(operands.len() - 1).unwrap();
            offset += self.decorations[&(ty, Some(last), Decoration::Offset)];
            ty = operands[last as usize].unwrap_id_ref();
        }
        offset
    }

    /// The distance between the elements of a structured buffer.
    pub fn stride(&self) -> Option<usize> {
        self.decorations.get(&(self.runtime_array()?.result_id?, None, Decoration::ArrayStride)).copied()
    }

    /// The struct that the shader reads.
    fn block(&self) -> u32 {
        self.runtime_array().map_or(self.input(), |array| array.operands[0].unwrap_id_ref())
    }

    fn runtime_array(&self) -> Option<&Instruction> {
        Some(self.definition(self.definition(self.input()).operands[0].unwrap_id_ref()))
            .filter(|first| first.class.opcode == Op::TypeRuntimeArray)
    }

    /// The type of the one buffer that is not the output, at binding 1.
    fn input(&self) -> u32 {
        let variable = self.module.types_global_values.iter().find(|each| {
            each.class.opcode == Op::Variable
                && self.decorations.get(&(each.result_id.unwrap(), None, Decoration::Binding)) != Some(&1)
        });
        self.definition(variable.unwrap().result_type.unwrap()).operands[1].unwrap_id_ref()
    }

    fn definition(&self, id: u32) -> &Instruction {
        self.module.types_global_values.iter().find(|each| each.result_id == Some(id)).unwrap()
    }

    fn member(&self, ty: u32, name: &str) -> u32 {
        let found = self.module.debug_names.iter().find_map(|each| match &each.operands[..] {
            [Operand::IdRef(id), Operand::LiteralBit32(member), Operand::LiteralString(text)]
                if *id == ty && text == name =>
            {
                Some(*member)
            }
            _ => None,
        });
        found.unwrap()
    }
}
