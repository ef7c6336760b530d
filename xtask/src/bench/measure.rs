//! Runs one suite on backstay and its peers in turn.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::Cell;
use super::suites::{Program, Suite};

const IMB: &str = "-msglog 3:24 -iter 5000,128 PingPong Sendrecv Bcast Reduce Allreduce Reduce_scatter Allgather Alltoall Barrier";

type Reading = (String, u64, f64);

fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

fn peer() -> Command {
    Command::new(crate::root().join("scripts/peer"))
}

fn read_plain(text: &str) -> Vec<Reading> {
    let reading = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [name, size, value] => Some((name.to_owned(), size.parse().ok()?, value.parse().ok()?)),
        _ => None,
    };
    text.lines().filter_map(reading).collect()
}

fn read_python(text: &str) -> Vec<Reading> {
    let reading = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [size, _, "|", seconds, ..] => {
            Some(("PingPong".to_owned(), size.parse().ok()?, seconds.parse::<f64>().ok()? * 1e6))
        }
        _ => None,
    };
    text.lines().filter_map(reading).collect()
}

fn read_imb(text: &str) -> Vec<Reading> {
    let (mut name, mut columns, mut readings) = ("", Vec::new(), Vec::new());
    for words in text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()) {
        let column = |title| words.get(columns.iter().position(|it| *it == title)?)?.parse::<f64>().ok();
        if let ["#", "Benchmarking", benchmark] = words[..] {
            name = benchmark;
        } else if words.contains(&"#repetitions") {
            columns = words;
        } else if let (Some(_), Some(time)) =
            (column("#repetitions"), column("t_max[usec]").or(column("t[usec]")))
        {
            readings.push((name.to_owned(), column("#bytes").unwrap_or(0.0) as u64, time.max(0.01)));
        }
    }
    readings
}

pub struct Bench {
    pub backstay: PathBuf,
    pub folder: PathBuf,
    pub rounds: usize,
}

impl Bench {
    /// The words that run `program` on `library`, once it is built for that.
    fn build(&self, program: Program, library: &str, ranks: usize) -> Result<Vec<String>> {
        let text = |path: &Path| path.display().to_string();
        match program {
            Program::C(name) => {
                let (source, built) =
                    (crate::root().join(format!("bench/{name}.c")), self.folder.join(library));
                let (mut ours, mut theirs) = (Command::new(&self.backstay), peer());
                let abi = if library == "openmpi" { library } else { "mpich" };
                let compiler = if library == "backstay" { ours.arg("cc") } else { theirs.args(["cc", abi]) };
                output(compiler.args(["-O2", "-pthread"]).arg(source).arg("-o").arg(&built))?;
                Ok(vec![text(&built)])
            }
            Program::Fortran(name) => {
                let (mut compiler, built) = (Command::new(&self.backstay), self.folder.join(library));
                let mut flags = vec!["-O2".to_owned()];
                if library == "backstay" {
                    compiler.arg("cc");
                } else {
                    let prefix = output(peer().args(["prefix", library]))?.trim().to_owned();
                    let bindings = if library == "openmpi" { "-lmpi_mpifh" } else { "-lmpifort" };
                    flags.extend(
                        ["-I{}/include", "-L{}/lib", "-Wl,-rpath-link,{}/lib", bindings]
                            .map(|it| it.replace("{}", &prefix)),
                    );
                    compiler = Command::new("gfortran");
                }
                output(
                    compiler
                        .arg(crate::root().join(format!("bench/{name}.f90")))
                        .args(flags)
                        .arg("-o")
                        .arg(&built),
                )?;
                Ok(vec![text(&built)])
            }
            Program::Rust(name) => {
                let build = ["build", "--quiet", "--release", "--package", "backstay", "--example", name];
                output(Command::new(env!("CARGO")).args(build).current_dir(crate::root()))?;
                Ok(vec![text(&crate::root().join("target/release/examples").join(name))])
            }
            Program::Python => {
                let python = format!("{}/bin/python", output(peer().args(["prefix", "mpi4py"]))?.trim());
                if !Path::new(&python).exists() {
                    // The script installs it, and the one file of tests shows that it works.
                    let suite = crate::root().join("scripts/mpi4py-suite");
                    output(Command::new(suite).args(["mpich", "1", "-i", "test_comm$"]))?;
                }
                let words = "-m mpi4py.bench pingpong --min-size 8 --max-size 1048576 --skip 200 --loop 2000";
                Ok([python].into_iter().chain(words.split(' ').map(Into::into)).collect())
            }
            Program::Imb => {
                let (prefix, sizes) = (output(peer().args(["prefix", "intel"]))?, self.folder.join("sizes"));
                std::fs::write(&sizes, "8\n1024\n65536\n1048576\n16777216\n")?;
                let start = [format!("{}/bin/IMB-MPI1", prefix.trim()), "-npmin".into(), ranks.to_string()];
                Ok(start
                    .into_iter()
                    .chain(["-msglen".into(), text(&sizes)])
                    .chain(IMB.split(' ').map(Into::into))
                    .collect())
            }
        }
    }

