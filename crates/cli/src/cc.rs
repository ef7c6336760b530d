//! `backstay cc`, and `mpicc`, `mpicxx` and `mpifort`: a compiler, with backstay's headers and library added.

use std::ffi::OsString;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail};

use crate::{install, modules};

#[derive(clap::Args)]
#[command(
    after_help = "-show prints the command and runs nothing; -showme:compile and -showme:link print only the added flags.\n\
                        -cc=COMPILER, or MPICH_CC, MPICH_CXX or MPICH_FC, chooses the compiler."
)]
pub struct Args {
    /// Which compiler to run [default: by the names of the source files]
    #[arg(long, value_enum)]
    language: Option<Language>,
    /// The compiler's arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    C,
    Cxx,
    Fortran,
}

impl Language {
    fn of_source(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "C" | "cc" | "cpp" | "cxx" | "c++" => Some(Self::Cxx),
            "f" | "F" | "for" | "f90" | "F90" | "f95" | "F95" | "f03" | "F03" | "f08" | "F08" => {
                Some(Self::Fortran)
            }
            _ => None,
        }
    }

    /// The variable that names the compiler, and the compiler without it. Never `CC`, which builds set to us.
    fn compiler(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("MPICH_CC", "cc"),
            Self::Cxx => ("MPICH_CXX", "c++"),
            Self::Fortran => ("MPICH_FC", "gfortran"),
        }
    }
}

pub fn main(args: Args) -> Result<ExitCode> {
    let by_sources = || args.arguments.iter().find_map(|word| Language::of_source(word.as_ref()));
    let language = args.language.or_else(by_sources).unwrap_or(Language::C);
    let (variable, default) = language.compiler();
    let mut compiler = std::env::var(variable).ok().filter(|name| !name.is_empty()).unwrap_or(default.into());
    let (mut show, mut arguments) = (None, Vec::new());
    for word in args.arguments {
        let text = word.to_string_lossy().into_owned();
        match text.trim_start_matches('-').split_once('=') {
            Some(("cc" | "cxx" | "fc" | "f77" | "f90", name)) if text.starts_with('-') => {
                compiler = name.into()
            }
            _ if is_query(&text) => show = Some(text.trim_start_matches('-').replace('_', "-")),
            _ => arguments.push(word),
        }
    }
    let compiler = shlex::split(&compiler).filter(|words| !words.is_empty());
    let compiler = compiler.with_context(|| format!("{variable} or -cc does not hold a command"))?;

    let prefix = install::prefix()?;
    let flag =
        |flag: &str, folder: &str| OsString::from_iter([flag.as_ref(), prefix.join(folder).as_os_str()]);
    let mut compile = vec![flag("-I", "include")];
    if language == Language::Fortran {
        match modules::folder(&compiler) {
            Ok(folder) => compile.push(OsString::from_iter(["-I".as_ref(), folder.as_os_str()])),
            Err(error) => {
                eprintln!("backstay: only mpif.h will work, as the modules did not build: {error:#}")
            }
        }
    }
    let link =
        vec![flag("-L", "lib"), flag("-Wl,-rpath,", "lib"), "-Wl,--enable-new-dtags".into(), "-lmpi".into()];
    let stops_early =
        |word: &OsString| ["-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"].iter().any(|flag| word == flag);
    // With no file, as in `mpicc -v`, our library would be taken for something to link.
    let has_input = arguments.iter().any(|word| word == "-" || !word.as_bytes().starts_with(b"-"));
    let links = match show.as_deref() {
        Some("compile-info") => false,
        shown => (has_input || shown.is_some()) && !arguments.iter().any(stops_early),
    };
    let words: Vec<OsString> = match show.as_deref() {
        Some("showme:compile") => compile,
        Some("showme:link") => link,
        Some("showme:version") => vec!["backstay".into(), env!("CARGO_PKG_VERSION").into()],
        Some("showme:incdirs") => vec![flag("", "include")],
        Some("showme:libdirs") => vec![flag("", "lib")],
        Some("showme:libs") => vec!["mpi".into()],
        Some(other) if other.starts_with("showme:") => bail!("-{other} is not known"),
        // Our folders come first, so that no other MPI's mpi.h or libmpi is found.
        _ => {
            let (search, libraries) = if links { link.split_at(1) } else { (&[][..], &[][..]) };
            let compiler = compiler.into_iter().map(OsString::from);
            compiler
                .chain(compile)
                .chain(search.to_vec())
                .chain(arguments)
                .chain(libraries.to_vec())
                .collect()
        }
    };
    if show.is_some() {
        let line = words.iter().map(|word| for_shell(word.as_bytes())).collect::<Vec<_>>().join(&b' ');
        std::io::stdout().write_all(&[&line[..], b"\n"].concat())?;
        return Ok(ExitCode::SUCCESS);
    }
    let error = Command::new(&words[0]).args(&words[1..]).exec();
    bail!("cannot run the compiler {}: {error}; set {variable} to choose another", words[0].display())
}

/// The questions that build systems ask of MPICH's and Open MPI's wrappers.
fn is_query(word: &str) -> bool {
    let name = word.trim_start_matches('-');
    let known = ["show", "showme", "compile-info", "compile_info", "link-info", "link_info"].contains(&name);
    word.starts_with('-') && (known || name.starts_with("showme:"))
}

/// Quotes as CMake's FindMPI can read: double quotes, after the flag's own letters.
fn for_shell(word: &[u8]) -> Vec<u8> {
    if !word.is_empty()
        && word.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_+=,./:@%".contains(byte))
    {
        return word.to_vec();
    }
    let flag =
        [&b"-I"[..], b"-L", b"-Wl,"].into_iter().find(|flag| word.starts_with(flag)).unwrap_or_default();
    let escape = |byte: &u8| b"\"$`\\".contains(byte).then_some(b'\\').into_iter().chain([*byte]);
    [flag, b"\"", &word[flag.len()..].iter().flat_map(escape).collect::<Vec<u8>>(), b"\""].concat()
}
