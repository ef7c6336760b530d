//! The C library and headers that this binary carries, and how they get to disk.

use std::fs::{self, DirBuilder, Permissions};
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

/// Each file's path under a prefix, and its bytes.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));

/// Names this build's files: it changes whenever one of them does.
pub const EDITION: &str = concat!(env!("CARGO_PKG_VERSION"), "-", env!("BUILD_DIGEST"));

/// The library that holds all the code.
pub const LIBRARY: &str = "libmpi.so.12";

/// What a linker may ask for with `-l`.
const LINK_NAMES: [&str; 6] = ["mpi", "mpich", "mpifort", "mpicxx", "backstay", "hccl"];

/// The empty libraries that lead to [`LIBRARY`] from the other sonames of the MPICH family.
pub fn forwarders() -> impl Iterator<Item = &'static str> {
    FILES.iter().filter_map(|(path, _)| path.strip_prefix("lib/")).filter(|name| *name != LIBRARY)
}

/// Writes `include/` and `lib/` under `prefix`.
pub fn unpack(prefix: &Path) -> Result<()> {
    for name in LINK_NAMES {
        place_link(&prefix.join(format!("lib/lib{name}.so")), LIBRARY)?;
    }
    FILES.iter().try_for_each(|(path, bytes)| {
        place_file(&prefix.join(path), bytes, if path.starts_with("lib/") { 0o755 } else { 0o644 })
    })
}

/// A prefix of this user's own that holds the files, unpacked on first use.
pub fn cached() -> Result<PathBuf> {
    let user = rustix::process::geteuid().as_raw();
    let caches = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let caches = caches.or_else(|| Some(std::env::home_dir()?.join(".cache")));
    // Compute nodes and containers often have no home that can be written.
    let temporary = std::env::temp_dir().join(format!("backstay-cache-{user}"));
    let mut refusals = Vec::new();
    for cache in caches.map(|path| path.join("backstay")).into_iter().chain([temporary]) {
        match cached_in(&std::path::absolute(&cache)?, user) {
            Ok(prefix) => return Ok(prefix),
            Err(error) => refusals.push(format!("{}: {error:#}", cache.display())),
        }
    }
    bail!("cannot unpack the MPI library ({}); set XDG_CACHE_HOME to a folder of yours", refusals.join("; "))
}

fn cached_in(cache: &Path, user: u32) -> Result<PathBuf> {
    let splits = cache.as_os_str().as_bytes().iter().any(|byte| b" :;$".contains(byte));
    ensure!(!splits, "the loader cannot preload from a path with a space, colon, semicolon or dollar");
    // Under sudo, HOME may be someone else's: leave nothing there that they could not remove.
    let nearest = cache.ancestors().find_map(|folder| fs::metadata(folder).ok());
    ensure!(nearest.is_some_and(|found| [0, user].contains(&found.uid())), "it is another user's");
    DirBuilder::new().recursive(true).mode(0o700).create(cache)?;
    let (entry, folder) = (fs::symlink_metadata(cache)?, fs::metadata(cache)?);
    ensure!(entry.uid() == user && folder.uid() == user, "it is another user's");
    ensure!(folder.mode() & 0o022 == 0, "others may write to it");
    let flags = rustix::fs::statvfs(cache)?.f_flag;
    ensure!(!flags.contains(rustix::fs::StatVfsMountFlags::NOEXEC), "it is mounted noexec");

    let prefix = cache.join(EDITION);
    let whole = |(path, bytes): &(&str, &[u8])| {
        fs::metadata(prefix.join(path)).is_ok_and(|file| file.len() == bytes.len() as u64)
    };
    if !FILES.iter().all(whole) {
        unpack(&prefix)?;
    }
    Ok(prefix)
}

/// Puts a file in place in one step, so that neither a running program nor a second writer sees half of it.
pub fn place_file(path: &Path, bytes: &[u8], mode: u32) -> Result<()> {
    // Replacing a library that another host has mapped over NFS would crash that host's ranks.
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    place(path, |draft| {
        let mut file = fs::File::create_new(draft)?;
        file.set_permissions(Permissions::from_mode(mode))?;
        file.write_all(bytes)?;
        file.sync_data()
    })
}

pub fn place_link(path: &Path, target: &str) -> Result<()> {
    place(path, |draft| symlink(target, draft))
}

fn place(path: &Path, make: impl FnMut(&Path) -> std::io::Result<()>) -> Result<()> {
    let folder = path.parent().context("a file has a folder")?;
    fs::create_dir_all(folder)
        .and_then(|()| Ok(tempfile::Builder::new().make_in(folder, make)?.persist(path)?))
        .with_context(|| format!("cannot write {}", path.display()))
}
