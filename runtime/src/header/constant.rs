//! Values as HLSL literals.

use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, vec};

use crate::types::{Kind, Scalar, Type};
use crate::{GpuField, pack};

mod sealed {
    pub trait Sealed {
        /// The HLSL type and initialiser, or the rest of a sentence about why there are none.
        fn to_hlsl(self) -> Result<(super::String, super::String), super::String>;
    }
}

/// What [`Header::constant`](crate::Header::constant) takes: a scalar, a vector or a `usize`.
pub trait ConstantValue: sealed::Sealed {}

impl ConstantValue for usize {}

impl<T: GpuField> ConstantValue for T {}

impl sealed::Sealed for usize {
    fn to_hlsl(self) -> Result<(String, String), String> {
        let too_large = |_| {
            format!("is {self}, but a `usize` becomes a `uint`, which ends at {}. Pass a `u64`", u32::MAX)
        };
        u32::try_from(self).map_err(too_large)?.to_hlsl()
    }
}

impl<T: GpuField> sealed::Sealed for T {
    fn to_hlsl(self) -> Result<(String, String), String> {
        let ty = Type::of_field::<T>();
        let (Kind::Scalar(scalar) | Kind::Vector { scalar, .. }) = ty.kind() else {
            return Err(format!(
                "is a {ty}, but only scalars and vectors are exported. Export its parts, or put it in a buffer"
            ));
        };
        let mut bytes = vec![0; ty.size()];
        pack::pack_field(&self, &mut bytes);
        let literals: Vec<String> = bytes.chunks(scalar.size()).map(|bytes| literal(scalar, bytes)).collect();
        let value = match literals.as_slice() {
            [single] => single.clone(),
            lanes => format!("{ty}({})", lanes.join(", ")),
        };
        Ok((ty.to_string(), value))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Constant {
    pub(super) name: String,
    /// The declaration, or why there is none.
    pub(super) hlsl: Result<String, String>,
}

impl Constant {
    pub(super) fn new(name: &str, value: impl ConstantValue) -> Self {
        let hlsl = value.to_hlsl().map(|(ty, value)| format!("static const {ty} {name} = {value};\n"));
        Self { name: name.into(), hlsl }
    }
}

/// A literal with exactly these bits. What a decimal cannot carry is given as bits.
fn literal(scalar: Scalar, bytes: &[u8]) -> String {
    fn read<T: bytemuck::Pod>(bytes: &[u8]) -> T {
        bytemuck::pod_read_unaligned(&bytes[..size_of::<T>()])
    }
    match scalar {
        Scalar::F32 => match (read::<f32>(bytes), read::<u32>(bytes)) {
            (value, bits) if value.is_normal() || bits == 0 => format!("{value:?}f"),
            (_, bits) => format!("asfloat({bits:#010x}u)"),
        },
        Scalar::F64 => match read::<f64>(bytes) {
            value if value.is_normal() || value.to_bits() == 0 => format!("{value:?}L"),
            _ => format!("asdouble({:#010x}u, {:#010x}u)", read::<u32>(bytes), read::<u32>(&bytes[4..])),
        },
        // A minus sign is an operator, and the lowest value's magnitude does not fit its type.
        Scalar::I32 => match read::<i32>(bytes) {
            i32::MIN => format!("({} - 1)", i32::MIN + 1),
            value => value.to_string(),
        },
        Scalar::I64 => match read::<i64>(bytes) {
            i64::MIN => format!("({}ll - 1ll)", i64::MIN + 1),
            value => format!("{value}ll"),
        },
        Scalar::U32 => format!("{}u", read::<u32>(bytes)),
        Scalar::U64 => format!("{}ull", read::<u64>(bytes)),
        Scalar::I16 => read::<i16>(bytes).to_string(),
        Scalar::U16 => read::<u16>(bytes).to_string(),
        Scalar::F16 => format!("asfloat16((uint16_t){:#06x})", read::<u16>(bytes)),
        Scalar::Bool => (read::<u32>(bytes) != 0).to_string(),
        _ => unreachable!("no field has another scalar"),
    }
}
