//! What `gpu-constants` knows of HLSL as a language, shared by its derive and its runtime.
//! It gives declarations and holds no layout rule. Depend on `gpu-constants`, not on this crate.

#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]

mod code;
mod facts;
mod keys;
mod layout_kind;
#[cfg(feature = "std")]
mod names;
mod order;
#[cfg(feature = "source")]
pub mod read;
#[cfg(feature = "std")]
mod reserved;
mod scalar;

pub use code::Code;
#[cfg(feature = "std")]
pub use code::encode;
pub use facts::{Element, Facts, Form, Reading, Twin, same_name};
pub use keys::{CHOICE_KEYS, SETTING_KEYS};
pub use layout_kind::LayoutKind;
#[cfg(feature = "std")]
pub use names::{NameFault, Role, check_name};
pub use order::Order;
pub use scalar::Scalar;
