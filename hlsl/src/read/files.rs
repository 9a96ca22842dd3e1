//! Opens shader files, and finds those that they include.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::{fs, io, mem};

use super::error::{Error, Result};
use super::lex::{Lexed, lex};
use super::limits::FILE_BYTES;
use super::token::{Position, Symbol, Symbols};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Folder(usize);

pub(super) struct File {
    /// Its path as errors give it.
    pub(super) name: Symbol,
    /// The same by whichever link it is reached, and no macro's name.
    pub(super) identity: Symbol,
    pub(super) folder: Folder,
    pub(super) lexed: Lexed,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Case {
    Exact,
    Any,
}

pub(super) struct Files {
    root: PathBuf,
    folders: Vec<PathBuf>,
    folder_by_path: HashMap<PathBuf, Folder>,
    loaded: HashMap<PathBuf, Rc<File>>,
    found: HashMap<(Folder, Symbol, Case), Option<Rc<File>>>,
    opened: Vec<PathBuf>,
}

impl Files {
    pub(super) fn new(root: &Path) -> Self {
        Self {
            root: real(&Path::new(".").join(root)),
            folders: Vec::new(),
            folder_by_path: HashMap::new(),
            loaded: HashMap::new(),
            found: HashMap::new(),
            opened: Vec::new(),
        }
    }

    pub(super) fn take_opened(&mut self) -> Vec<PathBuf> {
        mem::take(&mut self.opened)
    }

    /// The root's Cargo.toml, which counts as opened from now on.
    pub(super) fn manifest(&mut self) -> Option<PathBuf> {
        let path = Some(self.root.join("Cargo.toml")).filter(|path| path.is_file());
        self.opened.extend(path.clone());
        path
    }

    /// `path` is absolute, or from the root.
    pub(super) fn folder(&mut self, path: &Path) -> Folder {
        if let Some(folder) = self.folder_by_path.get(path) {
            return *folder;
        }
        let real = real(&self.root.join(slashed(path)));
        let folder = *self.folder_by_path.entry(real.clone()).or_insert_with(|| {
            self.folders.push(real);
            Folder(self.folders.len() - 1)
        });
        self.folder_by_path.insert(path.into(), folder);
        folder
    }

    pub(super) fn folder_name(&self, folder: Folder) -> String {
        self.shown(&self.folders[folder.0])
    }

    pub(super) fn provide(&mut self, path: &Path, text: &str, symbols: &mut Symbols) -> Result<()> {
        let (folder, path) = self.locate(&slashed(path));
        self.add(folder, path, text, symbols).map(drop)
    }

    /// The file that a request names.
    pub(super) fn open(&mut self, path: &Path, symbols: &mut Symbols) -> Result<Rc<File>> {
        let path = slashed(path);
        let (_, located) = self.locate(&path);
        if self.loaded.contains_key(&located) || located.is_file() {
            return self.load(&path, symbols);
        }
        match in_any_case(&self.root, &path)? {
            Some(path) => self.load(&path, symbols),
            None => Err(Error::new(format!(
                "there is no file `{}`. Give a path that is absolute, or starts at {}",
                path.display(),
                // Windows puts this before a canonical path.
                self.root.display().to_string().trim_start_matches(r"\\?\")
            ))),
        }
    }

    /// The first of `folders` to hold `name`; failing that, the first to hold it in any letter case.
    pub(super) fn find(
        &mut self,
        name: Symbol,
        folders: &[Folder],
        symbols: &mut Symbols,
    ) -> Result<Option<Rc<File>>> {
        for case in [Case::Exact, Case::Any] {
            for &folder in folders {
                if !self.found.contains_key(&(folder, name, case)) {
                    let (start, relative) = (&self.folders[folder.0], slashed(symbols.text(name).as_ref()));
                    let path = match case {
                        Case::Exact => Some(start.join(relative)).filter(|path| path.is_file()),
                        Case::Any => in_any_case(start, &relative)?,
                    };
                    let file = path.map(|path| self.load(&path, symbols)).transpose()?;
                    self.found.insert((folder, name, case), file);
                }
                if let Some(file) = &self.found[&(folder, name, case)] {
                    return Ok(Some(file.clone()));
                }
            }
        }
        Ok(None)
    }

    /// The file's folder and its one path. A link to a file stays, as includes start beside the link.
    fn locate(&mut self, path: &Path) -> (Folder, PathBuf) {
        let folder = self.folder(path.parent().unwrap_or(path));
        (folder, self.folders[folder.0].join(path.file_name().unwrap_or_default()))
    }

    fn load(&mut self, path: &Path, symbols: &mut Symbols) -> Result<Rc<File>> {
        let (folder, path) = self.locate(path);
        if let Some(file) = self.loaded.get(&path) {
            return Ok(file.clone());
        }
        self.opened.push(path.clone());
        let mut bytes = Vec::new();
        fs::File::open(&path)
            .and_then(|file| file.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error: io::Error| Error::new(format!("cannot read {}: {error}", self.shown(&path))))?;
        self.require_short(&path, bytes.len())?;
        self.add(folder, path, &encoding_rs::UTF_8.decode(&bytes).0, symbols)
    }

    fn add(&mut self, folder: Folder, path: PathBuf, text: &str, symbols: &mut Symbols) -> Result<Rc<File>> {
        self.require_short(&path, text.len())?;
        let name = symbols.intern(&self.shown(&path));
        let identity = symbols.intern(&format!("once {}", real(&path).display()));
        let lexed = lex(text, Position { file: name, line: 1 }, symbols)?;
        let file = Rc::new(File { name, identity, folder, lexed });
        self.loaded.insert(path, file.clone());
        Ok(file)
    }

    fn require_short(&self, path: &Path, bytes: usize) -> Result<()> {
        if bytes <= FILE_BYTES {
            return Ok(());
        }
        let (name, limit) = (self.shown(path), FILE_BYTES >> 20);
        Err(Error::new(format!(
            "{name} is over the limit of {limit} MiB. Move its buffers to a smaller file"
        )))
    }

    fn shown(&self, path: &Path) -> String {
        let shown = path.strip_prefix(&self.root).unwrap_or(path).display().to_string().replace('\\', "/");
        if shown.is_empty() { ".".into() } else { shown }
    }
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Shaders written on Windows separate folders with backslashes.
fn slashed(path: &Path) -> PathBuf {
    match path.to_str() {
        Some(text) if !path.has_root() => text.split(['\\', '/']).collect(),
        _ => path.into(),
    }
}

/// The file that Windows would open.
fn in_any_case(start: &Path, relative: &Path) -> Result<Option<PathBuf>> {
    let mut path = start.to_owned();
    for component in relative.components() {
        if !matches!(component, Component::Normal(_)) || path.join(component).exists() {
            path.push(component);
            continue;
        }
        let wanted = component.as_os_str().to_string_lossy().to_lowercase();
        let entries = fs::read_dir(&path).into_iter().flatten().flatten();
        let mut alike = entries.filter(|entry| entry.file_name().to_string_lossy().to_lowercase() == wanted);
        path = match (alike.next(), alike.next()) {
            (Some(only), None) => only.path(),
            (Some(first), Some(second)) => {
                return Err(Error::new(format!(
                    "`{}` could be {} or {}. Spell it in the letter case of one",
                    relative.display(),
                    first.path().display(),
                    second.path().display()
                )));
            }
            _ => return Ok(None),
        };
    }
    Ok(Some(path).filter(|path| path.is_file()))
}
