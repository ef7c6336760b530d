//! `mpif.h`, which must read alike in fixed and in free form.

use super::super::table::Chapter;

/// The markers, laid out as in MPICH's ABI, and the predefined callbacks. The modules have them too.
pub(super) fn shared(status_ignore: &str) -> String {
    let lines = [
        "LOGICAL MPI_SUBARRAYS_SUPPORTED, MPI_ASYNC_PROTECTS_NONBLOCKING",
        "PARAMETER (MPI_SUBARRAYS_SUPPORTED=.FALSE.)",
        "PARAMETER (MPI_ASYNC_PROTECTS_NONBLOCKING=.FALSE.)",
        "INTEGER MPI_BOTTOM, MPI_IN_PLACE, MPI_BUFFER_AUTOMATIC",
        "INTEGER MPI_UNWEIGHTED(1), MPI_WEIGHTS_EMPTY(1)",
        "INTEGER MPI_ERRCODES_IGNORE(1)",
        status_ignore,
        "COMMON /MPIFCMB5/ MPI_UNWEIGHTED",
        "COMMON /MPIFCMB9/ MPI_WEIGHTS_EMPTY",
        "COMMON /MPIFCMBA/ MPI_BUFFER_AUTOMATIC",
        "COMMON /MPIPRIV1/ MPI_BOTTOM, MPI_IN_PLACE, MPI_STATUS_IGNORE",
        "COMMON /MPIPRIV2/ MPI_STATUSES_IGNORE, MPI_ERRCODES_IGNORE",
    ];
    let callbacks = ["", "COMM_", "TYPE_", "WIN_"].map(|of| {
        format!(
            "      EXTERNAL MPI_{of}DUP_FN, MPI_{of}NULL_COPY_FN\n      EXTERNAL MPI_{of}NULL_DELETE_FN\n"
        )
    });
    lines.map(|line| format!("      {line}\n")).concat() + &callbacks.concat()
}

pub(super) const INTEGER_STATUSES: &str = "INTEGER MPI_STATUS_IGNORE(5), MPI_STATUSES_IGNORE(5,1)";

pub fn write(chapters: &[Chapter]) -> String {
    let mut text = "! Written by `cargo xtask generate` from mpi.table: do not edit.\n".to_owned();
    for (name, kind, value) in super::constants(chapters) {
        let kind = if kind == "Offset" { "INTEGER(KIND=8)" } else { "INTEGER" };
        text += &format!("      {kind} {name}\n      PARAMETER ({name}={value})\n");
    }
    text += &shared(INTEGER_STATUSES);
    for function in super::functions(chapters) {
        let Some(returns) = &function.returns else { continue };
        let (kind, name) = (
            if returns == "double" { "DOUBLE PRECISION" } else { "INTEGER(KIND=8)" },
            function.name.to_uppercase(),
        );
        text += &format!("      {kind} {name}, P{name}\n      EXTERNAL {name}, P{name}\n");
    }
    text
}