    fn run(&self, suite: &Suite, library: &str, words: &[String]) -> Result<Vec<Reading>> {
        let mut command = if library == "backstay" { Command::new(&self.backstay) } else { peer() };
        match (library, suite.tcp) {
            ("backstay", true) => command.args(["run", "-n"]).env("BACKSTAY_PATHS", "tcp"),
            ("backstay", false) => command.args(["run", "-n"]),
            (_, tcp) => command.args(["run", library, if tcp { "tcp" } else { "shm" }]),
        };
        command.arg(suite.ranks.to_string()).args(words).args(suite.arguments.split_whitespace());
        let start = Instant::now();
        let text = output(command.current_dir(&self.folder))?;
        let wall = suite
            .wall_time
            .then(|| ("Launch".into(), suite.ranks as u64, start.elapsed().as_secs_f64() * 1e3));
        let readings = match suite.program {
            Program::Imb => read_imb(&text),
            Program::Python => read_python(&text),
            _ => read_plain(&text),
        };
        Ok(wall.into_iter().chain(readings).collect())
    }

    /// Each cell keeps its best round, since latency between two virtual cores flips as the host moves them.
    pub fn measure(&self, suite: &Suite) -> Result<Vec<Cell>> {
        // With more ranks than cores MPICH and MVAPICH spin, and take milliseconds a call.
        let roomy = suite.ranks <= std::thread::available_parallelism()?.get();
        let libraries = [
            ("backstay", true),
            ("intel", true),
            ("openmpi", suite.program != Program::Imb),
            ("mpich", roomy),
            ("mvapich", roomy),
        ];
        let mut entrants = Vec::new();
        for (library, _) in libraries.into_iter().filter(|it| it.1) {
            let program = suite.ours.filter(|_| library == "backstay").unwrap_or(suite.program);
            entrants.push((library, self.build(program, library, suite.ranks)?));
        }
        let (mut cells, mut places) = (Vec::<Cell>::new(), HashMap::new());
        for (library, words) in std::iter::repeat_n(&entrants, self.rounds).flatten() {
            for (name, size, value) in self.run(suite, library, words)? {
                let place = *places.entry((name.clone(), size)).or_insert(cells.len());
                if place == cells.len() {
                    let (ours, best) = (f64::INFINITY, f64::INFINITY);
                    cells.push(Cell {
                        suite: suite.name.into(),
                        name,
                        size,
                        ours,
                        best,
                        peer: String::new(),
                    });
                }
                let cell = &mut cells[place];
                if *library == "backstay" {
                    cell.ours = cell.ours.min(value);
                } else if value < cell.best {
                    (cell.best, cell.peer) = (value, library.to_string());
                }
            }
        }
        cells.retain(|cell| cell.ratio().is_normal());
        ensure!(!cells.is_empty(), "{} gave no cell that both backstay and a peer have", suite.name);
        Ok(cells)
    }
}
