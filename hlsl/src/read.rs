//! Finds a buffer in a shader and gives its declarations.
//!
//! Text goes `files` -> `lex` -> `preprocess` -> `syntax` -> `resolve`, and ends as a [`Buffer`].

mod binding;
mod buffer;
mod builtin;
mod choice;
#[cfg(feature = "compiled")]
mod compiled;
mod cursor;
mod error;
mod expression;
mod files;
mod lex;
mod limits;
mod pads;
mod predefined;
mod preprocess;
mod request;
mod resolve;
mod rust_names;
mod settings;
mod syntax;
mod targets;
mod token;
mod variants;

use std::path::{Path, PathBuf};

pub use buffer::{Buffer, Member, Struct};
pub use error::Error;
pub use request::{Register, Request};
pub use settings::{Settings, Value};

use self::files::Files;
use self::predefined::Variation;
use self::preprocess::{Inclusions, Unit, preprocess};
use self::token::Symbols;
use crate::LayoutKind;

/// Reads HLSL text. It takes files to stay as they are while it lives, and so does the work for an
/// include once, however many shaders share it.
pub struct Reader {
    package: Settings,
    symbols: Symbols,
    files: Files,
    inclusions: Inclusions,
}

impl Reader {
    /// A reader whose relative paths start at `root`, with the settings of any Cargo.toml there.
    ///
    /// # Errors
    ///
    /// If that file cannot be read, or a setting in it is wrong.
    pub fn for_package(root: &Path) -> Result<Self, Error> {
        let mut files = Files::new(root);
        let package =
            files.manifest().map(|path| Settings::from_manifest(&path)).transpose()?.unwrap_or_default();
        Ok(Self { package, symbols: Symbols::new(), files, inclusions: Inclusions::default() })
    }

    /// Takes `text` for the contents of `path`.
    ///
    /// # Errors
    ///
    /// If the text is too long, or ends inside a comment.
    pub fn provide(&mut self, path: &Path, text: &str) -> Result<(), Error> {
        self.files.provide(path, text, &mut self.symbols)
    }

    /// The buffer that `request` asks for, once for each build that sees it differently. A struct
    /// must match them all, and there is at least one.
    ///
    /// # Errors
    ///
    /// If it is not found, or if anything that could bear on its layout is not understood.
    pub fn read(&mut self, request: &Request) -> Result<Vec<Buffer>, Error> {
        let readings = in_its_layout(request, |request| self.readings(request))?;
        if request.layout.is_none() && readings.iter().all(|buffer| buffer.signs.is_unbound) {
            return Err(Error::new(format!(
                "nothing binds {}, so its layout is not known. Name it: `layout = \"cbuffer\"`, or `\"structured\"` for a structured buffer or `Load<T>`",
                readings[0].title
            )));
        }
        Ok(readings)
    }

    /// The buffer that `request` asks for, from SPIR-V, FXC's DXBC, or the text of DXC's listing.
    ///
    /// # Errors
    ///
    /// If `bytes` are none of those, are cut short, or do not describe that buffer.
    #[cfg(feature = "compiled")]
    pub fn read_compiled(&self, bytes: &[u8], request: &Request) -> Result<Buffer, Error> {
        let request = Request { settings: request.settings.over(&self.package), ..request.clone() };
        in_its_layout(&request, |request| compiled::read(bytes, request))
    }

    /// The files opened since the last call.
    pub fn take_opened(&mut self) -> Vec<PathBuf> {
        self.files.take_opened()
    }

    fn unit(
        &mut self,
        request: &Request,
        settings: &Settings,
        variations: &[Variation],
    ) -> Result<Unit, Error> {
        let prelude = predefined::prelude(settings, variations);
        let Self { symbols, files, inclusions, .. } = self;
        preprocess(&request.path, &prelude, &settings.include_dirs, symbols, files, inclusions)
    }
}

/// Reads for the request's layout, or without one, for that of the buffer that is found.
fn in_its_layout<T>(
    request: &Request,
    mut read: impl FnMut(&Request) -> Result<T, Error>,
) -> Result<T, Error> {
    match request.layout {
        Some(LayoutKind::WebGl) => Err(Error::new(
            "the layout `webgl` is for GLSL, and only HLSL is read. Leave out the check, and generate the uniforms' declarations",
        )),
        Some(LayoutKind::D3d9) if request.buffer.is_some() || request.register.is_some() => Err(Error::new(
            "Direct3D 9's globals are in no buffer, and are found from the struct's start register. Remove `buffer` and `register`",
        )),
        Some(_) => read(request),
        None => read(request).or_else(|error| match error.suggestion() {
            // Push constants are often declared for Vulkan alone.
            None if error.rules_out_the_build() => {
                read(&Request { layout: Some(LayoutKind::PushConstants), ..request.clone() })
                    .map_err(|_| error)
            }
            None => Err(error),
            layout => read(&Request { layout, ..request.clone() }),
        }),
    }
}
