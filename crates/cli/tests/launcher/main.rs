//! `backstay run`, `install` and `cc`, as a user meets them.

mod check;
mod ending;
mod failures;
mod hosts;
mod library;
mod streams;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

const BACKSTAY: &str = env!("CARGO_BIN_EXE_backstay");

/// Stands in for ssh. Like a login, it clears the environment, changes the folder and prints a banner.
const SSH: &str = r#"#!/bin/sh
while [ "${1#-}" != "$1" ]; do shift; done
[ "$1" != down.invalid ] || { echo "ssh: no route to $1" >&2; exit 255; }
echo "Welcome to $1"; cd /
exec env -i PATH=/usr/bin:/bin XDG_CACHE_HOME="$XDG_CACHE_HOME" HOSTNAME="$1" sh -c "$2"
"#;

/// A folder to work in, whose `bin` is first on PATH.
struct Sandbox(tempfile::TempDir);

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Sandbox {
    fn new() -> Self {
        let sandbox = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        // A program that this process wrote might be busy, while a fork of another test still has it open.
        sandbox.write("ssh", SSH);
        sandbox.lines("install -D ssh bin/ssh");
        sandbox
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        std::fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// A shell, in which `backstay` is the one under test.
    fn shell(&self, script: &str) -> Command {
        let folders = [self.path("bin"), Path::new(BACKSTAY).parent().unwrap().into()];
        let inherited = std::env::var_os("PATH").unwrap();
        let path =
            std::env::join_paths(folders.into_iter().chain(std::env::split_paths(&inherited))).unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(&self.0).env("PATH", path).env_remove("SLURM_JOB_ID");
        command.env("BACKSTAY_RECORD_DIR", self.0.path());
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).stdin(Stdio::null());
        command
    }

    fn run(&self, script: &str) -> Ran {
        let output = self.shell(script).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            status: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// The lines that a successful `script` prints, sorted.
    #[track_caller]
    fn lines(&self, script: &str) -> Vec<String> {
        let ran = self.run(script);
        assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
        let mut lines: Vec<String> = ran.stdout.lines().map(String::from).collect();
        lines.sort();
        lines
    }

    #[track_caller]
    fn refuses(&self, script: &str, status: i32, complaint: &str) {
        let ran = self.run(script);
        assert!(ran.stderr.contains(complaint), "{script}: {}", ran.stderr);
        assert_eq!((ran.status, ran.stdout.as_str()), (status, ""), "{script}: {}", ran.stderr);
    }

    /// Starts a job in the background, and gives its lines of output as they come.
    fn start(&self, arguments: &str) -> (Child, impl FnMut() -> String + use<>) {
        let mut command = self.shell(&format!("exec backstay run {arguments}"));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::<ChildStdout>::new(child.stdout.take().unwrap()).lines();
        (child, move || lines.next().unwrap().unwrap())
    }
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came about");
        std::thread::sleep(Duration::from_millis(10));
    }
}
