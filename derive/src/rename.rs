//! `rename_all`: serde's rules, less those that write a `-`.

use syn::LitStr;

#[derive(Clone, Copy)]
pub(crate) enum RenameRule {
    Unchanged,
    Upper,
    Pascal,
    Camel,
}

const RULES: [(&str, RenameRule); 6] = [
    ("lowercase", RenameRule::Unchanged),
    ("UPPERCASE", RenameRule::Upper),
    ("PascalCase", RenameRule::Pascal),
    ("camelCase", RenameRule::Camel),
    ("snake_case", RenameRule::Unchanged),
    ("SCREAMING_SNAKE_CASE", RenameRule::Upper),
];

impl RenameRule {
    pub(crate) fn parse(literal: &LitStr) -> syn::Result<Self> {
        let written = literal.value();
        let rule = RULES.iter().find(|(name, _)| *name == written);
        rule.map(|(_, rule)| *rule).ok_or_else(|| {
            let known = RULES.map(|(name, _)| format!("{name:?}")).join(", ");
            let message = format!("`rename_all = {written:?}` is no rule; use one of {known}");
            syn::Error::new(literal.span(), message)
        })
    }

    /// Renames a field, which Rust style has in snake case.
    pub(crate) fn apply(self, field: &str) -> String {
        match self {
            Self::Unchanged => field.to_owned(),
            Self::Upper => field.to_ascii_uppercase(),
            Self::Pascal => {
                field.split('_').map(|word| with_first(word, str::make_ascii_uppercase)).collect()
            }
            Self::Camel => with_first(&Self::Pascal.apply(field), str::make_ascii_lowercase),
        }
    }
}

fn with_first(word: &str, change: fn(&mut str)) -> String {
    let mut word = word.to_owned();
    if let Some(first) = word.get_mut(..1) {
        change(first);
    }
    word
}
