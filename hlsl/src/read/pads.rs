//! Which names mark a member as padding.

const WORDS: [&str; 5] = ["pad", "padding", "unused", "dummy", "reserved"];

/// One of `WORDS` with any underscores and a number, or a generated header's `Owner_pad16`.
pub(super) fn is_named_as_padding(name: &str, owner: &str) -> bool {
    is_a_word(name) || generated_owner(name) == Some(owner)
}

/// Whether `is_named_as_padding` holds for some owner.
pub(super) fn could_be_padding(name: &str) -> bool {
    is_a_word(name) || generated_owner(name).is_some()
}

fn is_a_word(name: &str) -> bool {
    let word = without_number(name.trim_matches('_')).trim_end_matches('_');
    WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn generated_owner(name: &str) -> Option<&str> {
    Some(without_number(name)).filter(|stem| stem.len() < name.len())?.strip_suffix("_pad")
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit())
}
