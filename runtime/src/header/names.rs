//! Keeps a header's names apart.

use std::collections::HashMap;
use std::string::String;

use gpu_constants_hlsl::Role;

use super::HeaderError;
use super::language::Language;

/// The names declared in one scope, each with the words for what declared it.
pub(super) struct Scope {
    language: &'static dyn Language,
    names: HashMap<String, String>,
}

impl Scope {
    pub(super) fn new(language: &'static dyn Language) -> Self {
        Self { language, names: HashMap::new() }
    }

    pub(super) fn declare(&mut self, name: &str, role: Role, owner: String) -> Result<(), HeaderError> {
        if let Err(reason) = self.language.check_name(name, role) {
            return Err(HeaderError::InvalidName { owner, name: name.into(), reason });
        }
        self.require_free(name, &owner)?;
        self.names.insert(name.into(), owner);
        Ok(())
    }

    /// Fails if `name`, which `user` needs to mean something else, is declared here.
    pub(super) fn require_free(&self, name: &str, user: &str) -> Result<(), HeaderError> {
        match self.names.get(name) {
            Some(first) => {
                Err(HeaderError::NameClash { name: name.into(), first: first.clone(), second: user.into() })
            }
            None => Ok(()),
        }
    }
}
