//! Doc comments as HLSL comments that nothing in them can escape.

use std::format;
use std::string::String;
use std::vec::Vec;

/// One `//` line for each line of `docs`.
pub(super) fn comment(docs: &str, indent: &str) -> String {
    // Compilers end a line at a lone `\r`; other controls can end the file or hide text.
    let text = docs.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = text.replace(|c: char| c != '\n' && (c.is_control() || is_invisible(c)), " ");
    let lines: Vec<&str> =
        text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect();
    let margin = |line: &&str| line.len() - line.trim_start_matches(' ').len();
    let shared = lines.iter().filter(|line| !line.is_empty()).map(margin).min().unwrap_or(0);
    let lines = lines.iter().map(|line| match line.get(shared..) {
        None | Some("") => format!("{indent}//\n"),
        Some(line) if could_swallow_newline(line) => format!("{indent}// {line} //\n"),
        Some(line) => format!("{indent}// {line}\n"),
    });
    lines.collect()
}

/// A backslash or its trigraph joins the next line to this one. So can the last byte of a UTF-8
/// character, where a compiler reads the file in a double-byte code page.
fn could_swallow_newline(line: &str) -> bool {
    line.ends_with("??/") || line.ends_with(|c: char| c == '\\' || !c.is_ascii())
}

/// The byte order mark, and the marks that reorder text in an editor.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
