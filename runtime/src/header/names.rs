//! Keeps a header's names apart.

use std::collections::HashMap;
use std::string::{String, ToString};

use gpu_constants_hlsl::{Role, check_name};

use super::HeaderError;

/// The names declared in one scope, each with the words for what declared it.
#[derive(Default)]
pub(super) struct Scope(HashMap<String, String>);

impl Scope {
    pub(super) fn declare(&mut self, name: &str, role: Role, owner: String) -> Result<(), HeaderError> {
        if let Err(fault) = check_name(name, role) {
            return Err(HeaderError::InvalidName { owner, name: name.into(), reason: fault.to_string() });
        }
        self.require_free(name, &owner)?;
        self.0.insert(name.into(), owner);
        Ok(())
    }

    /// Fails if `name`, which `user` needs to mean something else, is declared here.
    pub(super) fn require_free(&self, name: &str, user: &str) -> Result<(), HeaderError> {
        match self.0.get(name) {
            Some(first) => {
                Err(HeaderError::NameClash { name: name.into(), first: first.clone(), second: user.into() })
            }
            None => Ok(()),
        }
    }
}
