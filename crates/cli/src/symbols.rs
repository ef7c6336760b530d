//! Turns a crash's addresses into functions and lines. It is done here so that the library stays small.

use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use addr2line::{Loader, demangle_auto};
use elf::ElfStream;
use elf::endian::AnyEndian;

/// As many as fit on a screen.
const SHOWN: usize = 16;

/// Rewrites the frames that the library recorded at `crashed`, as far as their files allow.
pub fn resolve(frames: &[String], crashed: SystemTime) -> Vec<String> {
    let mut files: Vec<(&str, Option<(Loader, u64)>)> = Vec::new();
    let mut lines = Vec::new();
    for frame in frames.iter().take(SHOWN) {
        let found = split(frame).and_then(|(file, offset)| {
            if files.iter().all(|(known, _)| *known != file) {
                files.push((file, load(file, crashed)));
            }
            let (loader, base) = files.iter().find(|(known, _)| *known == file)?.1.as_ref()?;
            describe(loader, base.checked_add(offset)?, file, offset)
        });
        lines.extend(found.unwrap_or_else(|| vec![frame.clone()]));
        // What called `main` is the same in every program.
        if lines.last().is_some_and(|line| line.starts_with("main ")) {
            break;
        }
    }
    lines
}

fn split(frame: &str) -> Option<(&str, u64)> {
    let (file, offset) = frame.strip_suffix(')')?.split_once('(')?.1.rsplit_once("+0x")?;
    Some((file, u64::from_str_radix(offset, 16).ok()?))
}

/// The file's tables, and the address that it was linked to start at.
fn load(file: &str, crashed: SystemTime) -> Option<(Loader, u64)> {
    // A file that was rebuilt since would give wrong lines.
    fs::metadata(file)
        .ok()
        .filter(|about| about.is_file() && about.modified().is_ok_and(|at| at <= crashed))?;
    let elf = ElfStream::<AnyEndian, _>::open_stream(File::open(file).ok()?).ok()?;
    let first = elf.segments().iter().find(|segment| segment.p_type == elf::abi::PT_LOAD)?;
    Some((Loader::new(file).ok()?, first.p_vaddr.checked_sub(first.p_offset)?))
}

/// One line for each function that was inlined at `address`, innermost first.
fn describe(loader: &Loader, address: u64, file: &str, offset: u64) -> Option<Vec<String>> {
    let short = |path: &str| Path::new(path).file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (mut frames, mut lines) = (loader.find_frames(address).ok()?, Vec::new());
    while let Ok(Some(frame)) = frames.next() {
        let name = frame.function.as_ref().and_then(|function| function.demangle().ok());
        let place = frame.location.and_then(|place| Some(format!("{}:{}", short(place.file?), place.line?)));
        lines.extend(name.zip(place).map(|(name, place)| format!("{name}   {place}")));
    }
    if lines.is_empty() {
        let name = demangle_auto(loader.find_symbol(address)?.into(), None);
        lines.push(format!("{name}   ({}+{offset:#x})", short(file)));
    }
    Some(lines)
}
