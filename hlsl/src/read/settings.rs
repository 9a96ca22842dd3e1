//! What a shader's build passes to the compiler, as a manifest or an attribute states it.

use std::fs;
use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};

use super::error::{Error, Result};
use crate::{Order, SETTING_KEYS};

/// The settings of a package, or those by which one check overrides them.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// As `-I`.
    pub include_dirs: Vec<PathBuf>,
    /// `NAME` or `NAME=value` as `-D`, and `!NAME` for one that is not defined. A later one wins.
    pub defines: Vec<String>,
    /// As `-Zpr` or `-Zpc`.
    pub matrix_order: Option<Order>,
    /// Whether the shader is compiled with `-enable-16bit-types`.
    pub enable_16bit_types: Option<bool>,
    /// Whether `dxc -spirv` is given `-fvk-use-dx-layout`.
    pub use_dx_layout: Option<bool>,
    /// Members that are padding, whatever their names suggest.
    pub pads: Vec<String>,
}

/// A setting as it is written.
#[derive(Clone, Debug)]
pub enum Value {
    /// A string.
    Text(String),
    /// An array of strings.
    List(Vec<String>),
    /// `true` or `false`.
    Flag(bool),
    /// Anything else.
    Other,
}

impl Settings {
    /// Reads `[package.metadata.gpu-constants]` from a Cargo.toml.
    pub(super) fn from_manifest(path: &Path) -> Result<Self> {
        let fault = |cause: &dyn std::fmt::Display| Error::new(format!("{}: {cause}", path.display()));
        let text = fs::read_to_string(path).map_err(|error| fault(&error))?;
        let manifest = DeValue::Table(DeTable::parse(&text).map_err(|error| fault(&error))?.into_inner());
        let metadata = manifest.get("package").and_then(|package| package.get_ref().get("metadata"));
        let mut settings = Self::default();
        for name in ["gpu-constants", "gpu_constants"] {
            let Some(table) = metadata.and_then(|metadata| metadata.get_ref().get(name)) else { continue };
            let table = table.get_ref().as_table().ok_or_else(|| fault(&format!("`{name}` is no table")))?;
            for (key, value) in table {
                let key = key.get_ref().replace('-', "_");
                if !settings.set(&key, Value::from_toml(value.get_ref())).map_err(|error| fault(&error))? {
                    let keys = SETTING_KEYS.join("`, `");
                    return Err(fault(&format!(
                        "`[package.metadata.{name}]` has no `{key}`; it takes `{keys}`"
                    )));
                }
            }
        }
        Ok(settings)
    }

    /// Whether `key` is a setting.
    pub(super) fn set(&mut self, key: &str, value: Value) -> Result<bool> {
        match (key, value) {
            ("include_dirs", Value::List(folders)) => {
                self.include_dirs = folders.iter().map(Into::into).collect();
            }
            ("defines", Value::List(defines)) => self.defines = defines,
            ("pads", Value::List(pads)) => self.pads = pads,
            ("enable_16bit_types", Value::Flag(enabled)) => self.enable_16bit_types = Some(enabled),
            ("use_dx_layout", Value::Flag(used)) => self.use_dx_layout = Some(used),
            ("matrix_order", Value::Text(word)) if Order::from_keyword(&word).is_some() => {
                self.matrix_order = Order::from_keyword(&word);
            }
            ("include_dirs", _) => return Err(wrong_value(key, r#"["shaders/include"]"#)),
            ("defines", _) => return Err(wrong_value(key, r#"["SKINNED", "MAX_LIGHTS=8"]"#)),
            ("pads", _) => return Err(wrong_value(key, r#"["g_filler"]"#)),
            ("enable_16bit_types" | "use_dx_layout", _) => return Err(wrong_value(key, "true")),
            ("matrix_order", _) => return Err(wrong_value(key, r#""row_major"` or `"column_major""#)),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// These where they speak, and `base` elsewhere. Lists add up.
    pub(super) fn over(&self, base: &Self) -> Self {
        Self {
            include_dirs: [self.include_dirs.as_slice(), &base.include_dirs].concat(),
            defines: [base.defines.as_slice(), &self.defines].concat(),
            matrix_order: self.matrix_order.or(base.matrix_order),
            enable_16bit_types: self.enable_16bit_types.or(base.enable_16bit_types),
            use_dx_layout: self.use_dx_layout.or(base.use_dx_layout),
            pads: [base.pads.as_slice(), &self.pads].concat(),
        }
    }

    /// Each setting that is given, as an attribute spells it.
    pub(super) fn spell(&self) -> impl Iterator<Item = String> {
        let settings = [
            (!self.include_dirs.is_empty()).then(|| format!("include_dirs = {:?}", self.include_dirs)),
            (!self.defines.is_empty()).then(|| format!("defines = {:?}", self.defines)),
            self.matrix_order.map(|order| format!("matrix_order = {:?}", order.keyword())),
            self.enable_16bit_types.map(|enabled| format!("enable_16bit_types = {enabled}")),
            self.use_dx_layout.map(|used| format!("use_dx_layout = {used}")),
            (!self.pads.is_empty()).then(|| format!("pads = {:?}", self.pads)),
        ];
        settings.into_iter().flatten()
    }
}

impl Value {
    fn from_toml(value: &DeValue<'_>) -> Self {
        match value {
            DeValue::String(text) => Self::Text(text.to_string()),
            DeValue::Boolean(flag) => Self::Flag(*flag),
            DeValue::Array(items) => {
                let texts = items.iter().map(|item| item.get_ref().as_str().map(String::from));
                texts.collect::<Option<_>>().map_or(Self::Other, Self::List)
            }
            _ => Self::Other,
        }
    }
}

pub(super) fn wrong_value(key: &str, example: &str) -> Error {
    Error::new(format!("`{key}` takes a value such as `{example}`"))
}
