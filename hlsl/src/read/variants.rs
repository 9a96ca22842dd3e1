//! Reads a shader again under each other value of the compilers' own macros that it consulted.

use std::collections::{BTreeSet, VecDeque};

use super::limits::VARIANTS;
use super::predefined::{self, Variation};
use super::preprocess::Unit;
use super::{Buffer, Error, Reader, Request, Settings, resolve};

impl Reader {
    /// Fails unless `buffer`, which was read from `unit`, is the same however the shader is built.
    pub(super) fn reconcile(
        &mut self,
        buffer: &mut Buffer,
        unit: &Unit,
        request: &Request,
        settings: &Settings,
    ) -> Result<(), Error> {
        let open = predefined::variations(settings);
        let (mut seen, mut waiting) = (BTreeSet::new(), VecDeque::new());
        waiting.extend(self.further(&[], unit, &open));
        while let Some(chosen) = waiting.pop_front() {
            if !seen.insert(chosen.iter().copied().collect::<BTreeSet<_>>()) {
                continue;
            }
            let last = chosen[chosen.len() - 1];
            if seen.len() > VARIANTS {
                return Err(
                    last.refusal(&format!("{} can be built in over {VARIANTS} ways, some by", buffer.title))
                );
            }
            let other = self.unit(request, settings, &chosen).and_then(|unit| {
                waiting.extend(self.further(&chosen, &unit, &open));
                resolve::resolve(&unit, &self.symbols, request, settings, buffer.reading.form)
            });
            let refusal = last.refusal(&format!("the members of {} depend on", buffer.title));
            match other {
                Ok(other) if buffer.absorb(&other) => {}
                Err(error) if error.rules_out_the_build() => {}
                Ok(_) => return Err(refusal),
                Err(error) => {
                    return Err(refusal
                        .and(&format!("Built the other way: {error}"))
                        .suggesting(error.suggestion()));
                }
            }
        }
        Ok(())
    }

    /// `chosen` with each variation that could change `unit` again.
    fn further(&self, chosen: &[Variation], unit: &Unit, open: &[Variation]) -> Vec<Vec<Variation>> {
        let matters = |next: &&Variation| {
            chosen.iter().all(|earlier| earlier.goes_with(**next))
                && next.names().any(|name| unit.consulted(name, &self.symbols))
        };
        open.iter().filter(matters).map(|next| [chosen, &[*next]].concat()).collect()
    }
}
