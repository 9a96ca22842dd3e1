//! Prints tables as Markdown, as the manual has them.

/// Prints the title and the head of a table.
pub fn head(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Prints a row, with two or three significant digits. A figure that is not finite was not measured.
pub fn row(label: &str, figures: impl IntoIterator<Item = f64>) {
    let cells = figures.into_iter().map(|figure| match figure {
        _ if !figure.is_finite() => String::new(),
        ..10.0 => format!("{figure:.2}"),
        ..100.0 => format!("{figure:.1}"),
        _ => format!("{figure:.0}"),
    });
    println!("| {label} | {} |", cells.collect::<Vec<_>>().join(" | "));
}
