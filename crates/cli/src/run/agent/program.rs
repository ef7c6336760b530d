//! Finds a program, and sees which MPI it was built with.

use std::ffi::OsStr;
use std::fmt;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use elf::abi::{DT_NEEDED, DT_RPATH, DT_RUNPATH};
use elf::endian::AnyEndian;

use crate::carried;

/// There is no such program. Shells exit with 127 for that.
#[derive(Debug)]
pub struct Missing(String);

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Missing {}

/// Looks as a shell does, and then in the working directory, as other launchers do.
pub fn find(name: &OsStr, search_path: &OsStr, directory: &Path) -> Result<PathBuf> {
    ensure!(!name.is_empty(), Missing("the program's name is empty".into()));
    let is_path = name.as_bytes().contains(&b'/');
    let runnable =
        |path: &PathBuf| path.is_file() && rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok();
    let here = directory.join(name);
    let on_path = std::env::split_paths(search_path).filter(|_| !is_path);
    if let Some(found) =
        on_path.map(|folder| directory.join(folder).join(name)).chain([here.clone()]).find(runnable)
    {
        return Ok(found);
    }
    let name = name.display();
    ensure!(!here.is_dir(), "cannot run {name}: it is a folder");
    ensure!(!here.exists(), "cannot run {name}: it is not executable");
    let places = if is_path { String::new() } else { format!(" on PATH or in {}", directory.display()) };
    bail!(Missing(format!("cannot run {name}: no such program{places}")))
}

/// Whether the library itself must be preloaded under the program at `path`.
///
/// Where the search path is enough, a profiling library that the program was linked with stays in front of
/// ours. It is not enough against `DT_RPATH`, and a script may start anything.
pub fn needs_preload(path: &Path) -> Result<bool> {
    let Some(linkage) = Linkage::read(path) else { return Ok(true) };
    let needs = |prefix: &str| linkage.libraries.iter().any(|name| name.starts_with(prefix));
    let foreign = if linkage.uses_open_mpi || needs("libmpi.so.40") || needs("libmpi_mpifh.so") {
        "Open MPI"
    } else if needs("libmpi_abi.so") {
        "the MPI 5 standard ABI"
    } else {
        return Ok(linkage.has_rpath || !needs(carried::LIBRARY));
    };
    let name = path.display();
    bail!("{name} was built with {foreign}, and backstay has MPICH's ABI: rebuild it with `backstay cc`")
}

struct Linkage {
    libraries: Vec<String>,
    has_rpath: bool,
    uses_open_mpi: bool,
}

impl Linkage {
    /// `None` for a script, a static program or a file that cannot be read.
    fn read(path: &Path) -> Option<Self> {
        let mut file = elf::ElfStream::<AnyEndian, _>::open_stream(File::open(path).ok()?).ok()?;
        let entries: Vec<_> = file.dynamic().ok()??.iter().collect();
        let has = |tag| entries.iter().any(|entry| entry.d_tag == tag);
        let (symbols, strings) = file.dynamic_symbol_table().ok()??;
        let needed = entries.iter().filter(|entry| entry.d_tag == DT_NEEDED);
        let mut names = symbols.iter().filter_map(|symbol| strings.get(symbol.st_name as usize).ok());
        Some(Self {
            libraries: needed
                .filter_map(|entry| Some(strings.get(entry.d_val() as usize).ok()?.into()))
                .collect(),
            has_rpath: has(DT_RPATH) && !has(DT_RUNPATH),
            uses_open_mpi: names.any(|name| name == "ompi_mpi_comm_world"),
        })
    }
}
