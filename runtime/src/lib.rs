//! Packs plain Rust structs into constant, uniform and structured buffers, writes the matching header,
//! and turns a layout that drifts into a compile error.
//!
//! ```
//! use glam::{Affine3A, Mat4, Vec3};
//! use gpu_constants::{GpuConstants, Header};
//!
//! #[derive(GpuConstants)]
//! #[gpu(size = 128)]
//! struct Object {
//!     #[row_major]
//!     world: Affine3A,
//!     #[column_major]
//!     clip: Mat4,
//!     #[gpu(offset = 112)]
//!     tint: Vec3,
//!     lit: bool,
//! }
//!
//! // In build.rs this ends in `.write("shaders/constants.hlsli")`.
//! let header = Header::new().cbuffer::<Object>(0).render()?;
//! assert!(header.contains("row_major float3x4 world;"));
//!
//! let object = Object { world: Affine3A::IDENTITY, clip: Mat4::IDENTITY, tint: Vec3::ONE, lit: true };
//! assert_eq!(object.pack().as_bytes()[124..], [1, 0, 0, 0]);
//! # Ok::<(), gpu_constants::HeaderError>(())
//! ```
//!
//! Start at [`GpuConstants`](trait@GpuConstants), [the derive](macro@GpuConstants),
//! [`pack_slice`] and [`Header`]. For shaders that exist already, see `#[gpu(matches = "…")]` and
//! [`Shader`].

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(target_endian = "big")]
compile_error!(
    "gpu-constants supports little-endian targets only, since it copies scalars to the GPU as they are"
);

mod check;
mod constants;
#[cfg(any(feature = "matches", feature = "shader"))]
mod drift;
#[cfg(feature = "alloc")]
mod dynamic;
mod fields;
#[cfg(feature = "std")]
mod header;
mod layout;
mod pack;
mod record;
#[cfg(feature = "shader")]
mod shader;
mod text;
mod types;
#[cfg(feature = "std")]
mod uniforms;

pub use constants::GpuConstants;
#[cfg(feature = "alloc")]
pub use dynamic::DynamicBuffer;
pub use fields::{GpuField, GpuScalar, Matrix};
/// Implements [`GpuConstants`](trait@GpuConstants) for a struct with named fields.
///
/// | On | Attribute | Meaning |
/// |---|---|---|
/// | struct | `#[gpu(layout = "…")]` | `cbuffer` (the default), `structured`, `portable`, `root_constants`, `push_constants`, `d3d9` or `webgl`: see [`LayoutKind`]. Nested structs take the outer layout |
/// | struct | `#[gpu(max_size = N)]` | Raises the limit of `push_constants` from 128 bytes |
/// | struct | `#[gpu(register = N)]` | The first `c` register of a `d3d9` struct |
/// | field, struct | `#[row_major]`, `#[column_major]` | A matrix's storage order on the GPU. The default is column-major |
/// | field, struct | `#[gpu(row_vectors)]`, `#[gpu(column_vectors)]` | The shader writes `mul(v, M)`, or `mul(M, v)`. The default is the math library's convention |
/// | field | `#[gpu(offset = N)]` | Asserts the offset |
/// | struct | `#[gpu(size = N)]` | Asserts `SIZE` |
/// | struct | `#[gpu(matches = "path")]` | Asserts that the struct agrees with a hand-written shader |
/// | struct | `#[gpu(matches("path", …))]` | The same with `buffer`, `register`, `defines`, `include_dirs`, `matrix_order`, `enable_16bit_types`, `use_dx_layout` or `pads` |
/// | field | `#[gpu(pad_before = N)]` | Puts `N` zero bytes after the previous member |
/// | struct | `#[gpu(pad_to = N)]` | Extends the struct to `N` bytes with zeros |
/// | struct | `#[gpu(zero_copy)]` | Asserts that Rust's bytes are the GPU's, and adds `as_bytes()` |
/// | field | `#[gpu(array)]` | Keeps `[f32; 2..=4]` an array, not a vector |
/// | field | `#[gpu(packed)]` | Puts an array of scalars four to a register |
/// | field, struct | `#[gpu(name = "…")]` | The HLSL name |
/// | struct | `#[gpu(rename_all = "…")]` | The HLSL names of the fields, as in serde |
/// | field | `#[gpu(skip)]` | Leaves the field out; `unpack` gives it its default |
/// | struct | `#[gpu(crate = path)]` | Where to find this crate |
///
/// On a fieldless `#[repr(u32)]` or `#[repr(i32)]` enum, a `bitflags!` struct or a tuple struct of one
/// field, it makes the type a [`GpuField`] instead. So it does on a struct of scalars with
/// `#[gpu(vector)]`, on a struct of vectors with `#[gpu(rows)]` or `#[gpu(columns)]`, and on one that
/// `bitflags!` only implements with `#[gpu(flags)]`. A variant takes `#[gpu(name = "…")]`.
///
/// Root and push constants also get `DWORDS`, and each field's bytes as `FIELD_RANGE`. A `d3d9` struct
/// gets `START_REGISTER` and `REGISTER_COUNT`.
pub use gpu_constants_derive::GpuConstants;
#[cfg(feature = "std")]
pub use header::{ConstantValue, Header, HeaderError, Slot};
pub use layout::{Layout, Member};
pub use pack::{Destination, PackError, Packed, UnpackError, pack_slice, unpack_slice};
#[cfg(feature = "shader")]
pub use shader::{Shader, ShaderError};
pub use types::{Convention, Kind, LayoutKind, MatrixType, Order, Scalar, Type};
#[cfg(feature = "std")]
pub use uniforms::{Uniform, UniformData};

/// What generated code and this project's tests need. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::constants::GpuConstants;
    pub use crate::fields::{Described, GpuField, Probe, Rules, Under, Unsupported, custom, layouts};
    pub use crate::layout::rules::MAX_SIZE;
    pub use crate::layout::{Argument, Layout, Member, PUSH_CONSTANT_BYTES, place};
    pub use crate::pack::testing::{pack_slice_on, pack_slice_plainly, pack_slice_with};
    pub use crate::pack::{
        Backend, Bytes, InstructionSet, Registers, Skipped, Wide, Widened, room, room_in_any_layout,
        shape_room, zero_copy_bytes,
    };
    pub use crate::record::Origin;
    #[cfg(feature = "shader")]
    pub use crate::shader::Outline;
    pub use crate::types::{Convention, LayoutKind, Options, Order, Shape};

    pub mod check {
        pub use crate::check::{listed_types, member, same_as_build_script, whole};
    }

    #[cfg(feature = "matches")]
    pub mod drift {
        pub use gpu_constants_hlsl::{Form, Reading};

        pub use crate::drift::{Struct, fault, members};
    }
}
