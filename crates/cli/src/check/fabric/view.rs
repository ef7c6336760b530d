//! The survey as a matrix for each rail, in the terminal and as a page.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use askama::Template;
use backstay_fault::Verdict;
use backstay_fault::text::{counted, printable};
use clap::builder::styling::AnsiColor;

use super::results::{DATAGRAMS, Health, Link, Survey};

/// In a larger cluster, the matrix has only so many hosts: those with the most bad links.
const MOST_HOSTS: usize = 48;
const KEY: &str = ". good   S slow   L lossy   X dead   ! wrong data   - no link";

/// The links into the ports of one name. A row is the host that receives, and a column the host that sends.
struct Matrix<'a> {
    port: &'a str,
    summary: String,
    rows: Vec<(&'a str, Vec<Cell>)>,
}

struct Cell {
    health: Option<Health>,
    detail: String,
}

impl Cell {
    fn mark(&self) -> char {
        self.health.map_or('-', |health| ['.', 'S', 'L', 'X', '!'][health as usize])
    }

    /// The page's class for its colour.
    fn tone(&self) -> &'static str {
        match self.health {
            None => "",
            Some(Health::Good) => "flush",
            Some(Health::Slow | Health::Lossy) => "named",
            Some(Health::Dead | Health::Corrupting) => "suspect",
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

fn speed(round_trip_us: f64, bytes_per_second: f64) -> String {
    format!("{:.1} MB/s, {round_trip_us:.1} µs for a small read", bytes_per_second / 1e6)
}

fn matrix<'a>(survey: &'a Survey, port: &'a str, links: &[(&Link, Health)]) -> Matrix<'a> {
    let mut trouble = vec![0; survey.hosts.len()];
    for (link, _) in links.iter().filter(|link| link.1 != Health::Good) {
        trouble[link.from.host] += 1;
        trouble[link.to.host] += 1;
    }
    let mut hosts: Vec<_> = (0..survey.hosts.len()).collect();
    hosts.sort_by_key(|&host| std::cmp::Reverse(trouble[host]));
    let shown: BTreeSet<_> = hosts.into_iter().take(MOST_HOSTS).collect();
    let by_hosts: BTreeMap<_, _> =
        links.iter().map(|link| ((link.0.to.host, link.0.from.host), link)).collect();
    let name = |host: usize| survey.hosts[host].name.as_str();
    let cell = |to, from| {
        let Some(&&(link, health)) = by_hosts.get(&(to, from)) else {
            return Cell { health: None, detail: String::new() };
        };
        let mut detail = format!(
            "{} to {}: {}, {} of {DATAGRAMS} packets lost",
            name(from),
            name(to),
            health.word(),
            link.lost
        );
        detail.extend(
            link.reads.iter().map(|it| format!(", {}", speed(it.round_trip_us, it.bytes_per_second))),
        );
        Cell { health: Some(health), detail }
    };
    let speeds = || links.iter().filter_map(|link| link.0.reads.as_ref().ok());
    let usual =
        median(speeds().map(|it| it.round_trip_us)).zip(median(speeds().map(|it| it.bytes_per_second)));
    let mut summary =
        usual.map_or("no read succeeded".into(), |(time, rate)| format!("median {}", speed(time, rate)));
    if shown.len() < survey.hosts.len() {
        summary += &format!("; the {MOST_HOSTS} worst hosts");
    }
    let rows =
        shown.iter().map(|&to| (name(to), shown.iter().map(|&from| cell(to, from)).collect())).collect();
    Matrix { port, summary, rows }
}

fn matrices(survey: &Survey) -> Vec<Matrix<'_>> {
    let mut by_port = BTreeMap::<&str, Vec<_>>::new();
    for link in survey.judged() {
        by_port.entry(&survey.port(link.0.to).name).or_default().push(link);
    }
    by_port.into_iter().map(|(port, links)| matrix(survey, port, &links)).collect()
}

fn conclusion(survey: &Survey, verdicts: &[Verdict]) -> String {
    let extent = format!(
        "{} between {}",
        counted(survey.links.len() as u64 / 2, "link"),
        counted(survey.hosts.len() as u64, "host")
    );
    match verdicts.len() {
        0 => format!("The fabric is healthy: {extent}"),
        count => format!("{} on {extent}", counted(count as u64, "problem")),
    }
}

pub fn text(survey: &Survey, verdicts: &[Verdict]) -> String {
    let mut text = String::new();
    let mut line = |line: String| writeln!(text, "{}", line.trim_end()).expect("a string takes any text");
    for Matrix { port, summary, rows } in matrices(survey) {
        let width = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
        line(format!("{}: {summary}", printable(port)));
        line(format!(
            "  {:width$}  from {}",
            "",
            (1..=rows.len()).map(|column| format!("{column:<3}")).collect::<String>()
        ));
        for (number, (host, cells)) in (1..).zip(&rows) {
            let paint = |cell: &Cell| match cell.health {
                None | Some(Health::Good) => format!("{}  ", cell.mark()),
                Some(_) => format!("{0}{1}{0:#}  ", AnsiColor::Red.on_default().bold(), cell.mark()),
            };
            line(format!(
                "{number:>4} {:width$}    {}",
                printable(host),
                cells.iter().map(paint).collect::<String>()
            ));
        }
        line(String::new());
    }
    if !survey.links.is_empty() {
        line(format!("{KEY}\n"));
    }
    line(conclusion(survey, verdicts));
    verdicts.iter().for_each(|verdict| line(format!("\n{verdict}")));
    text
}

#[derive(Template)]
#[template(path = "fabric.html")]
struct Page<'a> {
    conclusion: String,
    verdicts: &'a [Verdict],
    matrices: Vec<Matrix<'a>>,
}

pub fn page(survey: &Survey, verdicts: &[Verdict]) -> askama::Result<String> {
    Page { conclusion: conclusion(survey, verdicts), verdicts, matrices: matrices(survey) }.render()
}

#[cfg(test)]
mod tests {
    use super::super::findings::tests::{cut, healthy};
    use super::super::findings::verdicts;
    use super::*;

    #[test]
    fn a_cut_port_is_a_cross_in_its_matrix_and_names_stay_text() {
        let mut survey = healthy(3);
        survey.hosts[1].name = "<b>\x1b".into();
        cut(&mut survey, |end, _| (end.host, end.port) == (2, 1));
        let verdicts = verdicts(&survey);
        let text = text(&survey, &verdicts);
        assert!(!text.contains("<b>\x1b"));
        let plain = anstream::adapter::strip_str(&text).to_string();
        let rows: Vec<_> =
            plain.lines().filter(|line| line.contains(" n2 ") && line.starts_with("   3")).collect();
        assert!(rows[0].ends_with(".  .  -") && rows[1].ends_with("X  X  -"), "{plain}");
        let page = page(&survey, &verdicts).unwrap();
        assert!(page.contains("n2 (mlx5_1:1) is dead") && !page.contains("<b>\x1b"));
    }
}
