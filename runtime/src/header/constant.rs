//! The values of a header's constants.

use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, vec};

use crate::types::{Enumeration, Kind, Scalar, Type};
use crate::{GpuField, pack};

mod sealed {
    pub trait Sealed {
        /// Fails with the rest of a sentence about why no shader can have it.
        fn to_value(self) -> Result<super::Value, super::String>;
    }
}

/// What [`Header::constant`](crate::Header::constant) takes: a scalar, a vector or a `usize`.
pub trait ConstantValue: sealed::Sealed {}

impl ConstantValue for usize {}

impl<T: GpuField> ConstantValue for T {}

impl sealed::Sealed for usize {
    fn to_value(self) -> Result<Value, String> {
        let too_large = |_| {
            format!("is {self}, but a `usize` becomes a `uint`, which ends at {}. Pass a `u64`", u32::MAX)
        };
        Ok(Value { is_length: true, ..u32::try_from(self).map_err(too_large)?.to_value()? })
    }
}

impl<T: GpuField> sealed::Sealed for T {
    fn to_value(self) -> Result<Value, String> {
        let ty = Type::of_field::<T>();
        let (Kind::Scalar(scalar) | Kind::Vector { scalar, .. }) = ty.kind() else {
            return Err(format!(
                "is a {ty}, but only scalars and vectors are exported. Export its parts, or put it in a buffer"
            ));
        };
        let mut bytes = vec![0; ty.size()];
        pack::pack_field(&self, &mut bytes);
        Ok(Value { ty, scalar, bytes, is_length: false })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Constant {
    pub(super) name: String,
    pub(super) value: Result<Value, String>,
}

impl Constant {
    pub(super) fn new(name: &str, value: impl ConstantValue) -> Self {
        Self { name: name.into(), value: value.to_value() }
    }

    /// One for each value that has a name: `Mode_Opaque`.
    pub(super) fn all_of(named: &Enumeration) -> impl Iterator<Item = Self> {
        named.values.iter().filter(|(name, _)| !name.is_empty()).map(|(name, bits)| {
            let name = format!("{}_{name}", named.name);
            if named.scalar == Scalar::I32 {
                Self::new(&name, bits.cast_signed())
            } else {
                Self::new(&name, *bits)
            }
        })
    }
}

/// A scalar or a vector.
#[derive(Clone, Debug)]
pub struct Value {
    pub(super) ty: Type,
    pub(super) scalar: Scalar,
    pub(super) bytes: Vec<u8>,
    /// It was a `usize`.
    pub(super) is_length: bool,
}

impl Value {
    /// One `literal`, or one for each lane in a call of `constructor`.
    pub(super) fn initialiser(
        &self,
        constructor: &str,
        literal: fn(Scalar, &[u8]) -> Result<String, String>,
    ) -> Result<String, String> {
        let lanes = self.bytes.chunks(self.scalar.size()).map(|bytes| literal(self.scalar, bytes));
        Ok(match lanes.collect::<Result<Vec<_>, _>>()?.as_slice() {
            [single] => single.clone(),
            lanes => format!("{constructor}({})", lanes.join(", ")),
        })
    }
}

pub(super) fn read<T: bytemuck::Pod>(bytes: &[u8]) -> T {
    bytemuck::pod_read_unaligned(&bytes[..size_of::<T>()])
}

/// The spelling that the languages share, or the rest of a sentence about why there is none.
pub(super) fn common_literal(scalar: Scalar, bytes: &[u8]) -> Result<String, String> {
    Ok(match scalar {
        Scalar::F32 => match read::<f32>(bytes) {
            value if value.is_normal() || value.to_bits() == 0 => format!("{value:?}"),
            value => {
                return Err(format!(
                    "holds {value:?}, which only HLSL can spell. Export its bits as a `u32`"
                ));
            }
        },
        // A minus sign is an operator, and the lowest value's magnitude does not fit its type.
        Scalar::I32 => match read::<i32>(bytes) {
            i32::MIN => format!("({} - 1)", i32::MIN + 1),
            value => value.to_string(),
        },
        Scalar::U32 => format!("{}u", read::<u32>(bytes)),
        Scalar::Bool => (read::<u32>(bytes) != 0).to_string(),
        _ => return Err(format!("holds a {}, which only HLSL has. Use 32 bits", scalar.hlsl_name())),
    })
}
