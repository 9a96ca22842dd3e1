//! The chart of docs/performance.md.

use std::fmt::Write;
use std::{env, fs};

/// Names the file to write.
pub const VARIABLE: &str = "CHART";

const SERIES: [(&str, &str); 5] = [
    ("gpu-constants", "#1a7f37"),
    ("encase", "#0969da"),
    ("crevice", "#8250df"),
    ("by hand", "#bc4c00"),
    ("a copy", "#8c959f"),
];

pub struct Bars {
    pub label: String,
    /// In the order of `SERIES`.
    pub times: [f64; SERIES.len()],
    /// How many times as fast as the best peer we are.
    pub lead: f64,
}

pub fn write_if_asked(groups: &[Bars]) {
    let Some(path) = env::var_os(VARIABLE) else { return };
    let (mut body, mut y) = (String::new(), 24);
    body += "<text x='12' y='24' font-weight='bold'>Time to pack, in nanoseconds. Shorter is better; each group has its own scale.</text>\n";
    for Bars { label, times, .. } in groups {
        y += 14;
        let longest = times.iter().copied().fold(0.0, f64::max);
        writeln!(body, "<text x='12' y='{}'>{}</text>", y + 44, label.replace('`', "")).unwrap();
        for ((name, color), time) in SERIES.iter().zip(times) {
            let width = 380.0 * time / longest;
            writeln!(
                body,
                "<rect x='210' y='{y}' width='{width:.0}' height='13' fill='{color}'/><text x='{:.0}' y='{}'>{time:.1} {name}</text>",
                216.0 + width,
                y + 11
            )
            .unwrap();
            y += 16;
        }
    }
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='{}' font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{body}</svg>\n",
        y + 12
    );
    fs::write(path, svg).unwrap();
}
