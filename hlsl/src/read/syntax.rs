//! Declarations as they are written. Parsing needs no table of names, so a statement means the same
//! in every shader that includes it, and one that is not understood harms only what reaches it.

mod declarator;
mod loads;
mod outline;
mod parse;
mod split;

pub(super) use outline::Outline;
pub(super) use parse::{type_argument, type_name};

use super::cursor::Path;
use super::error::Error;
use super::request::Register;
use super::token::{Symbol, Token};
use crate::Order;

pub(super) enum Statement {
    Declaration(Box<Declaration>),
    Block(Box<Block>),
    /// `namespace A::B {`.
    OpenNamespace(Vec<Token>),
    CloseNamespace,
    UsingNamespace(Path),
    /// The name of a type template.
    Template(Token),
    /// A function, or anything else that declares no data.
    Skipped,
    /// With the words before its first brace, one of which it may have declared.
    Unreadable(Error, Vec<Token>),
    /// Something that could change all that follows.
    Doubt(Error),
    /// Names like padding's that the statement before uses, as opposed to declares.
    Uses(Vec<Symbol>),
    /// A type that the statement before reads from raw bytes, or writes to them.
    Loads(TypeName),
}

/// A `cbuffer`.
pub(super) struct Block {
    pub(super) name: Token,
    pub(super) attributes: Attributes,
    pub(super) register: Option<Register>,
    pub(super) body: Vec<Statement>,
}

pub(super) struct Declaration {
    pub(super) attributes: Attributes,
    pub(super) storage: Storage,
    pub(super) order: Option<Order>,
    pub(super) base: Base,
    pub(super) declarators: Vec<Declarator>,
    /// Its first token.
    pub(super) start: Token,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Storage {
    /// A member, or a global that the program sets.
    Data,
    Typedef,
    Constant,
    Static,
    GroupShared,
}

/// What `[[vk::…]]` says.
#[derive(Default)]
pub(super) struct Attributes {
    pub(super) has_binding: bool,
    /// Where its numbers are plain literals.
    pub(super) binding: Option<Register>,
    pub(super) offset: Option<Vec<Token>>,
    /// `push_constant` or `shader_record_ext`, which Vulkan packs by another rule.
    pub(super) other_rule: Option<Token>,
}

pub(super) enum Base {
    Named(TypeName),
    Record(Record),
    Enum(Enum),
}

#[derive(Clone)]
pub(super) struct TypeName {
    pub(super) path: Path,
    pub(super) is_unsigned: bool,
    /// What is between `<` and `>`.
    pub(super) arguments: Option<Vec<Token>>,
}

/// A `struct` or a `class`.
pub(super) struct Record {
    pub(super) name: Option<Token>,
    pub(super) parent: Option<TypeName>,
    pub(super) body: Vec<Statement>,
    /// The body declares only members and methods, and so no name that another type could use.
    pub(super) is_plain: bool,
}

pub(super) struct Enum {
    pub(super) name: Option<Token>,
    pub(super) is_scoped: bool,
    pub(super) underlying: Option<TypeName>,
    /// Each name, and its value if that is written.
    pub(super) values: Vec<(Token, Option<Vec<Token>>)>,
}

pub(super) struct Declarator {
    pub(super) name: Token,
    pub(super) lengths: Vec<Vec<Token>>,
    /// What is between the brackets of `packoffset`.
    pub(super) packoffset: Option<Vec<Token>>,
    pub(super) register: Option<Register>,
    /// It names a second register, or one for a single profile.
    pub(super) has_other_register: bool,
    /// The width of a bit-field.
    pub(super) bits: Option<Vec<Token>>,
    /// Kept for constants only.
    pub(super) value: Option<Vec<Token>>,
}

impl Declarator {
    fn new(name: Token) -> Self {
        Self {
            name,
            lengths: Vec::new(),
            packoffset: None,
            register: None,
            has_other_register: false,
            bits: None,
            value: None,
        }
    }
}
