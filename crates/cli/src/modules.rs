//! Fortran's modules. No two compilers read each other's, so each builds its own on first use.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::carried;

/// The folder that holds `mpi` and `mpi_f08` as `compiler`, a command with its arguments, builds them.
pub fn folder(compiler: &[String]) -> Result<PathBuf> {
    let command = || {
        let mut command = Command::new(&compiler[0]);
        command.args(&compiler[1..]);
        command
    };
    let version =
        command().arg("--version").output().with_context(|| format!("cannot run {}", compiler[0]))?;
    let mut digest = DefaultHasher::new();
    (compiler, version.stdout).hash(&mut digest);
    let cache = carried::cached()?;
    let folder = cache.join(format!("modules-{:016x}", digest.finish()));
    if !folder.exists() {
        let draft = tempfile::tempdir_in(&cache)?;
        let sources = ["mpi.f90", "mpi_f08.f90"].map(|name| cache.join("include").join(name));
        let built = command().arg("-c").args(sources).current_dir(&draft).output()?;
        ensure!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr).trim_end());
        // In a parallel build another call may have been quicker.
        std::fs::rename(&draft, &folder)
            .or_else(|error| if folder.exists() { Ok(()) } else { Err(error) })?;
    }
    Ok(folder)
}
