//! Makes the structs.

use fastrand::Rng;

use crate::catalogue::{Form, Leaf, leaves};
use crate::family::{Family, Widths};

const ORDERS: [&str; 3] = ["", "#[row_major] ", "#[column_major] "];
const ROW_VECTORS: &str = "#[gpu(row_vectors)] ";
const CONVENTIONS: [&str; 3] = ["", ROW_VECTORS, "#[gpu(column_vectors)] "];

/// A scalar's Rust type, and the HLSL that reaches it from its owner.
type Scalars = Vec<(&'static str, String)>;

pub struct Struct {
    pub name: String,
    pub rust: String,
    pub scalars: Scalars,
    /// At any depth.
    pub has_pad_before: bool,
    /// No fewer bytes than it takes.
    bound: usize,
    /// The least that a struct has to allow to hold it.
    widths: Widths,
    odd_matrices: bool,
}

struct Field {
    attributes: String,
    rust: String,
    scalars: Scalars,
    bound: usize,
    widths: Widths,
    odd_matrices: bool,
}

impl Field {
    fn leaf(leaf: &Leaf, attributes: String, other_convention: bool) -> Self {
        let scalars =
            leaf.suffixes(other_convention).into_iter().map(|suffix| (leaf.scalar, suffix)).collect();
        let bound = match leaf.form {
            Form::Matrix { .. } => 64,
            Form::Vector(_) if leaf.scalar.ends_with("64") => 32,
            _ => 16,
        };
        Self {
            attributes,
            rust: leaf.rust.clone(),
            scalars,
            bound,
            widths: Widths::of(leaf),
            odd_matrices: leaf.is_odd_matrix(),
        }
    }

    fn array(self, len: usize) -> Self {
        let indexed =
            |index| self.scalars.iter().map(move |(scalar, path)| (*scalar, format!("[{index}]{path}")));
        let scalars = (0..len).flat_map(indexed).collect();
        Self { rust: format!("[{}; {len}]", self.rust), scalars, bound: self.bound * len, ..self }
    }
}

pub struct Generator {
    pub structs: Vec<Struct>,
    leaves: Vec<Leaf>,
    rng: Rng,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { structs: Vec::new(), leaves: leaves(), rng: Rng::with_seed(seed) }
    }

    /// A struct for each type on its own; for a matrix, in each order and convention.
    pub fn one_of_each_type(&mut self) {
        for leaf in self.leaves.clone() {
            let (orders, conventions): (&[&str], &[&str]) = match leaf.form {
                Form::Matrix { glam: true, .. } => (&ORDERS[1..], &CONVENTIONS[..2]),
                Form::Matrix { .. } => (&ORDERS[1..], &[""]),
                _ => (&[""], &[""]),
            };
            for (order, convention) in
                orders.iter().flat_map(|order| conventions.iter().map(move |each| (order, each)))
            {
                let field = Field::leaf(&leaf, format!("{order}{convention}"), *convention == ROW_VECTORS);
                self.finish("Single", "", &[field], false);
            }
        }
    }

    pub fn random(&mut self, family: &Family) {
        let (order, convention) = (self.rarely(5, &ORDERS), self.rarely(8, &CONVENTIONS));
        let most = [2, 4, 6, 10][self.below(4)];
        let mut fields = Vec::new();
        while fields.is_empty() {
            fields = (0..=self.below(most)).map(|_| self.field(family, convention)).collect();
            while fields.iter().map(|field| field.scalars.len()).sum::<usize>() > family.most_scalars
                || fields.iter().map(|field| field.bound).sum::<usize>() > family.most_bytes
            {
                fields.pop();
            }
        }
        let mut attributes =
            format!("{}{}{order}{convention}", family.attributes, self.rarely(2, &["#[repr(C)] "]));
        let mut pad_to = None;
        if self.below(12) == 0 {
            pad_to = Some(fields.iter().map(|field| field.bound).sum::<usize>() + 4 * self.below(9));
            attributes = format!("{attributes}#[gpu(pad_to = {})] ", pad_to.unwrap_or(0));
        }
        let skips = self.below(10) == 0;
        self.finish(family.name, &attributes, &fields, skips);
        if let Some(made) = self.structs.last_mut() {
            made.bound = pad_to.unwrap_or(made.bound).next_multiple_of(16);
        }
    }

    fn field(&mut self, family: &Family, inherited: &str) -> Field {
        let widths = family.widths;
        let nested = if self.below(if family.attributes.is_empty() { 6 } else { 4 }) == 0 {
            self.nested(family)
        } else {
            None
        };
        let mut field = nested.unwrap_or_else(|| self.leaf(family, inherited));
        let is_scalar = self.leaves.iter().any(|leaf| leaf.form == Form::Scalar && leaf.rust == field.rust);
        let depth = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3][self.below(14)];
        let is_matrix = field.scalars[0].1.starts_with("._m");
        let depth = if is_matrix && !family.odd_matrices { depth.min(1) } else { depth };
        field.odd_matrices |= is_matrix && depth > 1;
        for level in 0..depth {
            // Now and then long enough to be packed by a loop.
            let longest = if self.below(5) == 0 { 48 } else { 4 };
            let len = (1 + self.below(longest))
                .min(family.most_scalars / field.scalars.len())
                .min(family.most_bytes.min(8192) / field.bound)
                .max(1);
            field = field.array(len);
            if level == 0 && is_scalar && ((2..=4).contains(&len) || self.below(2) == 0) {
                field.attributes += "#[gpu(array)] ";
            }
        }
        if self.below(25) == 0 {
            let bytes = if widths == Widths::All { 2 } else { 4 } * (1 + self.below(14));
            field.attributes = format!("{}#[gpu(pad_before = {bytes})] ", field.attributes);
            field.widths = if bytes.is_multiple_of(4) { field.widths } else { Widths::All };
            field.bound += bytes.next_multiple_of(16);
        }
        field
    }

    fn leaf(&mut self, family: &Family, inherited: &str) -> Field {
        // Small members meet the most rules, so scalars come as often as all vectors together.
        let wanted = self.below(5);
        let leaf = loop {
            let index = self.below(self.leaves.len());
            let leaf = self.leaves[index].clone();
            let fits = match leaf.form {
                Form::Scalar => wanted < 2,
                Form::Vector(_) => wanted == 2 || wanted == 3,
                Form::Matrix { .. } => wanted == 4,
            };
            if fits && Widths::of(&leaf) <= family.widths && (family.odd_matrices || !leaf.is_odd_matrix()) {
                break leaf;
            }
        };
        let Form::Matrix { glam, .. } = leaf.form else { return Field::leaf(&leaf, String::new(), false) };
        let (order, own) = (self.rarely(1, &ORDERS), if glam { self.rarely(2, &CONVENTIONS) } else { "" });
        let convention = if own.is_empty() { inherited } else { own };
        Field::leaf(&leaf, format!("{order}{own}"), glam && convention == ROW_VECTORS)
    }

    /// Any earlier struct that fits, whatever its own layout is.
    fn nested(&mut self, family: &Family) -> Option<Field> {
        let fits = |each: &&Struct| {
            !each.name.starts_with("Single")
                && each.widths <= family.widths
                && (family.odd_matrices || !each.odd_matrices)
                && each.scalars.len() <= 60.min(family.most_scalars / 2)
                && each.bound <= 1024.min(family.most_bytes / 2)
        };
        let count = self.structs.iter().filter(fits).count();
        let index = self.below(count.max(1));
        let Struct { name, scalars, bound, widths, odd_matrices, .. } =
            self.structs.iter().filter(fits).nth(index)?;
        Some(Field {
            attributes: String::new(),
            rust: name.clone(),
            scalars: scalars.clone(),
            bound: *bound,
            widths: *widths,
            odd_matrices: *odd_matrices,
        })
    }

    fn finish(&mut self, family: &str, attributes: &str, fields: &[Field], skips: bool) {
        let name = format!("{family}{}", self.structs.len());
        let (mut declared, mut names, mut scalars) = (Vec::new(), Vec::new(), Vec::new());
        for (index, field) in fields.iter().enumerate() {
            declared.push(format!("{}m{index}: {}", field.attributes, field.rust));
            names.push(format!("m{index}"));
            scalars.extend(field.scalars.iter().map(|(scalar, path)| (*scalar, format!(".m{index}{path}"))));
        }
        if skips {
            // Uninitialised bytes in the midst of the struct, as padding is.
            declared.insert(self.below(fields.len()), "#[gpu(skip)] _hole: Hole".into());
        }
        let rust = format!(
            "#[derive(GpuConstants)] {attributes}struct {name} {{ {} }}\nsample_fields!({name}: {});\n",
            declared.join(", "),
            names.join(" ")
        );
        let bound = fields.iter().map(|field| field.bound).sum();
        let widths = fields.iter().map(|field| field.widths).max().unwrap_or(Widths::All);
        let holds = |other: &Struct| {
            fields.iter().any(|field| field.rust.split(['[', ';']).any(|word| word == other.name))
        };
        let has_pad_before = rust.contains("pad_before")
            || self.structs.iter().any(|other| other.has_pad_before && holds(other));
        self.structs.push(Struct {
            name,
            rust,
            scalars,
            has_pad_before,
            bound,
            widths,
            odd_matrices: fields.iter().any(|field| field.odd_matrices),
        });
    }

    /// Draws 16 bits, so that every host makes the same corpus.
    fn below(&mut self, end: usize) -> usize {
        usize::from(self.rng.u16(..)) % end
    }

    /// One of `choices` once in `odds` times, else nothing.
    fn rarely(&mut self, odds: usize, choices: &[&'static str]) -> &'static str {
        if self.below(odds) == 0 { choices[self.below(choices.len())] } else { "" }
    }
}
