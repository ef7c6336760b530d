//! `backstay info`: what this installation is and how it is set up.

use std::io::Write;
use std::process::ExitCode;

pub fn main() -> anyhow::Result<ExitCode> {
    writeln!(anstream::stdout(), "backstay {}", env!("CARGO_PKG_VERSION"))?;
    Ok(ExitCode::SUCCESS)
}
