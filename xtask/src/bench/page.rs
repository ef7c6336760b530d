//! The table and the plot in the docs.

use std::fmt::Write;

use super::suites::SUITES;
use super::{Cell, summary};

fn by_suite(cells: &[Cell]) -> impl Iterator<Item = (&'static str, &'static str, Vec<Cell>)> {
    let of = |name| cells.iter().filter(|cell| cell.suite == name).cloned().collect::<Vec<_>>();
    SUITES.iter().map(move |suite| (suite.name, suite.title, of(suite.name))).filter(|it| !it.2.is_empty())
}

pub fn table(cells: &[Cell]) -> String {
    let mut text =
        "| Suite | What | Cells | Geometric mean | Worst cell |\n|---|---|---|---|---|\n".to_owned();
    for (name, title, cells) in by_suite(cells) {
        let (mean, worst) = summary(&cells);
        let worst = format!("{:.2}x ({} {})", worst.ratio(), worst.name, worst.size);
        text += &format!("| `{name}` | {title} | {} | **{mean:.2}x** | {worst} |\n", cells.len());
    }
    text
}

/// A row of dots for each suite, on a logarithmic scale of ratios.
pub fn plot(cells: &[Cell]) -> Result<String, std::fmt::Error> {
    const ROW: usize = 28;
    let x = |ratio: f64| 420.0 + 90.0 * ratio.clamp(0.5, 16.0).log2();
    let bottom = 30 + ROW * by_suite(cells).count();
    let mut svg = String::new();
    let size = format!(r#"viewBox="0 0 800 {}" font-family="sans-serif" font-size="13""#, bottom + 44);
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><rect width="100%" height="100%" fill="white"/>"#
    )?;
    for ratio in [0.5, 1.0, 2.0, 4.0, 8.0, 16.0] {
        let (at, colour) = (x(ratio), if ratio == 1.0 { "#444" } else { "#ddd" });
        writeln!(svg, r#"<path d="M{at} 16V{bottom}" stroke="{colour}"/>"#)?;
        writeln!(svg, r#"<text x="{at}" y="{}" text-anchor="middle">{ratio}x</text>"#, bottom + 16)?;
    }
    let caption = "times the speed of the best peer: a dot for each cell, a bar for their geometric mean";
    writeln!(svg, r#"<text x="790" y="{}" text-anchor="end">{caption}</text>"#, bottom + 36)?;
    for (row, (_, title, cells)) in by_suite(cells).enumerate() {
        let y = 36 + ROW * row;
        writeln!(svg, r#"<text x="316" y="{}" text-anchor="end">{title}</text>"#, y + 4)?;
        for cell in &cells {
            writeln!(
                svg,
                r##"<circle cx="{:.0}" cy="{y}" r="4" fill="#1f6fb2" opacity=".4"/>"##,
                x(cell.ratio())
            )?;
        }
        writeln!(
            svg,
            r##"<path d="M{:.0} {}v20" stroke="#c2410c" stroke-width="3"/>"##,
            x(summary(&cells).0),
            y - 10
        )?;
    }
    Ok(svg + "</svg>\n")
}
