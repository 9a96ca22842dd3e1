//! Chooses the buffer that a request means, among those of a shader in any form.

use super::binding::{Candidate, Class};
use super::error::{Error, Result};
use super::request::Request;
use crate::same_name;

const CHOOSE: &str = r#"Choose one with `buffer = "Name"` or `register = "b1"`"#;

pub(super) struct Chosen {
    pub(super) index: usize,
    /// It was taken for being the only one.
    pub(super) by_default: bool,
}

type Same = fn(&str, &str) -> bool;

fn is_named(candidate: &Candidate<'_>, name: Option<&str>, wanted: &str, same: Same) -> bool {
    let (namespace, wanted) = wanted.rsplit_once("::").unwrap_or((candidate.namespace, wanted));
    namespace == candidate.namespace && name.is_some_and(|name| same(name, wanted))
}

/// By name, with buffers before structs and the exact spelling first; then the only buffer. One of
/// another class than the layout's is never chosen, but may be what the error is about.
pub(super) fn choose(candidates: &[Candidate<'_>], request: &Request, shader: &str) -> Result<Chosen> {
    let those = |test: &dyn Fn(&Candidate<'_>) -> bool| -> Vec<usize> {
        let at_register = |each: &Candidate<'_>| {
            request.register.is_none_or(|wanted| each.register.is_some_and(|own| own.could_be(wanted)))
        };
        (0..candidates.len())
            .filter(|&index| at_register(&candidates[index]) && test(&candidates[index]))
            .collect()
    };
    let only = |indices: &[usize]| {
        let (&first, others) = indices.split_first()?;
        others.iter().all(|&other| candidates[other].contents == candidates[first].contents).then_some(first)
    };
    let (class, wanted) = (Class::of(request.layout()), request.wanted());
    let is_own = |each: &Candidate<'_>| each.class() == Some(class);
    let is_foreign = |each: &Candidate<'_>| each.class().is_some_and(|other| other != class);
    let foreign = |index: usize| {
        let subject = format!("{} in {shader} is", candidates[index]);
        Err(candidates[index].class().unwrap_or(class).refusal(&subject, request.layout()))
    };
    // Globals have no name to go by.
    if let Some(wanted) = wanted.filter(|_| class != Class::Registers) {
        let exactly: Same = |first, second| first == second;
        for (bound, same) in [(true, exactly), (false, exactly), (true, same_name), (false, same_name)] {
            let named = those(&|each| {
                (if bound { is_own(each) && !request.wants_plain_struct() } else { each.class().is_none() })
                    && [Some(each.name), each.variable()]
                        .iter()
                        .any(|name| is_named(each, *name, wanted, same))
            });
            if let Some(index) = only(&named) {
                return Ok(Chosen { index, by_default: false });
            } else if !named.is_empty() {
                let list = list(candidates, &named);
                return Err(Error::new(format!(
                    "`{wanted}` is ambiguous in {shader}: it could be {list}. {CHOOSE}"
                )));
            }
        }
        let named = those(&|each| is_foreign(each) && is_named(each, Some(each.name), wanted, same_name));
        if let [index, ..] = named[..] {
            return foreign(index);
        }
    }
    let sole = |test: &dyn Fn(&Candidate<'_>) -> bool| {
        let local = only(&those(&|each| test(each) && each.is_local));
        local.or_else(|| only(&those(test))).filter(|_| request.buffer.is_none())
    };
    if let Some(index) = sole(&is_own) {
        return Ok(Chosen { index, by_default: true });
    }
    let has_variable = |each: &Candidate<'_>| {
        wanted.is_some_and(|wanted| is_named(each, each.variable(), wanted, same_name))
    };
    let named = those(&|each| is_foreign(each) && has_variable(each)).first().copied();
    match named.or_else(|| sole(&is_foreign).filter(|_| those(&is_own).is_empty())) {
        Some(index) => foreign(index),
        None => Err(absence(candidates, request, shader)),
    }
}

fn absence(candidates: &[Candidate<'_>], request: &Request, shader: &str) -> Error {
    let noun = Class::of(request.layout()).noun();
    let named = request.wanted().map(|name| format!(" named `{name}`")).unwrap_or_default();
    let at = request.register.map(|register| format!(" at {}", register.spell(request.layout())));
    let bound: Vec<usize> =
        (0..candidates.len()).filter(|&index| candidates[index].class().is_some()).collect();
    let cause = if bound.is_empty() {
        format!("{shader} has no {noun}. Check that it is the right file, built with the right `defines`")
    } else {
        let (at, list) = (at.unwrap_or_default(), list(candidates, &bound));
        format!("{shader} has no single {noun}{named}{at}. It has {list}. {CHOOSE}")
    };
    Error::new(cause).ruling_out_the_build()
}

fn list(candidates: &[Candidate<'_>], indices: &[usize]) -> String {
    const SHOWN: usize = 12;
    let shown = indices.iter().take(SHOWN).map(|&index| {
        let candidate = &candidates[index];
        match (candidate.register, candidate.class()) {
            (Some(register), Some(class)) => format!("{candidate} ({})", register.spell(class.layout())),
            _ => candidate.to_string(),
        }
    });
    let more = (indices.len() > SHOWN).then(|| format!("{} more", indices.len() - SHOWN));
    shown.chain(more).collect::<Vec<_>>().join(", ")
}
