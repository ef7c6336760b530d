//! Generated code, the RDMA lab, benchmarks and packages.

mod bench;
mod bindings;
mod generate;
mod package;

use std::path::Path;

use clap::Parser;

/// Tasks for people who work on backstay.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Regenerate the libibverbs bindings (needs the bindgen command)
    VerbsBindings,
    /// Write mpi.h, the entry points and the support matrix from crates/capi/mpi.table
    Generate(generate::Args),
    /// Time backstay beside four other MPIs, and write the figures in docs/speed.md (needs root)
    Bench(bench::Args),
    /// Build a tarball and a wheel
    Package(package::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::VerbsBindings => bindings::generate(root()),
        Task::Generate(args) => generate::main(args),
        Task::Bench(args) => bench::main(args),
        Task::Package(args) => package::main(args),
    }
}

/// The root of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}
