//! A type under each layout. A nested struct takes the outer one's, so the derive describes a struct
//! once for any layout, and the compiler evaluates only those that are used.

#![doc(hidden)]

use crate::GpuConstants;
use crate::layout::Layout;
use crate::types::{LayoutKind, Shape};

/// A `LayoutKind` as a type.
pub trait Rules: 'static {
    const KIND: LayoutKind;

    /// `Cbuffer` under the default layout, and `Any` under the others.
    type Room<Cbuffer: Copy, Any: Copy>: Copy;
}

/// # Safety
///
/// As for `GpuField`.
pub unsafe trait Under<R: Rules>: Sized {
    const SHAPE: &'static Shape;

    /// At least the whole registers that the type can take under any attributes.
    type Room: Copy;
}

/// What the derive implements for every layout.
///
/// # Safety
///
/// As for `GpuField`.
pub unsafe trait Described<R: Rules> {
    const DESCRIPTION: &'static Layout;

    type Room: Copy;
}

#[diagnostic::do_not_recommend]
// SAFETY: `Described` makes the same promise of the same description.
unsafe impl<R: Rules, T: GpuConstants + Described<R>> Under<R> for T {
    const SHAPE: &'static Shape = {
        // A generic struct's checks wait for this.
        let _ = T::LAYOUT;
        &Shape::Struct(<T as Described<R>>::DESCRIPTION)
    };

    type Room = <T as Described<R>>::Room;
}

macro_rules! layouts {
    ($($kind:ident: $room:ident),*) => {
        /// Each is named after its `LayoutKind`.
        pub mod layouts {$(
            pub struct $kind;

            impl super::Rules for $kind {
                const KIND: super::LayoutKind = super::LayoutKind::$kind;

                type Room<Cbuffer: Copy, Any: Copy> = $room;
            }
        )*}

        pub trait UnderEach: $(Under<layouts::$kind> +)* {}

        #[diagnostic::do_not_recommend]
        impl<T: $(Under<layouts::$kind> +)*> UnderEach for T {}
    };
}

layouts!(
    Cbuffer: Cbuffer, Structured: Any, Portable: Any, RootConstants: Any, PushConstants: Any, D3d9: Any, WebGl: Any
);
