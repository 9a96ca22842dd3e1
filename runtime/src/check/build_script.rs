//! The crate's layouts against those that build.rs wrote to a header.

use super::is_settled;
use crate::layout::{Fingerprint, Layout};
use crate::record::{Origin, Record};
use crate::text::Piece::{Number, Str};
use crate::text::refuse;

/// Fails the build unless the structs that build.rs took from another crate have the same layouts
/// here.
///
/// build.rs runs on the host, and gets its own copy of a types crate with its own features, so a
/// `#[cfg]` field can give the header another layout than the program. Put this line once in the
/// crate that owns the build.rs, with every such type that was passed to [`Header`](crate::Header).
/// Leaving one out is an error. Structs in a `#[path]` module are checked without it, but may be
/// listed too, which also holds a generic struct's arguments to those that build.rs used.
///
/// ```ignore
/// gpu_constants::assert_headers_match!(types::Frame, types::Object);
/// ```
#[macro_export]
macro_rules! assert_headers_match {
    ($($ty:ty),+ $(,)?) => {
        #[allow(long_running_const_eval)]
        const _: () = $crate::__private::check::listed_types(
            &[$(<$ty as $crate::GpuConstants>::LAYOUT),+],
            ::core::include!(::core::env!(
                "GPU_CONSTANTS_ROOTS",
                "`assert_headers_match!` belongs in a crate whose build.rs makes a `Header`"
            )),
        );
    };
}

/// A struct that build.rs passed to `Header`: its Rust name, fingerprint, size and member count, and
/// whether it came from another crate.
type Written<'a> = (&'a str, u64, usize, usize, bool);

/// Checks that all of `listed` were written, and that all written from another crate are listed.
#[track_caller]
pub const fn listed_types<const N: usize>(listed: &[&Layout; N], written: &[Written<'_>]) {
    let (mut fingerprints, mut index) = ([0; N], 0);
    while index < N {
        fingerprints[index] = Fingerprint::of(listed[index]).0;
        require_written(listed[index], fingerprints[index], written);
        index += 1;
    }
    let mut rest = written;
    while let [(name, fingerprint, .., imported), after @ ..] = rest {
        let mut index = 0;
        while index < N && fingerprints[index] != *fingerprint {
            index += 1;
        }
        if index == N && *imported {
            refuse(
                "build.rs wrote `{}` to a header, but `assert_headers_match!` does not list it, so its layout is unchecked. Add it to the list",
                &[Str(name)],
            );
        }
        rest = after;
    }
}

#[track_caller]
const fn require_written(layout: &Layout, fingerprint: u64, written: &[Written<'_>]) {
    let mut rest = written;
    while let [(_, seen, ..), after @ ..] = rest {
        if *seen == fingerprint {
            return;
        }
        rest = after;
    }
    rest = written;
    while let [(name, _, size, members, _), after @ ..] = rest {
        if Fingerprint::START.text(name).0 == Fingerprint::START.text(layout.rust_name()).0 {
            refuse_other_layout(layout, *size, *members);
        }
        rest = after;
    }
    refuse(
        "`assert_headers_match!` lists `{}`, but build.rs did not pass it to `Header`. Remove it from the list",
        &[Str(layout.rust_name())],
    );
}

/// Checks a struct against the `records` of all those of its name that build.rs compiled itself.
#[track_caller]
pub const fn same_as_build_script(layout: &Layout, origin: &Origin, mut records: &str) {
    let here = Record::new(layout, origin, false);
    let mut conflict = None;
    while let Some((seen, rest)) = Record::decode(records) {
        if seen.is_same_declaration(&here) {
            if seen.fingerprint == here.fingerprint {
                return;
            }
            // Across platforms, other arguments may be one `#[cfg]` constant with two values.
            if seen.arguments == here.arguments || seen.bound_across_platforms {
                conflict = Some(seen);
            }
        }
        records = rest;
    }
    match conflict {
        Some(_) if !is_settled(layout, layout.members().len()) => {}
        Some(seen) if seen.arguments == here.arguments => {
            refuse_other_layout(layout, seen.size, seen.members)
        }
        Some(seen) => refuse(
            "`{}` is packed with other generic arguments ({} bytes) than build.rs wrote to a header ({} bytes), and build.rs runs on another platform, so a `#[cfg]` may have changed them. Use the same arguments on both, or pass this instance to `Header::declare` too",
            &[Str(layout.rust_name()), Number(here.size), Number(seen.size)],
        ),
        None => {}
    }
}

#[track_caller]
const fn refuse_other_layout(layout: &Layout, size: usize, members: usize) -> ! {
    refuse(
        "`{}` has another layout here ({} bytes, {} members) than in the header that build.rs wrote ({} bytes, {} members): build.rs is compiled for the host, with its own `#[cfg]`s and features. Give the struct, and those in it, the same fields, types, lengths and enum values in both builds",
        &[
            Str(layout.rust_name()),
            Number(layout.size()),
            Number(layout.members().len()),
            Number(size),
            Number(members),
        ],
    )
}
