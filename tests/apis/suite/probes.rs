//! Shader expressions, each with the value that Rust says it has.

use std::ops::Range;

/// The vector that every matrix is multiplied by, cut to its length.
pub const VECTOR: [f32; 4] = [2.0, -3.0, 5.0, 1.0];

#[derive(Clone, Copy)]
pub enum Language {
    Hlsl,
    Glsl,
    /// In a uniform block, whose nested structs cannot say that a matrix is row-major.
    GlslBlock,
}

/// How the shader multiplies: `mul(M, v)` or `mul(v, M)`.
#[derive(Clone, Copy)]
pub enum Vectors {
    Columns,
    Rows,
}

struct Probe {
    expression: String,
    /// Exact as an `f32`, so that one float target serves every type.
    expected: f64,
}

pub struct Probes {
    language: Language,
    all: Vec<Probe>,
    /// Which of them are the components of each matrix's product.
    products: Vec<Range<usize>>,
}

impl Probes {
    pub fn new(language: Language) -> Self {
        Self { language, all: Vec::new(), products: Vec::new() }
    }

    /// The shader's name for a field of the struct at `path`, and how it multiplies a matrix there.
    pub fn member(&self, path: &str, field: &str, row_major: bool, vectors: Vectors) -> (String, Vectors) {
        match (self.language, vectors) {
            _ if path.is_empty() => (field.into(), vectors),
            (Language::GlslBlock, Vectors::Columns) if row_major => {
                (format!("{path}.{field}_transposed"), Vectors::Rows)
            }
            _ => (format!("{path}.{field}"), vectors),
        }
    }

    pub fn scalar(&mut self, expression: String, expected: impl Into<f64>) {
        self.all.push(Probe { expression, expected: expected.into() });
    }

    /// Every element of a matrix, and its `product` with [`VECTOR`].
    pub fn matrix<const R: usize, const C: usize>(
        &mut self,
        path: &str,
        vectors: Vectors,
        columns: [[f32; R]; C],
        product: [f32; R],
    ) {
        for (row, column) in (0..R).flat_map(|row| (0..C).map(move |column| (row, column))) {
            // GLSL names the column first, and a shader with row vectors sees the transpose.
            let element = match (self.language, vectors) {
                (Language::Hlsl, Vectors::Columns)
                | (Language::Glsl | Language::GlslBlock, Vectors::Rows) => [row, column],
                (Language::Glsl | Language::GlslBlock, Vectors::Columns)
                | (Language::Hlsl, Vectors::Rows) => [column, row],
            };
            self.scalar(format!("{path}[{}][{}]", element[0], element[1]), columns[column][row]);
        }
        let lanes = VECTOR.map(|lane| format!("{lane:?}"))[..C].join(", ");
        let multiplied = match (self.language, vectors) {
            (Language::Hlsl, Vectors::Columns) => format!("mul({path}, float{C}({lanes}))"),
            (Language::Hlsl, Vectors::Rows) => format!("mul(float{C}({lanes}), {path})"),
            (Language::Glsl | Language::GlslBlock, Vectors::Columns) => format!("({path} * vec{C}({lanes}))"),
            (Language::Glsl | Language::GlslBlock, Vectors::Rows) => format!("(vec{C}({lanes}) * {path})"),
        };
        self.products.push(self.all.len()..self.all.len() + R);
        for (row, expected) in product.into_iter().enumerate() {
            self.scalar(format!("{multiplied}[{row}]"), expected);
        }
    }

    /// The expressions, as floats, four to a vector.
    pub fn vectors(&self) -> Vec<String> {
        let name = match self.language {
            Language::Hlsl => "float4",
            Language::Glsl | Language::GlslBlock => "vec4",
        };
        let vector = |four: &[Probe]| {
            let mut lanes: Vec<String> = four.iter().map(|it| format!("float({})", it.expression)).collect();
            lanes.resize(4, "0.0".into());
            format!("{name}({})", lanes.join(", "))
        };
        self.all.chunks(4).map(vector).collect()
    }

    /// Statements that set `color` to the vector that `index`, a float, numbers.
    pub fn selection(&self) -> String {
        let vectors = self.vectors().into_iter().enumerate();
        let lines = vectors.map(|(at, vector)| format!("if (index > {at}.0 - 0.5) color = {vector};"));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Statements that give each scalar its expected value.
    pub fn assignments(&self) -> String {
        let is_scalar = |at: &usize| !self.products.iter().any(|product| product.contains(at));
        let scalars = (0..self.all.len()).filter(is_scalar).map(|at| &self.all[at]);
        scalars.map(|it| format!("{} = {};", it.expression, it.expected)).collect::<Vec<_>>().join("\n")
    }

    /// Holds what a shader read of the value to Rust's. The control is what it read with every matrix
    /// transposed, which must spoil every product.
    pub fn check(&self, read: &[f32], control: &[f32]) {
        let wrong: Vec<String> = (0..self.all.len()).filter_map(|at| self.difference(at, read)).collect();
        assert!(wrong.is_empty(), "{} of {} are wrong:\n{}", wrong.len(), self.all.len(), wrong.join("\n"));
        assert!(!self.products.is_empty());
        for product in &self.products {
            let noticed = product.clone().any(|at| self.difference(at, control).is_some());
            assert!(noticed, "{} is the same for the transpose", self.all[product.start].expression);
        }
    }

    #[expect(clippy::float_cmp, reason = "the samples are small multiples of a quarter, so nothing rounds")]
    fn difference(&self, at: usize, read: &[f32]) -> Option<String> {
        let Probe { expression, expected } = &self.all[at];
        (f64::from(read[at]) != *expected).then(|| format!("{expression} is {}, not {expected}", read[at]))
    }
}
