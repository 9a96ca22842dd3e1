//! All that joins gpu-constants to glow. It serves any struct with the `webgl` layout.

use glow::{Context, HasContext, Program, UniformLocation};
use gpu_constants::{GpuConstants, Uniform, UniformData};

/// Where one program keeps the uniforms of a `T`.
pub struct Locations<T>(Vec<(Uniform<T>, UniformLocation)>);

impl<T: GpuConstants> Locations<T> {
    /// Looks every name up, once. A uniform that the program does not use has no location.
    ///
    /// # Safety
    ///
    /// `gl` must be current, and must have linked `program`.
    pub unsafe fn find(gl: &Context, program: Program) -> Self {
        let located = Uniform::<T>::all().into_iter().filter_map(|uniform| {
            // SAFETY: the caller vouches for the context and the program.
            let location = unsafe { gl.get_uniform_location(program, uniform.name()) }?;
            Some((uniform, location))
        });
        Self(located.collect())
    }

    /// Sets the uniforms. The data is column-major, so `transpose` is always false.
    ///
    /// # Safety
    ///
    /// `gl` must be current, with the program in use.
    pub unsafe fn upload(&self, gl: &Context, value: &T) {
        let packed = value.pack();
        for (uniform, location) in &self.0 {
            let at = Some(location);
            // SAFETY: the caller vouches for the context, and each slice is as long as its uniform.
            unsafe {
                match uniform.data(&packed) {
                    UniformData::Uniform1fv(data) => gl.uniform_1_f32_slice(at, data),
                    UniformData::Uniform2fv(data) => gl.uniform_2_f32_slice(at, data),
                    UniformData::Uniform3fv(data) => gl.uniform_3_f32_slice(at, data),
                    UniformData::Uniform4fv(data) => gl.uniform_4_f32_slice(at, data),
                    UniformData::Uniform1iv(data) => gl.uniform_1_i32_slice(at, data),
                    UniformData::Uniform2iv(data) => gl.uniform_2_i32_slice(at, data),
                    UniformData::Uniform3iv(data) => gl.uniform_3_i32_slice(at, data),
                    UniformData::Uniform4iv(data) => gl.uniform_4_i32_slice(at, data),
                    UniformData::Uniform1uiv(data) => gl.uniform_1_u32_slice(at, data),
                    UniformData::Uniform2uiv(data) => gl.uniform_2_u32_slice(at, data),
                    UniformData::Uniform3uiv(data) => gl.uniform_3_u32_slice(at, data),
                    UniformData::Uniform4uiv(data) => gl.uniform_4_u32_slice(at, data),
                    UniformData::UniformMatrix2fv(data) => gl.uniform_matrix_2_f32_slice(at, false, data),
                    UniformData::UniformMatrix3fv(data) => gl.uniform_matrix_3_f32_slice(at, false, data),
                    UniformData::UniformMatrix4fv(data) => gl.uniform_matrix_4_f32_slice(at, false, data),
                    UniformData::UniformMatrix2x3fv(data) => gl.uniform_matrix_2x3_f32_slice(at, false, data),
                    UniformData::UniformMatrix2x4fv(data) => gl.uniform_matrix_2x4_f32_slice(at, false, data),
                    UniformData::UniformMatrix3x2fv(data) => gl.uniform_matrix_3x2_f32_slice(at, false, data),
                    UniformData::UniformMatrix3x4fv(data) => gl.uniform_matrix_3x4_f32_slice(at, false, data),
                    UniformData::UniformMatrix4x2fv(data) => gl.uniform_matrix_4x2_f32_slice(at, false, data),
                    UniformData::UniformMatrix4x3fv(data) => gl.uniform_matrix_4x3_f32_slice(at, false, data),
                }
            }
        }
    }
}
