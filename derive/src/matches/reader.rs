//! One reader for all of a crate's structs, so that an include is read once however many share it.

use std::cell::RefCell;
use std::env;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use gpu_constants_hlsl::read::{Buffer, Error, Reader, Request};

/// An editor keeps a macro loaded while its user edits shaders.
const LIFETIME: Duration = Duration::from_secs(2);

struct Shared {
    root: PathBuf,
    made: Instant,
    reader: Reader,
}

thread_local! {
    static SHARED: RefCell<Option<Shared>> = const { RefCell::new(None) };
}

/// The buffer's readings, and those of the files that it depends on which no earlier call has given.
pub(super) fn read(request: &Request) -> (Result<Vec<Buffer>, Error>, Vec<PathBuf>) {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let mut shared = match SHARED.take() {
        Some(shared) if shared.root == root && shared.made.elapsed() < LIFETIME => shared,
        _ => match Reader::for_package(&root) {
            Ok(reader) => Shared { root, made: Instant::now(), reader },
            Err(error) => return (Err(error), Vec::new()),
        },
    };
    let outcome = (shared.reader.read(request), shared.reader.take_opened());
    SHARED.set(Some(shared));
    outcome
}
