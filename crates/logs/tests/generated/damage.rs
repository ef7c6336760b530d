//! What launchers, collectors and mail do to lines on their way to us.

use fastrand::Rng;

use crate::dialects::Named;
use crate::job::{Burst, Process};

pub type Line = (Option<Process>, String);

/// A launcher's prefix, and what it says of the writer.
type Label = (Named, fn(&Process) -> String);

pub const LABELS: &[Label] = &[
    (Named::Not, |_| String::new()),
    (Named::ByRank, |p| format!("{:>2}: ", p.rank)),
    (Named::ByRank, |p| format!("[1,{}]<stderr>:", p.rank)),
    (Named::ByRank, |p| format!("Sat Mar  9 10:26:18 2024[1,{}]<stdout>:", p.rank)),
    (Named::ByRank, |p| format!("[prterun-login-77@1,{}]<stdout>: ", p.rank)),
    (Named::ByRank, |p| format!("[{}] ", p.rank)),
    (Named::ByMachine, |p| format!("{} {}: ", p.long_host, p.rank)),
    (Named::Not, |p| format!("[default{}]:", p.local)),
    (Named::ByMachine, |p| format!("\x1b[36m(Worker pid={}, ip={}) \x1b[0m", p.pid, p.address)),
    (Named::ByMachine, |p| {
        format!("(Worker pid={}, ip={}) ERROR 02-03 12:23:46 [worker.py:105] ", p.pid, p.address)
    }),
    (Named::ByMachine, |p| {
        format!("[pod/{}/main] 2024-08-18T04:31:46.846159Z [default{}]:", p.host, p.local)
    }),
    (Named::ByMachine, |p| format!("Jan 31 02:23:49 {} kernel: [30229.434151] ", p.host)),
];

/// A collector's prefix, which every line gets.
pub const STAMPS: &[fn(usize) -> String] = &[
    |_| "2025-03-16T01:16:58.191083Z ".into(),
    |_| "2025-03-16T01:16:58+02:00: ".into(),
    |_| "2025-03-16 01:16:58 +02:00 ".into(),
    |_| "09:15:22 ".into(),
    |line| format!("[{}] ", line + 1),
    |_| "[Sat Mar  9 10:26:18 2024] ".into(),
];

pub fn lines(bursts: Vec<Burst>) -> Vec<Line> {
    bursts
        .iter()
        .flat_map(|(writer, text)| text.split('\n').map(|line| (writer.clone(), line.to_owned())))
        .collect()
}

/// Mixes the lines of neighbouring bursts, as two processes that write at once do.
pub fn interleave(bursts: Vec<Burst>, rng: &mut Rng) -> Vec<Line> {
    let mut mixed = Vec::new();
    for pair in bursts.chunks(2) {
        let mut writers: Vec<_> = pair.iter().map(|burst| lines(vec![burst.clone()]).into_iter()).collect();
        while !writers.is_empty() {
            let turn = rng.usize(..writers.len());
            match writers[turn].next() {
                Some(line) => mixed.push(line),
                None => _ = writers.remove(turn),
            }
        }
    }
    mixed
}

pub fn glue(text: &str, rng: &mut Rng) -> String {
    let mut glued = String::new();
    for line in text.lines() {
        if !glued.is_empty() {
            glued += if rng.bool() {
                "\n"
            } else if line.starts_with(char::is_alphanumeric) {
                " "
            } else {
                ""
            };
        }
        glued += line;
    }
    glued
}

pub fn wrap(text: &str, width: usize) -> String {
    let mut wrapped = String::new();
    for line in text.lines() {
        let mut column = 0;
        for word in line.split(' ') {
            if column > 0 {
                let full = column + word.len() > width;
                wrapped.push(if full { '\n' } else { ' ' });
                column *= usize::from(!full);
            }
            wrapped += word;
            column += word.len() + 1;
        }
        wrapped.push('\n');
    }
    wrapped
}

pub fn each_line(text: &str, before: &str, after: &str) -> String {
    text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
}
