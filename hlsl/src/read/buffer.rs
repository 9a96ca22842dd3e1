//! What reading gives: a buffer's declarations.

use std::collections::{HashMap, HashSet};
use std::mem;

use super::error::{Error, Result};
use super::limits::{MEMBERS, STRUCT_NESTING};
use super::pads;
use super::rust_names::RustNames;
use crate::{Element, Facts, Form, LayoutKind, Reading, Scalar, Twin};

/// A buffer, with every struct that it reaches.
#[derive(Clone, Debug)]
pub struct Buffer {
    /// What to call it in an error, such as "`cbuffer View` in view.hlsl".
    pub title: String,
    /// What it was read from, and for.
    pub reading: Reading,
    /// Each comes after those that it holds, so the last is the buffer itself.
    pub structs: Vec<Struct>,
    pub(super) signs: Signs,
}

/// What a shader shows of how its buffer is read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Signs {
    /// It is a plain struct that nothing in the shader binds or loads.
    pub(super) is_unbound: bool,
    /// The shader has a `[[vk::binding]]`.
    pub(super) is_for_vulkan: bool,
}

/// A struct, or a `cbuffer` block.
#[derive(Clone, Debug)]
pub struct Struct {
    /// Its name in the shader.
    pub name: String,
    /// A name for its Rust twin.
    pub rust_name: String,
    /// Never empty. In order of offset, where offsets are stated.
    pub members: Vec<Member>,
}

/// One member of a [`Struct`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its name in the shader.
    pub name: String,
    /// A name for its Rust twin.
    pub rust_name: String,
    /// `file:line`, or nothing in a compiled shader.
    pub place: String,
    /// Its array lengths, outermost first. None is 0.
    pub lengths: Vec<usize>,
    /// The rest.
    pub facts: Facts,
}

impl Struct {
    fn nested(&mut self) -> impl Iterator<Item = &mut usize> {
        self.members.iter_mut().filter_map(|member| match &mut member.facts.element {
            Element::Struct(index) => Some(index),
            _ => None,
        })
    }
}

impl Member {
    pub(super) fn new(name: &str, place: String, lengths: Vec<usize>, facts: Facts) -> Self {
        Self { name: name.into(), rust_name: String::new(), place, lengths, facts }
    }

    fn scalar(&self) -> Option<Scalar> {
        match self.facts.element {
            Element::Vector(scalar, _) | Element::Matrix(scalar, ..) => Some(scalar),
            Element::Struct(_) => None,
        }
    }
}

impl Buffer {
    /// Whether `other`, the same buffer in another build, declares the same. If so, this takes on its
    /// signs, its `vk::offset`s and its uses of what looks like padding.
    pub(super) fn absorb(&mut self, other: &Self) -> bool {
        self.signs.is_unbound &= other.signs.is_unbound;
        self.signs.is_for_vulkan |= other.signs.is_for_vulkan;
        let counts = |buffer: &Self| buffer.structs.iter().map(|each| each.members.len()).collect::<Vec<_>>();
        let (same_counts, theirs) =
            (counts(self) == counts(other), other.structs.iter().flat_map(|each| &each.members));
        let mut pairs = self.structs.iter_mut().flat_map(|each| &mut each.members).zip(theirs);
        same_counts
            && pairs.all(|(ours, Member { name, lengths, facts, .. })| {
                let Facts { element, offset, vulkan_offset, twin, .. } = &mut ours.facts;
                if *twin == Twin::Optional {
                    *twin = facts.twin;
                }
                let agree_on_vulkan =
                    facts.vulkan_offset.is_none_or(|stated| *vulkan_offset.get_or_insert(stated) == stated);
                agree_on_vulkan
                    && (&ours.name, &ours.lengths, *element, *offset)
                        == (name, lengths, facts.element, facts.offset)
            })
    }
}

