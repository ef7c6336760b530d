//! The user's standing secret, for jobs that have no launcher to carry a key.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Key;
use super::key::random_bytes;
use crate::settings::{SHORTEST_SECRET, Settings};
use crate::{Class, Error, Result};

const LONGEST_FILE: u64 = 64 << 10;

pub(super) fn user_secret(settings: &Settings) -> Result<Key> {
    if let Some(secret) = &settings.key {
        return Ok(Key::NONE.derive(secret.reveal().as_bytes()));
    }
    let usual = || Some(std::env::home_dir()?.join(".config/backstay/key"));
    let Some(path) = settings.key_file.as_ref().map(PathBuf::from).or_else(usual) else {
        return Err(Error::new(Class::Setting, "there is no home folder for the key file: set BACKSTAY_KEY"));
    };
    read_or_create(&path).map_err(|error| {
        let message = format!(
            "cannot use the key file {path:?}: {error}; BACKSTAY_KEY or BACKSTAY_KEY_FILE overrides it"
        );
        Error::new(Class::Setting, message)
    })
}

fn read_or_create(path: &Path) -> io::Result<Key> {
    if !path.try_exists()? {
        create(path)?;
    }
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    } else if metadata.mode() & 0o077 != 0 {
        return Err(io::Error::other("other users have access to it (chmod 600)"));
    }
    let mut content = Vec::new();
    File::open(path)?.take(LONGEST_FILE).read_to_end(&mut content)?;
    let secret = without_byte_order_mark(&content).trim_ascii();
    if secret.len() < SHORTEST_SECRET {
        return Err(io::Error::other(format!("it holds fewer than {SHORTEST_SECRET} characters")));
    }
    Ok(Key::NONE.derive(secret))
}

/// The file appears whole or not at all, and of ranks that race to make it all use the winner's.
fn create(path: &Path) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    writeln!(draft, "{}", hex::encode(random_bytes()?))?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(&path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
        _ => Ok(()),
    }
}

pub(super) fn without_byte_order_mark(content: &[u8]) -> &[u8] {
    content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(content)
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;
    use crate::boot::tests::on_each;

    #[test]
    fn racing_ranks_make_one_private_file() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("config/key");
        let tags = on_each(vec![(); 6], |()| read_or_create(&path).unwrap().mac(b""));
        assert!(tags.iter().all(|tag| *tag == tags[0]));

        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
        assert!(read_or_create(&path).unwrap_err().to_string().contains("chmod 600"));
    }
}
