//! An enum or a set of flags.

use super::Scalar;

/// A 32-bit integer whose values have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enumeration {
    pub(crate) name: &'static str,
    pub(crate) scalar: Scalar,
    /// Its values may be combined.
    pub(crate) is_flags: bool,
    /// A flag that has no name allows bits, and is no constant.
    pub(crate) values: &'static [(&'static str, u32)],
}

impl Enumeration {
    #[inline]
    pub(crate) fn allows(&self, bits: u32) -> bool {
        let mut values = self.values.iter().map(|(_, value)| *value);
        if self.is_flags {
            values.fold(bits, |rest, value| rest & !value) == 0
        } else {
            values.any(|value| value == bits)
        }
    }
}
