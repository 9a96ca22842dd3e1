//! A buffer's layout in one form, whether a compiler's listing gives it or the library's reader.

use std::fmt;

use gpu_constants::__private::Outline;

/// Every number, vector, matrix and array of structs with its offset, and where the buffer ends.
#[derive(Debug, PartialEq)]
pub struct Reflection {
    members: Vec<(usize, String)>,
    end: usize,
}

impl Reflection {
    /// What the library read.
    #[must_use]
    pub fn of(outline: &Outline) -> Self {
        let members = outline.members.iter().filter_map(|(text, offset)| Some((*offset, canonical(text)?)));
        Self::new(members.collect(), outline.end)
    }

    /// The buffer called `name` in the comments that FXC's and DXC's listings start with.
    #[must_use]
    pub fn listed(listing: &str, name: &str) -> Option<Self> {
        let lines = listing.lines().map(|line| line.trim_start_matches([';', '/']).trim_end());
        let body = lines.skip_while(|line| line.strip_prefix(" cbuffer ") != Some(name));
        let (mut members, mut end) = (Vec::new(), None);
        for line in body.take_while(|line| *line != " }") {
            let (Some((text, _)), Some(offset)) = (line.split_once(';'), number_after(line, "Offset:"))
            else {
                continue;
            };
            end = end.max(number_after(line, "Size:").map(|size| offset + size));
            let text = text.trim_start().replace('}', "struct");
            members.extend(canonical(&text).map(|text| (offset, text)));
        }
        Some(Self::new(members, end?))
    }

    /// Takes `other`'s names for the integers that hold bit-fields, which DXC lists without any.
    #[must_use]
    pub fn named_as(mut self, other: &Self) -> Self {
        for ((_, text), (_, named)) in self.members.iter_mut().zip(&other.members) {
            if text.ends_with(' ') && named.starts_with(text.as_str()) {
                text.clone_from(named);
            }
        }
        self
    }

    fn new(mut members: Vec<(usize, String)>, end: usize) -> Self {
        members.sort();
        Self { members, end }
    }
}

impl fmt::Display for Reflection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.members.iter().try_for_each(|(offset, text)| write!(f, "{offset} {text}; "))?;
        write!(f, "{}", self.end)
    }
}

fn number_after(line: &str, label: &str) -> Option<usize> {
    line.split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

/// One spelling for each type, and one length for each array, as listings have. A single struct has
/// none, since listings also show parents and `ConstantBuffer`s as such.
fn canonical(declaration: &str) -> Option<String> {
    let (ty, declarator) = declaration.rsplit_once(' ')?;
    let mut parts = declarator.split('[');
    let name = parts.next()?.rsplit("::").next()?;
    let lengths = parts.map(|length| length.trim_end_matches(']').parse::<usize>().expect("a length"));
    let length = lengths.reduce(|a, b| a * b).map(|length| format!("[{length}]"));
    if ty.starts_with("struct") {
        return Some(format!("struct {name}{}", length?));
    }
    let ty = ty.replace("column_major ", "").replace("dword", "uint").replace("half", "float16_t");
    let ty = ty.trim_start_matches("snorm_").trim_start_matches("unorm_").trim_end_matches('1');
    // Under `-enable-16bit-types`, DXC lists a wrong length for an array of matrices. The next offset,
    // or the end, shows the true one.
    let is_matrix = matches!(ty.as_bytes(), [.., b'x', b'2'..=b'4']);
    Some(format!("{ty} {name}{}", length.filter(|_| !is_matrix).unwrap_or_default()))
}
