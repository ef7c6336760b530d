//! `backstay install`: lays out a prefix as other MPIs do. No file in it holds its path, so it can be moved.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use crate::carried::{self, EDITION, place_file, place_link};

/// The other names of this program, and the arguments that each stands for.
const COMMANDS: [(&str, &[&str]); 8] = [
    ("mpiexec", &["run", "--as-mpiexec"]),
    ("mpirun", &["run", "--as-mpiexec"]),
    ("mpicc", &["cc", "--language=c", "--"]),
    ("mpicxx", &["cc", "--language=cxx", "--"]),
    ("mpic++", &["cc", "--language=cxx", "--"]),
    ("mpifort", &["cc", "--language=fortran", "--"]),
    ("mpif90", &["cc", "--language=fortran", "--"]),
    ("mpif77", &["cc", "--language=fortran", "--"]),
];

/// What builds ask pkg-config for. The first also marks a prefix as ours.
const PACKAGES: [&str; 6] = ["backstay", "mpi", "mpi-c", "mpi-cxx", "mpi-fort", "mpich"];

#[derive(clap::Args)]
pub struct Args {
    /// Where to put bin/, include/, lib/ and share/
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    prefix: PathBuf,
    /// Replace the files of another MPI that is installed there
    #[arg(long)]
    force: bool,
}

pub fn main(Args { prefix, force }: Args) -> Result<ExitCode> {
    let foreign =
        ["bin/mpiexec", "include/mpi.h", "lib/libmpi.so"].into_iter().find(|file| prefix.join(file).exists());
    if let Some(file) = foreign.filter(|_| !force) {
        let file = prefix.join(file);
        ensure!(
            marker(&prefix).exists(),
            "{} belongs to another MPI; use another prefix, or --force",
            file.display()
        );
    }
    // The marker comes first, so that an install that was cut short can be repeated.
    for package in PACKAGES {
        place_file(&prefix.join(format!("lib/pkgconfig/{package}.pc")), pkg_config().as_bytes(), 0o644)?;
    }
    carried::unpack(&prefix)?;
    for (file, text) in crate::manual::files()? {
        place_file(&prefix.join("share").join(file), &text, 0o644)?;
    }
    let binary = std::fs::read("/proc/self/exe").context("cannot read backstay's own file")?;
    place_file(&prefix.join("bin/backstay"), &binary, 0o755)?;
    COMMANDS.iter().try_for_each(|(name, _)| place_link(&prefix.join("bin").join(name), "backstay"))?;
    anstream::println!(
        "backstay is installed; put {} on PATH",
        std::path::absolute(&prefix)?.join("bin").display()
    );
    Ok(ExitCode::SUCCESS)
}

/// This process's arguments, with the subcommand written out if it was started under another name.
pub fn arguments() -> Vec<OsString> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let name = words.first().and_then(|path| Path::new(path).file_name());
    if let Some((_, meaning)) = COMMANDS.iter().find(|(other, _)| name.is_some_and(|name| name == *other)) {
        words.splice(..1, ["backstay"].iter().chain(*meaning).map(OsString::from));
    }
    words
}

/// Where the headers and library are: the prefix that this binary is installed in, or else the cache.
pub fn prefix() -> Result<PathBuf> {
    let binary = std::env::current_exe().context("cannot find backstay's own file")?;
    let is_ours =
        |prefix: &&Path| std::fs::read_to_string(marker(prefix)).is_ok_and(|text| text == pkg_config());
    binary.ancestors().nth(2).filter(is_ours).map_or_else(carried::cached, |prefix| Ok(prefix.into()))
}

fn marker(prefix: &Path) -> PathBuf {
    prefix.join("lib/pkgconfig/backstay.pc")
}

fn pkg_config() -> String {
    format!(
        "prefix=${{pcfiledir}}/../..\n\
         includedir=${{prefix}}/include\n\
         libdir=${{prefix}}/lib\n\
         edition={EDITION}\n\n\
         Name: backstay\n\
         Description: MPI with MPICH's ABI, and HCCL on host memory\n\
         Version: {}\n\
         Cflags: -I${{includedir}}\n\
         Libs: -L${{libdir}} -Wl,-rpath,${{libdir}} -lmpi\n",
        env!("CARGO_PKG_VERSION")
    )
}