/// Gathers a buffer's structs, and holds them to the limits.
pub(super) struct Builder<'a> {
    /// The members that the user has named as padding.
    listed_pads: &'a [String],
    pub(super) reading: Reading,
    pub(super) signs: Signs,
    structs: Vec<Struct>,
    /// For each struct, how many levels of struct it is.
    heights: Vec<usize>,
    /// For each struct, whether all its scalars, at any depth, are 4 bytes.
    are_words: Vec<bool>,
    members: usize,
    /// The newest struct of each name.
    by_name: HashMap<String, usize>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(listed_pads: &'a [String], layout: LayoutKind, form: Form) -> Self {
        Self {
            listed_pads,
            reading: Reading { layout, form, has_fxc_quirks: false, stride: None },
            signs: Signs::default(),
            structs: Vec::new(),
            heights: Vec::new(),
            are_words: Vec::new(),
            members: 0,
            by_name: HashMap::new(),
        }
    }

    /// Fails if a reader that is `depth` structs down should go no further.
    pub(super) fn require_shallow(name: &str, depth: usize) -> Result<()> {
        if depth <= STRUCT_NESTING {
            return Ok(());
        }
        Err(Error::new(format!(
            "structs nest over the limit of {STRUCT_NESTING} levels at `{name}`. Flatten some"
        )))
    }

    pub(super) fn members(&self, index: usize) -> &[Member] {
        &self.structs[index].members
    }

    /// The members that a child takes from struct `index`. They stand for the parent only where no
    /// rule pads its tail.
    pub(super) fn inherited(&self, index: usize) -> Result<&[Member]> {
        let cause = match self.reading {
            Reading { form: Form::SourceForSpirV, .. } => "`dxc -spirv` pads a parent, or leaves it out",
            Reading { layout: LayoutKind::Structured, .. } if !self.are_words[index] => {
                "compilers disagree on where one with 16- or 64-bit members ends"
            }
            _ => return Ok(self.members(index)),
        };
        let name = &self.structs[index].name;
        let flag = match (self.reading.form, self.reading.layout) {
            (
                Form::SourceForSpirV,
                LayoutKind::Cbuffer | LayoutKind::RootConstants | LayoutKind::Structured,
            ) => ", or if it is built with `-fvk-use-dx-layout`, say `use_dx_layout = true`",
            _ => "",
        };
        Err(Error::new(format!("`{name}` is a parent, and {cause}. Make it the first member{flag}")))
    }

    /// Notes that FXC may be the compiler, unless the buffer has a type that FXC lacks.
    pub(super) fn allow_for_fxc(&mut self) {
        let scalars = || self.structs.iter().flat_map(|each| &each.members).filter_map(Member::scalar);
        self.reading.has_fxc_quirks = self.reading.layout == LayoutKind::Structured
            && scalars().all(|scalar| scalar == Scalar::F64 || scalar.size() == 4);
    }

    /// Adds a struct and gives its index. `is_used` says whether the shader's code has a name.
    pub(super) fn add(
        &mut self,
        name: &str,
        mut members: Vec<Member>,
        is_used: impl Fn(&str) -> bool,
    ) -> Result<usize> {
        if members.is_empty() {
            return Err(Error::new(format!(
                "`{name}` has no member, and compilers disagree on the size of an empty struct. Give it one, or remove it"
            )));
        }
        self.members += members.len();
        if self.members > MEMBERS {
            return Err(Error::new(format!(
                "`{name}` takes the buffer over the limit of {MEMBERS} members. Split it"
            )));
        }
        let nested = members.iter().filter_map(|member| match member.facts.element {
            Element::Struct(index) => Some(self.heights[index]),
            _ => None,
        });
        let height = nested.max().map_or(0, |height| height + 1);
        Self::require_shallow(name, height)?;
        members.sort_by_key(|member| member.facts.offset);

        let loose = |member: &Member| member.name.replace('_', "").to_ascii_lowercase();
        let mut alike = HashMap::<String, HashSet<String>>::new();
        for member in &members {
            alike.entry(loose(member)).or_default().insert(member.name.clone());
        }
        let mut rust_names = RustNames::default();
        for member in &mut members {
            let holds_numbers = !matches!(member.facts.element, Element::Struct(_));
            let like_padding = holds_numbers && pads::is_named_as_padding(&member.name, name);
            let is_listed = holds_numbers && self.listed_pads.contains(&member.name);
            member.facts.twin = if member.facts.twin == Twin::Unnamed {
                Twin::Unnamed
            } else if is_listed || (like_padding && !is_used(&member.name)) {
                Twin::Optional
            } else if alike[&loose(member)].len() > 1 {
                Twin::NamedExactly
            } else if like_padding {
                Twin::NamedSinceUsed
            } else {
                Twin::Named
            };
            member.rust_name = rust_names.field(&member.name);
        }
        // A compiled shader spells a struct out at each use.
        if let Some(&same) = self.by_name.get(name).filter(|&&index| self.structs[index].members == members) {
            return Ok(same);
        }
        self.by_name.insert(name.into(), self.structs.len());
        self.heights.push(height);
        self.are_words.push(members.iter().all(|member| match member.facts.element {
            Element::Struct(index) => self.are_words[index],
            _ => member.scalar().is_some_and(|scalar| scalar.size() == 4),
        }));
        self.structs.push(Struct { name: name.into(), rust_name: String::new(), members });
        Ok(self.structs.len() - 1)
    }

    /// The struct added last is the buffer, and its twin is named after `rust_name`.
    pub(super) fn finish(mut self, title: String, rust_name: &str) -> Buffer {
        self.drop_parents();
        let mut rust_names = RustNames::default();
        for (index, each) in self.structs.iter_mut().rev().enumerate() {
            each.rust_name = rust_names.structure(if index == 0 { rust_name } else { &each.name });
        }
        Buffer { title, reading: self.reading, structs: self.structs, signs: self.signs }
    }

    /// Removes the structs that were only inherited from.
    fn drop_parents(&mut self) {
        let mut is_held = vec![false; self.structs.len()];
        for (index, each) in self.structs.iter_mut().enumerate().rev() {
            is_held[index] |= index + 1 == is_held.len();
            if is_held[index] {
                each.nested().for_each(|nested| is_held[*nested] = true);
            }
        }
        let mut new_index = Vec::new();
        for (mut each, is_held) in mem::take(&mut self.structs).into_iter().zip(is_held) {
            new_index.push(self.structs.len());
            if is_held {
                each.nested().for_each(|nested| *nested = new_index[*nested]);
                self.structs.push(each);
            }
        }
    }
}
