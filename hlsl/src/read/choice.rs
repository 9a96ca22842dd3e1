//! Chooses the buffer that a request means, among those of a shader in any form.

use std::fmt;

use super::error::{Error, Result};
use super::request::{Register, Request};
use crate::same_name;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Binding<'a> {
    Block,
    /// `ConstantBuffer<T>`, with the variable's name.
    Variable(&'a str),
    /// A struct on its own, which some other file may bind.
    None,
}

pub(super) struct Candidate<'a> {
    /// The name of the block or of the struct.
    pub(super) name: &'a str,
    pub(super) namespace: &'a str,
    pub(super) binding: Binding<'a>,
    pub(super) register: Option<Register>,
    /// Equal for candidates with the very same members.
    pub(super) contents: usize,
    /// It stands in the shader's own file, not in an include.
    pub(super) is_local: bool,
}

pub(super) struct Chosen {
    pub(super) index: usize,
    /// It was taken for being the only one.
    pub(super) by_default: bool,
}

#[cfg(feature = "compiled")]
impl<'a> Candidate<'a> {
    /// Buffer `index` of a compiled shader, which is a `ConstantBuffer` if it has an `argument`.
    pub(super) fn compiled(
        index: usize,
        name: &'a str,
        argument: Option<&'a str>,
        register: Option<Register>,
    ) -> Self {
        let binding = if argument.is_some() { Binding::Variable(name) } else { Binding::Block };
        let name = argument.unwrap_or(name);
        let (namespace, name) = name.rsplit_once("::").unwrap_or(("", name));
        Self { name, namespace, binding, register, contents: index, is_local: !name.starts_with('$') }
    }
}

impl Candidate<'_> {
    fn is_named(&self, wanted: &str, same: fn(&str, &str) -> bool) -> bool {
        let (namespace, name) = wanted.rsplit_once("::").unwrap_or((self.namespace, wanted));
        namespace == self.namespace
            && (same(self.name, name) || matches!(self.binding, Binding::Variable(own) if same(own, name)))
    }
}

impl fmt::Display for Candidate<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, namespace, .. } = self;
        let separator = if namespace.is_empty() { "" } else { "::" };
        match self.binding {
            Binding::Block => write!(f, "`cbuffer {namespace}{separator}{name}`"),
            Binding::Variable(variable) => {
                write!(f, "`ConstantBuffer<{name}> {namespace}{separator}{variable}`")
            }
            Binding::None => write!(f, "`struct {namespace}{separator}{name}`"),
        }
    }
}

/// By name, with buffers before structs and the exact spelling first; then the only buffer.
pub(super) fn choose(candidates: &[Candidate<'_>], request: &Request, shader: &str) -> Result<Chosen> {
    let those = |test: &dyn Fn(&Candidate<'_>) -> bool| -> Vec<usize> {
        let at_register =
            |each: &Candidate<'_>| request.register.is_none() || each.register == request.register;
        (0..candidates.len())
            .filter(|&index| at_register(&candidates[index]) && test(&candidates[index]))
            .collect()
    };
    let is_bound = |each: &Candidate<'_>| each.binding != Binding::None;
    let only = |indices: &[usize]| {
        let (&first, others) = indices.split_first()?;
        others.iter().all(|&other| candidates[other].contents == candidates[first].contents).then_some(first)
    };
    let wanted = request.wanted();
    if let Some(wanted) = wanted {
        let exactly: fn(&str, &str) -> bool = |first, second| first == second;
        for (bound, same) in [(true, exactly), (false, exactly), (true, same_name), (false, same_name)] {
            let named = those(&|each| is_bound(each) == bound && each.is_named(wanted, same));
            if let Some(index) = only(&named) {
                return Ok(Chosen { index, by_default: false });
            } else if !named.is_empty() {
                let list = list(candidates, &named);
                return Err(Error::new(format!(
                    "`{wanted}` is ambiguous in {shader}: it could be {list}. {CHOOSE}"
                )));
            }
        }
    }
    if request.buffer.is_none()
        && let Some(index) =
            only(&those(&|each| is_bound(each) && each.is_local)).or_else(|| only(&those(&is_bound)))
    {
        return Ok(Chosen { index, by_default: true });
    }
    let named = wanted.map(|name| format!(" named `{name}`")).unwrap_or_default();
    let at = request.register.map(|register| format!(" at {register}")).unwrap_or_default();
    let bound: Vec<usize> = (0..candidates.len()).filter(|&index| is_bound(&candidates[index])).collect();
    let cause = if bound.is_empty() {
        format!(
            "{shader} has no constant buffer. Check that it is the right file, built with the right `defines`"
        )
    } else {
        format!(
            "{shader} has no single constant buffer{named}{at}. It has {}. {CHOOSE}",
            list(candidates, &bound)
        )
    };
    Err(Error::new(cause).ruling_out_the_build())
}

const CHOOSE: &str = r#"Choose one with `buffer = "Name"` or `register = "b1"`"#;

fn list(candidates: &[Candidate<'_>], indices: &[usize]) -> String {
    const SHOWN: usize = 12;
    let shown = indices.iter().take(SHOWN).map(|&index| match candidates[index].register {
        Some(register) => format!("{} ({register})", candidates[index]),
        None => candidates[index].to_string(),
    });
    let more = (indices.len() > SHOWN).then(|| format!("{} more", indices.len() - SHOWN));
    shown.chain(more).collect::<Vec<_>>().join(", ")
}
