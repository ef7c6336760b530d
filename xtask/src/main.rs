//! Generated code, the RDMA lab, benchmarks and packages.

use std::path::Path;

use clap::Parser;

/// Tasks for people who work on backstay.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Print the root of the repository
    Root,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Root => Ok(println!("{}", root().display())),
    }
}

/// The root of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}
