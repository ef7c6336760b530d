//! `backstay status`: who waits for whom in a running job.

pub mod desk;
mod find;
mod view;

use std::io::{self, IsTerminal, Read, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use backstay::watch::JobStatus;

use self::view::View;

/// Longer than a job waits for its slowest host.
const PATIENCE: Duration = Duration::from_secs(3);
const TRIES: usize = 3;
const REFRESH: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// The process id of the job's launcher or of one of its ranks [default: your only job on this host]
    pid: Option<u32>,
    /// Print JSON; with --watch, one object a line
    #[arg(long)]
    json: bool,
    /// Show it again every second, until the job ends
    #[arg(long)]
    watch: bool,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let sockets = find::sockets(args.pid)?;
    let mut status = ask(&sockets).context("the job does not answer: it is starting, ending or suspended")?;
    loop {
        let view = View::of(&status);
        let text = match (args.json, args.watch) {
            (true, true) => serde_json::to_string(&view)?,
            (true, false) => serde_json::to_string_pretty(&view)?,
            (false, true) if io::stdout().is_terminal() => format!("\x1b[H\x1b[2J{view}"),
            (false, true) => format!("{view}\n"),
            (false, false) => view.to_string(),
        };
        match writeln!(io::stdout(), "{text}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(ExitCode::SUCCESS),
            written => written.context("cannot write to standard output")?,
        }
        status = loop {
            if !args.watch {
                return Ok(ExitCode::SUCCESS);
            }
            std::thread::sleep(REFRESH);
            match ask(&sockets) {
                Ok(status) => break status,
                Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
                    return Ok(ExitCode::SUCCESS);
                }
                Err(_) => anstream::eprintln!("backstay: the job does not answer"),
            }
        };
    }
}

/// The error is `ConnectionRefused` only if nothing of the job is left to ask.
fn ask(sockets: &[String]) -> io::Result<JobStatus> {
    let ask_one = |name: &String| {
        let (mut stream, mut bytes) =
            (UnixStream::connect_addr(&SocketAddr::from_abstract_name(name)?)?, Vec::new());
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.read_to_end(&mut bytes).map_err(|_| io::ErrorKind::TimedOut)?;
        Ok::<JobStatus, io::Error>(serde_json::from_slice(&bytes)?)
    };
    let mut errors = Vec::new();
    for name in sockets.iter().cycle().take(TRIES * sockets.len()) {
        match ask_one(name) {
            Ok(status) => return Ok(status),
            Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => {}
            Err(error) => errors.push(error),
        }
        if errors.len() == TRIES {
            break;
        }
    }
    Err(errors.pop().unwrap_or(io::ErrorKind::ConnectionRefused.into()))
}
