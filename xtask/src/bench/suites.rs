//! What is measured.

/// A program that prints lines of "name size value", where less is better.
#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    /// A file in `bench/`.
    C(&'static str),
    Fortran(&'static str),
    /// mpi4py's own ping-pong.
    Python,
    /// Intel's prebuilt IMB-MPI1.
    Imb,
    /// An example of the library's.
    Rust(&'static str),
}

pub struct Suite {
    pub name: &'static str,
    pub title: &'static str,
    pub program: Program,
    /// What backstay runs, if that is not what the peers do.
    pub ours: Option<Program>,
    pub arguments: &'static str,
    pub ranks: usize,
    pub tcp: bool,
    /// Whether the time from launch to exit is a cell too.
    pub wall_time: bool,
}

const fn suite(name: &'static str, title: &'static str, program: Program) -> Suite {
    Suite { name, title, program, ours: None, arguments: "", ranks: 2, tcp: false, wall_time: false }
}

const CALLS: Program = Program::C("calls");
const LAUNCH: Program = Program::C("launch");

pub const SUITES: &[Suite] = &[
    suite("malloc", "malloc buffers, 2 ranks", CALLS),
    Suite { arguments: "odd", ..suite("odd", "malloc buffers of odd sizes, 2 ranks", CALLS) },
    Suite { arguments: "alloc_mem", ..suite("alloc-mem", "MPI_Alloc_mem buffers, 2 ranks", CALLS) },
    suite("imb", "IMB-MPI1, 2 ranks", Program::Imb),
    Suite { ranks: 6, ..suite("six", "malloc buffers, 6 ranks", CALLS) },
    Suite { ranks: 16, ..suite("sixteen", "malloc buffers, 16 ranks", CALLS) },
    Suite { tcp: true, ..suite("tcp", "malloc buffers, 2 ranks over TCP", CALLS) },
    suite("rates", "message rate and long queues", Program::C("rates")),
    suite("fortran", "the Fortran interface", Program::Fortran("calls")),
    Suite {
        ours: Some(Program::C("hccl")),
        arguments: "Allreduce",
        ..suite("hccl", "HcclAllReduce, against MPI_Allreduce", CALLS)
    },
    suite("python", "mpi4py's ping-pong", Program::Python),
    suite("threads", "MPI_THREAD_MULTIPLE", Program::C("threads")),
    suite("strided", "derived datatypes", Program::C("strided")),
    suite("windows", "one-sided calls", Program::C("windows")),
    suite("files", "interleaved file access", Program::C("files")),
    Suite {
        ours: Some(Program::Rust("timing")),
        arguments: "Sendrecv Allreduce",
        ..suite("rust", "the Rust interface", CALLS)
    },
    Suite {
        ranks: 64,
        wall_time: true,
        ..suite("launch", "launch to exit (ms) and memory (MiB), 64 ranks", LAUNCH)
    },
];
