//! What happens when Cargo builds a crate that uses the library.

mod compile_errors;
mod host_and_target;
mod manual;
mod matches;
mod no_std;
mod scratch;
