//! Writes everything that follows from crates/capi/mpi.table.

mod fortran;
mod header;
mod rust;
mod support;
mod table;

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use table::{Form, Function};

/// Takes no options.
#[derive(clap::Args)]
pub struct Args {}

pub fn main(_: Args) -> Result<()> {
    for (path, text) in files()? {
        // An untouched file is not compiled again.
        if !is_current(path, &text) {
            fs::write(crate::root().join(path), text).with_context(|| format!("cannot write {path}"))?;
        }
    }
    Ok(())
}

/// Each generated file, with the text that it should have.
fn files() -> Result<Vec<(&'static str, String)>> {
    let capi = crate::root().join("crates/capi");
    let chapters = table::parse(&fs::read_to_string(capi.join("mpi.table"))?)?;
    let mut built = Built::default();
    built.search(&capi.join("src/mpi"), "mpi")?;
    for name in built.0.keys() {
        let mut functions = chapters.iter().flat_map(|chapter| &chapter.functions);
        ensure!(functions.any(|f| f.row.eq_ignore_ascii_case(name)), "{name} has no row in mpi.table");
    }
    Ok(vec![
        ("crates/capi/include/mpi.h", header::write(&chapters)),
        ("crates/capi/src/abi/generated.rs", rust::abi(&chapters)),
        ("crates/capi/src/entry/generated.rs", rust::entries(&chapters, &built)),
        ("crates/capi/include/mpif.h", fortran::header::write(&chapters)),
        ("crates/capi/include/mpi.f90", fortran::modules::write(&chapters, &built, false)),
        ("crates/capi/include/mpi_f08.f90", fortran::modules::write(&chapters, &built, true)),
        ("crates/capi/src/fortran/generated.rs", fortran::entries::write(&chapters, &built)),
        ("docs/support.md", support::write(&chapters, &built)),
    ])
}

fn is_current(path: &str, text: &str) -> bool {
    fs::read_to_string(crate::root().join(path)).is_ok_and(|found| found == text)
}

/// The module of each function that is built: one whose row's name, in lower case, a `pub fn` or `pub use` gives.
#[derive(Default)]
struct Built(HashMap<String, String>);

impl Built {
    fn search(&mut self, folder: &Path, module: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let module = match path.file_stem().and_then(|stem| stem.to_str()) {
                Some("mod") | None => module.to_owned(),
                Some(stem) => format!("{module}::{stem}"),
            };
            if path.is_dir() {
                self.search(&path, &module)?;
                continue;
            }
            for line in fs::read_to_string(&path)?.lines() {
                let defined = line.strip_prefix("pub fn ").and_then(|rest| rest.split(['(', '<']).next());
                let alias = || line.strip_prefix("pub use ")?.split_once(" as ")?.1.strip_suffix(';');
                if let Some(name) = defined.or_else(alias)
                    && (name.starts_with("mpi_") || name.starts_with("mpix_"))
                {
                    self.0.insert(name.to_owned(), module.clone());
                }
            }
        }
        Ok(())
    }

    /// The path of the Rust function behind `function`.
    fn path(&self, function: &Function) -> Option<String> {
        let name = function.row.to_lowercase();
        self.0.get(&name).map(|module| format!("{module}::{name}"))
    }

    fn has(&self, function: &Function) -> bool {
        function.form == Form::Cast || self.path(function).is_some()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn generated_files_are_current() {
        for (path, text) in super::files().unwrap() {
            assert!(super::is_current(path, &text), "{path} is stale: run `cargo xtask generate`");
        }
    }
}
