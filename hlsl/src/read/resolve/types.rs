//! The type that a declaration gives a name.

use super::Resolver;
use super::index::{Meaning, Placed, Site};
use crate::read::cursor::{Cursor, Path};
use crate::read::error::{Error, Result};
use crate::read::limits::NESTING;
use crate::read::syntax::{Base, Declarator, Enum, TypeName, type_name};
use crate::read::{builtin, expression, predefined};
use crate::{Element, Facts, Scalar};

#[derive(Clone, PartialEq)]
pub(super) struct Type {
    pub(super) facts: Facts,
    pub(super) lengths: Vec<usize>,
    /// It has come through a typedef.
    is_aliased: bool,
}

impl Type {
    fn of(element: Element) -> Self {
        Self { facts: Facts::of(element), lengths: Vec::new(), is_aliased: false }
    }
}

impl Resolver<'_> {
    /// The base type under the declaration's order and the declarator's lengths.
    pub(super) fn declared(
        &mut self,
        placed: Placed<'_>,
        declarator: &Declarator,
        depth: usize,
    ) -> Result<Type> {
        let mut ty = self.base(placed, depth)?;
        self.apply_order(&mut ty, placed, declarator)?;
        let (at, mut lengths) = (declarator.name.at, Vec::new());
        for length in &declarator.lengths {
            let length = if length.is_empty() { 0 } else { self.count(length, at, placed.site, depth)? };
            if length == 0 {
                let name = self.symbols.text(declarator.name.symbol);
                return Err(self
                    .symbols
                    .error(at, format!("the array `{name}` needs a length of 1 or more")));
            }
            lengths.push(length);
        }
        ty.lengths.splice(..0, lengths);
        Ok(ty)
    }

    /// A modifier or a pragma reaches a matrix that has no order yet, but not into a typedef's array.
    fn apply_order(&self, ty: &mut Type, placed: Placed<'_>, declarator: &Declarator) -> Result<()> {
        let refuse = |cause: &str| {
            let name = self.symbols.text(declarator.name.symbol);
            Err(self.symbols.error(declarator.name.at, format!("`{name}` {cause}")))
        };
        let (written, pragma) = (placed.declaration.order, placed.declaration.start.pragma);
        let (Element::Matrix(.., order), []) = (&mut ty.facts.element, &ty.lengths[..]) else {
            return if written.is_some() {
                refuse("has an order, but is no matrix. Remove the order")
            } else {
                Ok(())
            };
        };
        match (ty.facts.order_by_flag, written, pragma) {
            (false, Some(written), _) if written != *order => refuse("has two orders. Remove one"),
            (true, None, Some(given))
                if ty.is_aliased && given != *order && !predefined::is_dxc_alone(self.settings) =>
            {
                refuse(&format!(
                    "has a typedef that comes before the `pack_matrix`, so DXC follows the pragma and FXC its `-Zpr` or `-Zpc`. Give the typedef an order, or if DXC builds the shader, add \"{}\" to `defines`",
                    predefined::DXC
                ))
            }
            (true, Some(given), _) | (true, None, Some(given)) => {
                (*order, ty.facts.order_by_flag) = (given, false);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn base(&mut self, placed: Placed<'_>, depth: usize) -> Result<Type> {
        match &placed.declaration.base {
            Base::Named(name) => self.named(name, placed.site, depth),
            Base::Record(_) => Ok(Type::of(Element::Struct(self.structure(placed.body, depth)?))),
            Base::Enum(Enum { underlying: Some(name), .. }) => self.named(name, placed.site, depth + 1),
            // DXC gives such an enum either type, by its values and by the target.
            Base::Enum(Enum { is_scoped, values, .. }) => {
                let mut written = values.iter().flat_map(|(_, value)| value.iter().flatten());
                if let Some(wide) =
                    written.find(|token| expression::is_wide_literal(self.symbols.text(token.symbol)))
                {
                    return Err(self
                        .symbols
                        .error(wide.at, "this value may make its enum 64 bits wide. Give the enum a type"));
                }
                let has_minus = values
                    .iter()
                    .any(|(_, value)| matches!(value.as_deref(), Some([first, ..]) if first.is(b'-')));
                let (likely, other) = if *is_scoped || has_minus {
                    (Scalar::I32, Scalar::U32)
                } else {
                    (Scalar::U32, Scalar::I32)
                };
                let mut ty = Type::of(Element::Vector(likely, 1));
                ty.facts.or_scalar = Some(other);
                Ok(ty)
            }
        }
    }

    /// The index of the struct that `name` has to be.
    pub(super) fn named_struct(&mut self, name: &TypeName, site: Site, depth: usize) -> Result<usize> {
        let ty = self.named(name, site, depth)?;
        match (ty.facts.element, &ty.lengths[..]) {
            (Element::Struct(index), []) => Ok(index),
            _ => Err(self.refuse(&name.path, "is no struct. Wrap it in one")),
        }
    }

    fn named(&mut self, name: &TypeName, site: Site, depth: usize) -> Result<Type> {
        let TypeName { path, is_unsigned, .. } = name;
        if depth > NESTING {
            return Err(self.refuse(path, &format!("is over the limit of {NESTING} types within each other")));
        }
        // A shader may give its own meaning to `MATRIX`, or to `float16_t` where there is none.
        let is_own = |&entry: &usize| {
            matches!(self.index.entries[entry].meaning, Meaning::Alias(..) | Meaning::Struct(..))
        };
        let bare = path.bare(self.symbols).filter(|_| !self.index.lookup(path, site).iter().any(is_own));
        let spelled = bare.map(|bare| if *is_unsigned { format!("u{bare}") } else { bare.into() });
        let Some(element) =
            spelled.and_then(|name| builtin::element(&name, self.settings.enable_16bit_types))
        else {
            return self.user_type(name, site, depth);
        };
        let mut ty = Type::of(self.with_arguments(
            element.map_err(|why| self.refuse(path, why))?,
            name,
            site,
            depth,
        )?);
        if let Element::Matrix(.., order) = &mut ty.facts.element {
            (*order, ty.facts.order_by_flag) = (self.settings.matrix_order.unwrap_or(*order), true);
        }
        Ok(ty)
    }

    /// `vector<T, N>` and `matrix<T, R, C>`, whose defaults `element` has.
    fn with_arguments(
        &mut self,
        mut element: Element,
        name: &TypeName,
        site: Site,
        depth: usize,
    ) -> Result<Element> {
        let Some(arguments) = &name.arguments else { return Ok(element) };
        let (scalar, counts) = match (name.path.bare(self.symbols), &mut element) {
            (Some("vector"), Element::Vector(scalar, len)) => (scalar, vec![len]),
            (Some("matrix"), Element::Matrix(scalar, rows, columns, _)) => (scalar, vec![rows, columns]),
            _ => return Err(self.refuse(&name.path, "takes no arguments")),
        };
        let at = name.path.name.at;
        let mut list = Cursor::new(arguments, at, self.symbols);
        if !list.rest.is_empty() {
            let mut first = Cursor::new(list.item(), at, self.symbols);
            let _ = first.eat_word("snorm") || first.eat_word("unorm");
            let component = self.named(&type_name(&mut first)?, site, depth + 1)?;
            first.expect_end()?;
            *scalar = match (component.facts.element, &component.lengths[..]) {
                (Element::Vector(scalar, 1), []) => scalar,
                _ => return Err(self.refuse(&name.path, "needs a scalar type first")),
            };
        }
        for count in counts {
            if !list.rest.is_empty() {
                *count = self.count(list.item(), at, site, depth + 1)?;
            }
            if !(1..=4).contains(count) {
                return Err(self.refuse(&name.path, "has 1 to 4 components each way in a buffer"));
            }
        }
        list.expect_end().map(|()| element)
    }

    fn user_type(&mut self, name: &TypeName, site: Site, depth: usize) -> Result<Type> {
        let (path, index) = (&name.path, self.index);
        let (entries, mut agreed) = (index.lookup(path, site), None);
        for &entry in &entries {
            index.require_known(path, entry)?;
            let ty = match index.entries[entry].meaning {
                Meaning::Template => {
                    return Err(self.refuse(
                        path,
                        "is a template, which is not followed. Use a plain struct in the buffer",
                    ));
                }
                _ if name.arguments.is_some() || name.is_unsigned => {
                    return Err(self.refuse(path, "is a plain type"));
                }
                Meaning::Struct(placed, _) | Meaning::Enum(placed, _) => self.base(placed, depth + 1)?,
                Meaning::Alias(..) if self.aliases.contains_key(&entry) => self.aliases[&entry].clone(),
                Meaning::Alias(placed, declarator, _) => {
                    let ty = Type { is_aliased: true, ..self.declared(placed, declarator, depth + 1)? };
                    self.aliases.entry(entry).or_insert(ty).clone()
                }
                _ => return Err(self.refuse(path, "is no type")),
            };
            // A typedef may be repeated.
            if *agreed.get_or_insert_with(|| ty.clone()) != ty {
                return Err(index.ambiguous(path, &entries));
            }
        }
        agreed.ok_or_else(|| match path.bare(self.symbols) {
            Some(name) if builtin::is_resource(name) => self.refuse(
                path,
                "is a resource, which compilers place in more than one way. Move it out of the buffer",
            ),
            _ => index.unknown(
                path,
                "type",
                "Check a file that includes its declaration, or add what declares it to `defines`",
            ),
        })
    }

    pub(super) fn refuse(&self, path: &Path, cause: &str) -> Error {
        self.symbols.error(path.name.at, format!("`{}` {cause}", path.spell(self.symbols)))
    }
}
