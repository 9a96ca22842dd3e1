//! The same structs and the same numbers for every library.

/// Declares the workloads' structs under the given derive, over the glam types in scope.
macro_rules! structs {
    ($derive:path $(, #[$order:meta])?) => {
        #[derive($derive)]
        $(#[$order])?
        pub struct Object {
            pub world: Mat4,
            pub clip: Mat4,
            pub normal: Mat3,
            pub tint: Vec3,
            pub alpha: f32,
        }

        #[derive($derive)]
        pub struct Material {
            pub base: Vec4,
            pub emissive: Vec3,
            pub metallic: f32,
            pub uv_offset: Vec2,
            pub uv_scale: Vec2,
            pub roughness: f32,
            pub occlusion: f32,
            pub cutoff: f32,
            pub flags: u32,
            pub sheen: Vec3,
            pub clearcoat: f32,
            pub ior: f32,
            pub thickness: f32,
            pub transmission: f32,
            pub attenuation: Vec3,
        }

        #[derive($derive)]
        pub struct Light {
            pub position: Vec3,
            pub range: f32,
            pub color: Vec3,
            pub intensity: f32,
            pub direction: Vec3,
            pub cone: f32,
        }

        $crate::workloads::data::values!();
    };
}

/// Functions that make the `index`th value of each type.
macro_rules! values {
    () => {
        use $crate::workloads::data::{numbers, scaled};

        pub fn object(index: usize) -> Object {
            let [r, g, b, alpha] = numbers(index + 3);
            let normal = Mat3::from_cols_array(&numbers(index + 2));
            Object { world: mat4(index), clip: mat4(index + 1), normal, tint: Vec3::new(r, g, b), alpha }
        }

        pub fn material() -> Material {
            let [metallic, roughness, occlusion, cutoff, clearcoat, ior, thickness, transmission] =
                numbers(0);
            Material {
                base: numbers(1).into(),
                emissive: point(2),
                metallic,
                uv_offset: numbers(3).into(),
                uv_scale: numbers(4).into(),
                roughness,
                occlusion,
                cutoff,
                flags: 5,
                sheen: point(6),
                clearcoat,
                ior,
                thickness,
                transmission,
                attenuation: point(7),
            }
        }

        impl $crate::workloads::data::Computed for Object {
            #[inline(always)]
            fn scaled(&self, by: f32) -> Self {
                scaled!(self, by: world clip normal tint alpha;)
            }
        }

        impl $crate::workloads::data::Computed for Material {
            #[inline(always)]
            fn scaled(&self, by: f32) -> Self {
                scaled!(self, by: base emissive metallic uv_offset uv_scale roughness occlusion cutoff sheen
                    clearcoat ior thickness transmission attenuation; flags)
            }
        }

        pub fn light(index: usize) -> Light {
            let [range, intensity, cone] = numbers(index);
            let [position, color, direction] = [1, 2, 3].map(|part| point(index + part));
            Light { position, range, color, intensity, direction, cone }
        }

        pub fn mat4(index: usize) -> Mat4 {
            Mat4::from_cols_array(&numbers(index))
        }

        pub fn affine(index: usize) -> Affine3A {
            Affine3A::from_cols_array(&numbers(index))
        }

        pub fn point(index: usize) -> Vec3 {
            numbers(index).into()
        }
    };
}

macro_rules! scaled {
    ($value:ident, $by:ident: $($field:ident)*; $($kept:ident)*) => {
        Self { $($field: $value.$field * $by,)* $($kept: $value.$kept,)* }
    };
}

pub(crate) use {scaled, structs, values};

/// Stands for a frame's arithmetic.
pub trait Computed {
    fn scaled(&self, by: f32) -> Self;
}

#[expect(clippy::cast_precision_loss, reason = "any distinct numbers will do")]
pub fn numbers<const N: usize>(index: usize) -> [f32; N] {
    std::array::from_fn(|lane| (index * 16 + lane + 1) as f32)
}

pub fn array<T, const N: usize>(make: fn(usize) -> T) -> [T; N] {
    std::array::from_fn(make)
}
