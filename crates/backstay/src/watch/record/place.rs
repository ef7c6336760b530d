//! Where a host's record goes. The job runs without a file if no disk gives it one promptly.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rustix::fs::{FallocateFlags, fallocate, statfs};
use rustix::process::{Resource, geteuid, getrlimit};

const PATIENCE: Duration = Duration::from_secs(2);

/// Local file systems that overwrite in place. On the others a write through a mapping can wait for a server,
/// or meet a full disk although the space was reserved, and either would harm the job.
const SAFE_TO_MAP: [libc::__fsword_t; 4] =
    [libc::TMPFS_MAGIC, libc::EXT4_SUPER_MAGIC, libc::XFS_SUPER_MAGIC, libc::OVERLAYFS_SUPER_MAGIC];

/// Makes `folder/name`, of `bytes`, in the first of `parents` that takes it.
pub(super) fn create(parents: Vec<PathBuf>, folder: String, name: String, bytes: u64) -> Option<OwnedFd> {
    let (sender, receiver) = mpsc::sync_channel(0);
    let make = move || {
        for folder in parents.iter().map(|parent| parent.join(&folder)) {
            let path = folder.join(&name);
            match create_in(&folder, &path, bytes).map(|file| sender.send(file)) {
                Ok(Ok(())) => return,
                Ok(Err(_too_late)) => return remove(&path),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(_) => remove(&path),
            }
        }
    };
    thread::Builder::new().spawn(make).ok()?;
    receiver.recv_timeout(PATIENCE).ok().map(OwnedFd::from)
}

fn create_in(folder: &Path, path: &Path, bytes: u64) -> io::Result<File> {
    let fits = getrlimit(Resource::Fsize).current.is_none_or(|limit| limit >= bytes);
    if !fits || !SAFE_TO_MAP.contains(&statfs(folder.parent().unwrap_or(folder))?.f_type) {
        return Err(io::ErrorKind::Unsupported.into());
    }
    // Hosts that share a disk share the folder.
    DirBuilder::new().mode(0o700).recursive(true).create(folder)?;
    if fs::symlink_metadata(folder)?.uid() != geteuid().as_raw() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let file = File::options().read(true).write(true).create_new(true).mode(0o600).open(path)?;
    fallocate(&file, FallocateFlags::empty(), 0, bytes)?;
    Ok(file)
}

/// Removes a host's file, and the job's folder if it was the last. A failure leaves only litter.
pub fn remove(path: &Path) {
    fs::remove_file(path).ok();
    path.parent().map(fs::remove_dir);
}
