//! What build.rs tells the crate's build about each struct that it put in a header.

use crate::layout::{Fingerprint, Layout};

/// Where a struct is declared.
#[doc(hidden)]
pub struct Origin {
    /// The environment variable that carries the records of all structs of this name.
    pub variable: &'static str,
    pub file: &'static str,
    /// The name that `mod` would give the file.
    pub file_module: &'static str,
    pub line: usize,
    pub module: &'static str,
}

/// One struct as build.rs saw it.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    /// Any one that is equal marks the same declaration. See `Record::new`.
    identities: [u64; 3],
    pub(crate) arguments: u64,
    pub(crate) fingerprint: u64,
    pub(crate) size: usize,
    pub(crate) members: usize,
    /// The struct was bound on its own while build.rs ran on another platform than the crate will.
    pub(crate) bound_across_platforms: bool,
}

const FIELDS: usize = 8;
const DIGITS: usize = 16;

impl Record {
    /// build.rs may mount a file under another module path, and `#[cfg]` may pick another line or
    /// another file, while unrelated structs may share a name. So no single identity will do.
    pub(crate) const fn new(layout: &Layout, origin: &Origin, bound_across_platforms: bool) -> Self {
        let name = Fingerprint::START.text(layout.rust_name());
        let file = name.text(origin.file);
        let in_crate = after_colons(origin.module.as_bytes());
        // Directly under the crate root is the file itself, whatever name `#[path]` mounts it by.
        let (mut last, mut rest) = (origin.file_module.as_bytes(), after_colons(in_crate));
        while !rest.is_empty() {
            (last, rest) = (rest, after_colons(rest));
        }
        Self {
            identities: [file.number(origin.line).0, file.bytes(last).0, name.bytes(in_crate).0],
            arguments: Fingerprint::of_arguments(layout).0,
            fingerprint: Fingerprint::of(layout).0,
            size: layout.size(),
            members: layout.members().len(),
            bound_across_platforms,
        }
    }

    pub(crate) const fn is_same_declaration(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.identities, other.identities);
        ours[0] == theirs[0] || ours[1] == theirs[1] || ours[2] == theirs[2]
    }

    /// Fixed-width hexadecimal, so that records can be joined with no separator.
    #[cfg(feature = "std")]
    pub(crate) fn encode(&self) -> std::string::String {
        let [a, b, c] = self.identities;
        let fields: [u64; FIELDS] = [
            a,
            b,
            c,
            self.arguments,
            self.fingerprint,
            self.size as u64,
            self.members as u64,
            self.bound_across_platforms.into(),
        ];
        fields.map(|field| std::format!("{field:0DIGITS$x}")).concat()
    }

    /// The first record of `text`, and the rest.
    pub(crate) const fn decode(mut text: &str) -> Option<(Self, &str)> {
        let (mut fields, mut index) = ([0; FIELDS], 0);
        while index < FIELDS {
            let Some((digits, rest)) = text.split_at_checked(DIGITS) else { return None };
            let Ok(field) = u64::from_str_radix(digits, 16) else { return None };
            (fields[index], text) = (field, rest);
            index += 1;
        }
        let [a, b, c, arguments, fingerprint, size, members, across] = fields;
        #[expect(clippy::cast_possible_truncation, reason = "neither exceeds the size limit")]
        let (size, members) = (size as usize, members as usize);
        Some((
            Self {
                identities: [a, b, c],
                arguments,
                fingerprint,
                size,
                members,
                bound_across_platforms: across != 0,
            },
            text,
        ))
    }
}

/// What follows the first `::`, or nothing.
const fn after_colons(mut path: &[u8]) -> &[u8] {
    loop {
        match path {
            [b':', b':', rest @ ..] | rest @ [] => return rest,
            [_, rest @ ..] => path = rest,
        }
    }
}
