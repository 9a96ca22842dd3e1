//! WebGL's loose uniforms: a name, a call and its data for each.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Range;
use std::format;
use std::string::String;
use std::vec::Vec;

use crate::layout::rules;
use crate::types::{LayoutKind, Parts, Scalar, Type};
use crate::{GpuConstants, Layout, Packed};

/// One uniform of a struct that has the `webgl` layout. Look its location up once, by its
/// [`name`](Self::name), and upload its [`data`](Self::data) each frame.
///
/// ```
/// use gpu_constants::{GpuConstants, Uniform, UniformData};
///
/// #[derive(GpuConstants)]
/// #[gpu(layout = "webgl")]
/// struct Sprite {
///     world: glam::Mat4,
///     tint: glam::Vec3,
/// }
///
/// let [world, tint] = &Uniform::<Sprite>::all()[..] else { unreachable!() };
/// assert_eq!((world.name(), world.call()), ("world", "uniformMatrix4fv"));
///
/// let packed = Sprite { world: glam::Mat4::IDENTITY, tint: glam::Vec3::Y }.pack();
/// assert_eq!(tint.data(&packed), UniformData::Uniform3fv(&[0.0, 1.0, 0.0]));
/// ```
pub struct Uniform<T> {
    name: String,
    call: Call,
    bytes: Range<usize>,
    of: PhantomData<fn(&T)>,
}

impl<T: GpuConstants> Uniform<T> {
    /// Every uniform, in order. An array of numbers is one, and a struct has one for each member.
    #[must_use]
    pub fn all() -> Vec<Self> {
        const {
            assert!(
                matches!(T::LAYOUT.kind(), LayoutKind::WebGl),
                "loose uniforms need tight, column-major data. Give the struct `#[gpu(layout = \"webgl\")]`"
            );
        }
        let mut all = Vec::new();
        Self::list(&mut all, T::LAYOUT, "", 0);
        all
    }

    fn list(all: &mut Vec<Self>, layout: &Layout, prefix: &str, base: usize) {
        for member in layout.members() {
            let (name, start) = (format!("{prefix}{}", member.name()), base + member.offset());
            let element = member.ty().innermost();
            match (Call::of(element), member.nested()) {
                (Some(call), _) => {
                    all.push(Self { name, call, bytes: start..start + member.size(), of: PhantomData });
                }
                (_, Some(nested)) if matches!(member.ty().parts(), Parts::Elements { .. }) => {
                    for (index, at) in
                        (start..start + member.size()).step_by(rules::stride(element)).enumerate()
                    {
                        Self::list(all, nested, &format!("{name}[{index}]."), at);
                    }
                }
                (_, Some(nested)) => Self::list(all, nested, &format!("{name}."), start),
                (None, None) => unreachable!("the checks refuse such a field"),
            }
        }
    }

    /// What `getUniformLocation` takes, such as `lights[1].color`.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the WebGL call that sets it, such as `uniformMatrix4fv`.
    #[must_use]
    pub fn call(&self) -> &'static str {
        self.call.name()
    }

    /// Its part of a packed struct, under the name of its call.
    #[inline]
    #[must_use]
    pub fn data<'a>(&self, packed: &'a Packed<T>) -> UniformData<'a> {
        self.call.with(&packed[self.bytes.clone()])
    }
}

impl<T> Clone for Uniform<T> {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), bytes: self.bytes.clone(), ..*self }
    }
}

impl<T> fmt::Debug for Uniform<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Uniform")
            .field("name", &self.name)
            .field("call", &self.call.name())
            .finish_non_exhaustive()
    }
}

macro_rules! calls {
    ($($variant:ident $name:literal $number:ty: $shape:pat,)*) => {
        /// The data of a [`Uniform`], under the name of the call that takes it. Matrices are tight and
        /// column-major, so `transpose` is always false. A `bool` goes as an `int`.
        ///
        /// Only WebGL 2 has the calls for `uint`s and for matrices that are not square. As in GLSL, a
        /// matrix's columns come first in a name.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum UniformData<'a> {$(
            #[doc = concat!("For `", $name, "`.")]
            $variant(&'a [$number]),
        )*}

        #[derive(Clone, Copy)]
        pub(crate) enum Call {
            $($variant,)*
        }

        impl Call {
            /// For a scalar, a vector or a matrix.
            pub(crate) fn of(ty: Type) -> Option<Self> {
                let Parts::Lines(grid) = ty.parts() else { return None };
                match (grid.scalar, grid.lines, grid.lanes) {
                    $($shape => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            #[inline]
            fn with(self, bytes: &[u8]) -> UniformData<'_> {
                match self {
                    $(Self::$variant => UniformData::$variant(bytemuck::cast_slice(bytes)),)*
                }
            }
        }
    };
}

calls! {
    Uniform1fv "uniform1fv" f32: (Scalar::F32, 1, 1),
    Uniform2fv "uniform2fv" f32: (Scalar::F32, 1, 2),
    Uniform3fv "uniform3fv" f32: (Scalar::F32, 1, 3),
    Uniform4fv "uniform4fv" f32: (Scalar::F32, 1, 4),
    Uniform1iv "uniform1iv" i32: (Scalar::I32 | Scalar::Bool, 1, 1),
    Uniform2iv "uniform2iv" i32: (Scalar::I32 | Scalar::Bool, 1, 2),
    Uniform3iv "uniform3iv" i32: (Scalar::I32 | Scalar::Bool, 1, 3),
    Uniform4iv "uniform4iv" i32: (Scalar::I32 | Scalar::Bool, 1, 4),
    Uniform1uiv "uniform1uiv" u32: (Scalar::U32, 1, 1),
    Uniform2uiv "uniform2uiv" u32: (Scalar::U32, 1, 2),
    Uniform3uiv "uniform3uiv" u32: (Scalar::U32, 1, 3),
    Uniform4uiv "uniform4uiv" u32: (Scalar::U32, 1, 4),
    UniformMatrix2fv "uniformMatrix2fv" f32: (Scalar::F32, 2, 2),
    UniformMatrix2x3fv "uniformMatrix2x3fv" f32: (Scalar::F32, 2, 3),
    UniformMatrix2x4fv "uniformMatrix2x4fv" f32: (Scalar::F32, 2, 4),
    UniformMatrix3x2fv "uniformMatrix3x2fv" f32: (Scalar::F32, 3, 2),
    UniformMatrix3fv "uniformMatrix3fv" f32: (Scalar::F32, 3, 3),
    UniformMatrix3x4fv "uniformMatrix3x4fv" f32: (Scalar::F32, 3, 4),
    UniformMatrix4x2fv "uniformMatrix4x2fv" f32: (Scalar::F32, 4, 2),
    UniformMatrix4x3fv "uniformMatrix4x3fv" f32: (Scalar::F32, 4, 3),
    UniformMatrix4fv "uniformMatrix4fv" f32: (Scalar::F32, 4, 4),
}
