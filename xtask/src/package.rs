//! `cargo xtask package`: a tarball and a wheel of what `backstay install` lays out.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const DOCUMENTS: [&str; 3] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT"];

#[derive(clap::Args)]
pub struct Args {
    /// Pack this binary, and build nothing
    #[arg(long)]
    binary: Option<PathBuf>,
    /// Where to put the packages [default: target/dist]
    #[arg(long)]
    output: Option<PathBuf>,
}

pub fn main(args: Args) -> Result<()> {
    let root = crate::root();
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), |folder| root.join(folder));
    if args.binary.is_none() {
        printed_by(Command::new(env!("CARGO")).args(["build", "--release"]).current_dir(root))?;
    }
    let binary = args.binary.unwrap_or(target.join("release/backstay"));
    let output = args.output.unwrap_or(target.join("dist"));
    fs::create_dir_all(&output)?;

    let (stage, arch) = (tempfile::tempdir()?, std::env::consts::ARCH);
    let name = format!("backstay-{VERSION}-{arch}-linux");
    let prefix = stage.path().join(&name);
    printed_by(Command::new(binary).args(["install", "--prefix"]).arg(&prefix))?;
    let documents = prefix.join("share/doc/backstay");
    fs::create_dir_all(&documents)?;
    printed_by(Command::new("cp").arg("-r").args(DOCUMENTS).arg("docs").arg(documents).current_dir(root))?;

    let tarball = output.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    tar.args(["--owner=0", "--group=0", "--mode=a+rX", "--sort=name", "-czf"]).arg(&tarball);
    printed_by(tar.arg("-C").arg(stage.path()).arg(&name))?;

    // The tag keeps pip from installing it where the C library is older than the one it was built with.
    let glibc = printed_by(Command::new("getconf").arg("GNU_LIBC_VERSION"))?;
    let tag =
        format!("py3-none-manylinux_{}_{arch}", glibc.trim().trim_start_matches("glibc ").replace('.', "_"));
    let wheel = output.join(format!("backstay-{VERSION}-{tag}.whl"));
    write_wheel(&prefix, &tag, &wheel)?;
    println!("{}\n{}", tarball.display(), wheel.display());
    Ok(())
}

fn write_wheel(prefix: &Path, tag: &str, path: &Path) -> Result<()> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(prefix).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            let name = entry.path().strip_prefix(prefix)?.to_str().context("a name is not UTF-8")?;
            let place =
                name.strip_prefix("bin/").map_or(format!("data/{name}"), |name| format!("scripts/{name}"));
            files.push((format!("backstay-{VERSION}.data/{place}"), without_link(entry.path(), name)?));
        }
    }
    let info = format!("backstay-{VERSION}.dist-info");
    let metadata = format!(
        "Metadata-Version: 2.4\nName: backstay\nVersion: {VERSION}\n\
         Summary: An MPI that mends broken links and names what failed\n\
         License-Expression: {}\nProvides-Extra: mpi4py\nRequires-Dist: mpi4py>=4.1; extra == \"mpi4py\"\n",
        env!("CARGO_PKG_LICENSE")
    );
    let format = format!("Wheel-Version: 1.0\nGenerator: xtask\nRoot-Is-Purelib: false\nTag: {tag}\n");
    files.extend([(format!("{info}/METADATA"), metadata.into()), (format!("{info}/WHEEL"), format.into())]);
    let row = |(name, bytes): &(String, Vec<u8>)| {
        format!("{name},sha256={},{}\n", BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(bytes)), bytes.len())
    };
    let record = files.iter().map(row).collect::<String>() + &format!("{info}/RECORD,,\n");
    files.push((format!("{info}/RECORD"), record.into()));

    let mut zip = zip::ZipWriter::new(File::create(path)?);
    for (name, bytes) in files {
        let runs = name.contains("/scripts/") || bytes.starts_with(b"\x7fELF");
        zip.start_file(
            name,
            SimpleFileOptions::default().unix_permissions(if runs { 0o755 } else { 0o644 }),
        )?;
        zip.write_all(&bytes)?;
    }
    zip.finish()?;
    Ok(())
}

/// A wheel holds no symbolic link. A command becomes a script, a name that only linkers use becomes a linker
/// script, and a name that programs may load becomes a copy.
fn without_link(path: &Path, name: &str) -> Result<Vec<u8>> {
    Ok(match fs::read_link(path) {
        Ok(target) if name.starts_with("bin/") => format!(
            "#!/usr/bin/env bash\nexec -a \"$0\" \"$(dirname \"$(readlink -f \"$0\")\")/{}\" \"$@\"\n",
            target.display()
        )
        .into(),
        Ok(target) if name.starts_with("lib/libmpi") => format!("INPUT({})\n", target.display()).into(),
        _ => fs::read(path)?,
    })
}

fn printed_by(command: &mut Command) -> Result<String> {
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
