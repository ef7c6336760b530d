//! Builds the C library and lists the files that the binary carries, since `cargo install` copies only the
//! binary.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const SONAME: &str = "libmpi.so.12";

/// What else the MPICH family calls its libraries. Each becomes an empty library that leads to ours, because
/// the loader knows a preloaded library by its soname alone.
const OTHER_SONAMES: [&str; 8] = [
    "libmpifort.so.12",
    "libmpicxx.so.12",
    "libmpich.so.12",
    "libmpichfort.so.12",
    "libmpichcxx.so.12",
    "libmpi.so.0",
    "libmpifort.so.0",
    "libmpicxx.so.0",
];

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let crates = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let mut files = Vec::new();
    if env::var_os("CLIPPY_ARGS").is_some() {
        println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    } else if cargo_only_checks() {
        // `cargo build` shares this run's result, so name a missing file to be run again.
        println!("cargo::rerun-if-changed={}", out.join("missing").display());
    } else {
        for input in ["backstay", "capi", "fault", "verbs"] {
            println!("cargo::rerun-if-changed={}", crates.join(input).display());
        }
        println!("cargo::rerun-if-changed={}", crates.join("../Cargo.toml").display());
        files.push((format!("lib/{SONAME}"), build_library(&crates, &out)?));
        for soname in OTHER_SONAMES {
            files.push((format!("lib/{soname}"), build_forwarder(soname, &files[0].1, &out)?));
        }
        list_files(&crates.join("capi/include"), "include", &mut files)?;
    }
    if files.is_empty() {
        println!("cargo::rustc-link-arg-bins=-Wl,--require-defined=backstay_lacks_its_c_library");
    }
    for name in ["TARGET", "PROFILE"] {
        println!("cargo::rustc-env=BUILD_{name}={}", env::var(name)?);
    }
    files.sort();
    let (mut digest, mut rows) = (DefaultHasher::new(), String::new());
    for (name, path) in &files {
        (name, fs::read(path)?).hash(&mut digest);
        rows += &format!("({name:?}, include_bytes!({path:?})),\n");
    }
    println!("cargo::rustc-env=BUILD_DIGEST={:016x}", digest.finish());
    Ok(fs::write(out.join("carried.rs"), format!("&[{rows}]"))?)
}

/// Whether Cargo is not going to link. It tells build scripts nothing of that, so look at its command line.
fn cargo_only_checks() -> bool {
    let words = fs::read_to_string(format!("/proc/{}/cmdline", std::os::unix::process::parent_id()));
    let words = words.unwrap_or_default();
    let subcommand = words.split('\0').skip(1).find(|word| !word.starts_with(['-', '+']));
    matches!(subcommand, Some("check" | "c" | "doc" | "d" | "fix"))
}

fn build_library(crates: &Path, out: &Path) -> Result<PathBuf> {
    // Cargo has locked its own folder. This one is beside it, and outlives changes of OUT_DIR.
    let folder = out.ancestors().nth(3).context("OUT_DIR is not in a target folder")?.join("c-library");
    let (target, profile) = (env::var("TARGET")?, env::var("PROFILE")?);
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .args(["rustc", "--lib", "--ignore-rust-version", "--target", &target])
        .current_dir(crates.join("capi"));
    cargo.env("CARGO_TARGET_DIR", &folder).env("CARGO_BUILD_BUILD_DIR", &folder);
    cargo.env("CARGO_PROFILE_RELEASE_LTO", "fat").env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1");
    cargo.args((profile == "release").then_some("--release"));
    // Only functions bind locally: a program's copy of a variable or common block has to win.
    cargo.arg("--").arg(format!("-Clink-arg=-Wl,-soname,{SONAME},-Bsymbolic-functions,-z,nodelete"));
    run(&mut cargo)?;
    let library = out.join(SONAME);
    fs::copy(folder.join(target).join(profile).join("libbackstay_capi.so"), &library)?;
    Ok(library)
}

fn build_forwarder(soname: &str, library: &Path, out: &Path) -> Result<PathBuf> {
    let path = out.join(soname);
    let mut linker = Command::new(env::var("RUSTC_LINKER").unwrap_or("cc".into()));
    linker.args(["-shared", "-nostdlib", "-s", "-o"]).arg(&path);
    linker.arg(format!("-Wl,-soname,{soname},--enable-new-dtags,-rpath,$ORIGIN,--no-as-needed"));
    run(linker.arg("-Wl,-z,noexecstack,-z,noseparate-code,-z,norelro").arg(library))?;
    Ok(path)
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.stdout(std::io::stderr()).status().with_context(|| format!("{command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

fn list_files(path: &Path, name: &str, files: &mut Vec<(String, PathBuf)>) -> Result<()> {
    if path.is_file() {
        files.push((name.into(), path.into()));
    } else if path.is_dir() {
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            list_files(&entry.path(), &format!("{name}/{}", entry.file_name().display()), files)?;
        }
    }
    Ok(())
}
