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
        match request.layout() {
            LayoutKind::PushConstants => Ok(vec![self.reading(request, &vulkan, Form::SourceForSpirV)?]),
            LayoutKind::D3d9 => {
                Ok(vec![self.reading(request, &with(&[&format!("!{DXC}")]), Form::Source)?])
            }
            LayoutKind::Portable => {
                let first = self.reading(request, &direct3d, Form::Source);
                let second = self.counterpart(&first, request, &vulkan, Form::SourceForSpirV);
                those_that_build([first, second])
            }
            LayoutKind::Structured if predefined::may_be_spirv(&settings) => {
                let first = self.reading(request, &direct3d, Form::Source);
                let mut second = self.counterpart(&first, request, &vulkan, Form::Source);
                // One text for both is taken to be built with Direct3D's layout, as a cbuffer's is. A
                // text of its own for Vulkan has no purpose but to suit Vulkan's default rule.
                if let (Ok(ours), Ok(theirs)) = (&first, &second) {
                    let mut merged = ours.clone();
                    if merged.absorb(theirs) {
                        return Ok(vec![merged]);
                    }
                    second = self.counterpart(&first, request, &vulkan, Form::SourceForSpirV);
                }
                those_that_build([first, second])
            }
            _ => Ok(vec![self.reading(request, &settings, Form::Source)?]),
        }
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

/// A build that does not compile cannot be wrong, but one has to.
fn those_that_build(readings: [Result<Buffer>; 2]) -> Result<Vec<Buffer>> {
    let is_ruled_out = |reading: &Result<Buffer>| reading.as_ref().is_err_and(Error::rules_out_the_build);
    let any_builds = !readings.iter().all(is_ruled_out);
    readings.into_iter().filter(|reading| !(any_builds && is_ruled_out(reading))).collect()
}
