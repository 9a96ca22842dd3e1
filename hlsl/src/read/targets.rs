//! Reads a shader once for each API that a layout has to suit.

use super::error::{Error, Result};
use super::predefined::{self, DXC, SPIRV};
use super::{Buffer, Reader, Request, Settings, resolve};
use crate::{Form, LayoutKind};

impl Reader {
    /// Every reading that the struct must match. There is at least one.
    pub(super) fn readings(&mut self, request: &Request) -> Result<Vec<Buffer>> {
        let settings = request.settings.over(&self.package);
        let with = |defines: &[&str]| {
            let defines = defines.iter().map(ToString::to_string).collect();
            Settings { defines, ..Settings::default() }.over(&settings)
        };
        let (direct3d, vulkan) = (with(&[&format!("!{SPIRV}")]), with(&[DXC, SPIRV]));
        let has_only_vulkans_rule =
            predefined::is_spirv_alone(&settings) && settings.use_dx_layout == Some(false);
        let mut readings = match request.layout() {
            LayoutKind::D3d9 => {
                return Ok(vec![self.reading(request, &with(&[&format!("!{DXC}")]), Form::Source)?]);
            }
            layout if layout == LayoutKind::PushConstants || has_only_vulkans_rule => {
                return Ok(vec![self.reading(request, &vulkan, Form::SourceForSpirV)?]);
            }
            LayoutKind::Portable => {
                let first = self.reading(request, &direct3d, Form::Source);
                let form = match settings.use_dx_layout {
                    Some(true) => Form::SourceWithDxLayout,
                    _ => Form::SourceForSpirV,
                };
                let second = self.counterpart(&first, request, &vulkan, form);
                return those_that_build([first, second]);
            }
            LayoutKind::Structured if predefined::may_be_spirv(&settings) => {
                self.structured_readings(request, &direct3d, &vulkan)?
            }
            _ => vec![self.reading(request, &settings, Form::Source)?],
        };
        // With no struct yet and no flag stated, the one to print is Direct3D's.
        if let [only] = &readings[..]
            && (request.name.is_some() || settings.use_dx_layout.is_some())
            && may_have_vulkans_rule(only, &settings)
        {
            let first = Ok(only.clone());
            let second = self.counterpart(&first, request, &vulkan, Form::SourceForSpirV);
            readings = those_that_build([first, second])?;
        }
        Ok(readings)
    }

    /// One for both APIs, unless they see different members.
    fn structured_readings(
        &mut self,
        request: &Request,
        direct3d: &Settings,
        vulkan: &Settings,
    ) -> Result<Vec<Buffer>> {
        let first = self.reading(request, direct3d, Form::Source);
        let mut second = self.counterpart(&first, request, vulkan, Form::Source);
        if let (Ok(ours), Ok(theirs)) = (&first, &second) {
            let mut merged = ours.clone();
            if merged.absorb(theirs) {
                return Ok(vec![merged]);
            }
            // A text of its own for Vulkan has little purpose but to suit Vulkan's default rule.
            if vulkan.use_dx_layout != Some(true) {
                second = self.counterpart(&first, request, vulkan, Form::SourceForSpirV);
            }
        }
        those_that_build([first, second])
    }

    /// Another build's reading of `first`, which there may not be the only buffer.
    fn counterpart(
        &mut self,
        first: &Result<Buffer>,
        request: &Request,
        settings: &Settings,
        form: Form,
    ) -> Result<Buffer> {
        match (first, self.reading(request, settings, form)) {
            (Ok(first), Err(error)) if error.rules_out_the_build() => {
                let buffer = first.structs.last().map(|root| root.name.clone());
                self.reading(&Request { buffer, ..request.clone() }, settings, form)
            }
            (_, second) => second,
        }
    }

    fn reading(&mut self, request: &Request, settings: &Settings, form: Form) -> Result<Buffer> {
        let unit = self.unit(request, settings, &[])?;
        let mut buffer = resolve::resolve(&unit, &self.symbols, request, settings, form)?;
        self.reconcile(&mut buffer, &unit, request, settings)?;
        Ok(buffer)
    }
}

/// Whether `dxc -spirv` may build the buffer with no layout flag. Most shaders are only for Direct3D, so
/// it takes a sign.
fn may_have_vulkans_rule(buffer: &Buffer, settings: &Settings) -> bool {
    predefined::may_be_spirv(settings)
        && match settings.use_dx_layout {
            Some(used) => !used,
            None => buffer.signs.is_for_vulkan || predefined::is_spirv_alone(settings),
        }
}

/// A build that does not compile cannot be wrong, but one has to.
fn those_that_build(readings: [Result<Buffer>; 2]) -> Result<Vec<Buffer>> {
    let is_ruled_out = |reading: &Result<Buffer>| reading.as_ref().is_err_and(Error::rules_out_the_build);
    let any_builds = !readings.iter().all(is_ruled_out);
    readings.into_iter().filter(|reading| !(any_builds && is_ruled_out(reading))).collect()
}
