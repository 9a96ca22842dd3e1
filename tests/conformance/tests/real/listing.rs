//! Reads from a listing which byte of the buffer reaches each store. Reflection has been
//! known to disagree with the code, so the offsets come from the load instructions.

use std::collections::{BTreeMap, HashMap};

use gpu_constants_conformance::answers::Answer;

pub fn answer(listing: &[u8]) -> Answer {
    let listing = String::from_utf8_lossy(listing);
    let stores = if listing.contains("@dx.op.") { dxil_stores(&listing) } else { dxbc_stores(&listing) };
    let ends = listing.lines().filter_map(|line| {
        let (offset, size) = line.split_once("Offset:")?.1.split_once("Size:")?;
        Some(number(offset) + number(size))
    });
    Answer { end: ends.max().unwrap_or(0), offsets: stores.into_values().collect() }
}

/// The first number in `text`. FXC writes large literals in hexadecimal.
fn number(text: &str) -> usize {
    if let Some(digits) = text.strip_prefix("l(0x") {
        return usize::from_str_radix(digits.trim_end_matches(')'), 16).unwrap();
    }
    let digits = text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    digits.and_then(|digits| digits.parse().ok()).unwrap_or_else(|| panic!("no number in {text:?}"))
}

/// From each store's address to the offset that its value came from.
fn dxil_stores(listing: &str) -> BTreeMap<usize, usize> {
    let (mut origins, mut stores) = (HashMap::new(), BTreeMap::new());
    for line in listing.lines().map(|line| line.split(';').next().unwrap_or("").trim()) {
        let (target, instruction) = line.split_once(" = ").unwrap_or(("", line));
        let operands: Vec<&str> =
            instruction.split(", ").map(|operand| operand.trim_start_matches("i32 ")).collect();
        let origin = instruction.split([' ', ',', ')']).find_map(|word| origins.get(word).copied());
        if instruction.starts_with("call") && instruction.contains("cbufferLoadLegacy") {
            origins.insert(target, 16 * number(operands[2]));
        } else if instruction.starts_with("call") && instruction.contains("ufferLoad") {
            // A structured buffer has an index and an offset, and a byte address buffer only an offset.
            origins.insert(target, number(if operands[3] == "undef" { operands[2] } else { operands[3] }));
        } else if let Some(origin) = origin {
            if let Some((_, element)) = instruction.split_once("extractvalue %dx.types.") {
                origins.insert(target, origin + number(element) / 8 * number(operands[1]));
            } else if instruction.contains("ufferStore") {
                stores.insert(number(operands[2]), origin);
            } else {
                origins.insert(target, origin);
            }
        }
    }
    stores
}

fn dxbc_stores(listing: &str) -> BTreeMap<usize, usize> {
    let (mut origins, mut stores) = (HashMap::<(&str, usize), usize>::new(), BTreeMap::new());
    let lane = |letter: char| "xyzw".find(letter).expect("a lane");
    for line in listing.lines().filter(|line| !line.starts_with("//")) {
        let Some((opcode, operands)) = line.trim().split_once(' ') else { continue };
        let operands: Vec<&str> = operands.split(", ").collect();
        let Some((target, mask)) = operands[0].split_once('.') else { continue };
        // What reaches lane `output` of the result from the first operand that holds a constant.
        let origin = |output: usize| {
            operands[1..].iter().find_map(|operand| {
                let (name, swizzle) = operand.split_once('.').filter(|(name, _)| !name.contains('('))?;
                let source = lane(swizzle.chars().nth(output.min(swizzle.len() - 1))?);
                match name.rsplit_once('[') {
                    _ if opcode == "ld_structured" => Some(number(operands[2]) + 4 * source),
                    Some((_, register)) => Some(16 * number(register) + 4 * source),
                    None => origins.get(&(name, source)).copied(),
                }
            })
        };
        if opcode == "store_raw" {
            stores.insert(number(operands[1]), origin(0).expect("a stored constant"));
        } else {
            let results: Vec<_> = mask
                .chars()
                .map(lane)
                .filter_map(|output| Some(((target, output), origin(output)?)))
                .collect();
            origins.extend(results);
        }
    }
    stores
}
