//! Telling from the environment what started this process.

use super::{Start, Threads, Venue, number, pmi, pmix};
use crate::Result;
use crate::boot::deadline::Deadline;
use crate::boot::job::check_rank;
use crate::boot::startup_error;
use crate::settings::{Settings, Variables};

const OURS: &str = "start it with `backstay run`";

/// Launchers that we cannot talk to: a variable that gives them away, the value that means one task, and the way out.
const FOREIGN: [(&str, &str, &str); 10] = [
    ("OMPI_COMM_WORLD_SIZE", "1", OURS),
    ("MV2_COMM_WORLD_SIZE", "1", OURS),
    ("MPIRUN_NPROCS", "1", OURS),
    ("JSM_NAMESPACE_SIZE", "1", OURS),
    ("FLUX_JOB_SIZE", "1", "start it with `flux run -o pmi=simple`"),
    ("SLURM_STEP_NUM_TASKS", "1", "start it with `srun --mpi=pmi2` or `srun --mpi=pmix`"),
    ("PMI_SIZE", "1", OURS),
    ("PALS_RANKID", "", OURS),
    ("ALPS_APP_PE", "", OURS),
    ("WORLD_SIZE", "1", "set RANK and MASTER_ADDR too, as torchrun does"),
];

#[derive(Debug, PartialEq)]
enum Way {
    Pmi,
    Pmix,
    Torchrun,
    Alone,
}

pub(in crate::boot) fn start(variables: &Variables, settings: &Settings) -> Result<Start> {
    match if settings.alone { Way::Alone } else { way(variables)? } {
        Way::Pmi => pmi::start(variables, Deadline::after(settings.startup_timeout)),
        Way::Pmix => pmix::start(),
        Way::Torchrun => torchrun(variables, settings),
        Way::Alone => Ok(Threads::starts(1).remove(0)),
    }
}

/// Launchers nest, as in `srun torchrun`, and each passes on the variables of those outside it. The innermost counts.
fn way(variables: &Variables) -> Result<Way> {
    let has = |name| variables.get(name).is_some();
    let like_torchrun = has("RANK") && has("WORLD_SIZE") && has("MASTER_ADDR");
    if number(variables, "PMI_FD").is_ok_and(pmi::is_socket) {
        return Ok(Way::Pmi);
    } else if like_torchrun && has("TORCHELASTIC_RUN_ID") {
        return Ok(Way::Torchrun);
    } else if has("PMI_PORT") {
        return Ok(Way::Pmi);
    } else if has("PMIX_RANK") {
        return Ok(Way::Pmix);
    } else if like_torchrun {
        return Ok(Way::Torchrun);
    }
    let foreign = FOREIGN.iter().find_map(|&(name, one, advice)| {
        let value = variables.get(name).filter(|value| *value != one)?.escape_debug();
        Some(format!("this is one of several tasks ({name}={value}), but its launcher offers neither PMI-1 nor PMIx: {advice}"))
    });
    let closed = variables.get("PMI_FD").filter(|_| foreign.is_some()).map(|fd| {
        format!(
            "PMI_FD={} is not an open socket: whatever started this program has closed it",
            fd.escape_debug()
        )
    });
    match closed.or(foreign) {
        Some(problem) => {
            Err(startup_error(format!("{problem}. To run it as a job of one rank, set BACKSTAY_ALONE=on")))
        }
        None => Ok(Way::Alone),
    }
}

fn torchrun(variables: &Variables, settings: &Settings) -> Result<Start> {
    let (rank, size) = (number(variables, "RANK")?, number(variables, "WORLD_SIZE")?);
    check_rank(rank, size)?;
    if size == 1 {
        return Ok(Threads::starts(1).remove(0));
    }
    let one_host = variables.get("LOCAL_WORLD_SIZE") == variables.get("WORLD_SIZE");
    let master =
        variables.get("MASTER_ADDR").filter(|_| !one_host).map(|host| host.trim_matches(['[', ']']).into());
    // The port is PyTorch's own, and serves only to tell jobs apart.
    let identity = format!("{:?}", ["MASTER_PORT", "TORCHELASTIC_RUN_ID"].map(|name| variables.get(name)));
    Venue { identity, hosts: master.into_iter().collect(), port: None }.start(rank, size, settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn way_with(assignments: &str) -> Result<Way> {
        way(&assignments.split_whitespace().filter_map(|assignment| assignment.split_once('=')).collect())
    }

    #[test]
    fn the_innermost_launcher_counts() {
        let torchrun = "RANK=1 WORLD_SIZE=8 MASTER_ADDR=a TORCHELASTIC_RUN_ID=x";
        assert_eq!(
            way_with(&format!("SLURM_STEP_NUM_TASKS=2 PMIX_RANK=0 {torchrun}")).unwrap(),
            Way::Torchrun
        );
        assert_eq!(way_with(&format!("PMI_FD=99999 PMI_SIZE=2 {torchrun}")).unwrap(), Way::Torchrun);
        assert_eq!(way_with("PMIX_RANK=0 OMPI_COMM_WORLD_SIZE=4 SLURM_STEP_NUM_TASKS=2").unwrap(), Way::Pmix);
    }

    #[test]
    fn a_batch_script_or_a_single_task_is_one_rank() {
        for assignments in ["", "SLURM_NTASKS=8 SLURM_PROCID=0", "SLURM_STEP_NUM_TASKS=1"] {
            assert_eq!(way_with(assignments).unwrap(), Way::Alone);
        }
    }

    #[test]
    fn several_tasks_never_run_as_separate_jobs() {
        for (assignments, advice) in [
            ("SLURM_STEP_NUM_TASKS=4", "srun --mpi=pmi2"),
            ("MV2_COMM_WORLD_SIZE=4", "backstay run"),
            ("PMI_FD=99999 PMI_SIZE=4", "not an open socket"),
            ("RANK=0 WORLD_SIZE=4", "MASTER_ADDR"),
        ] {
            assert!(way_with(assignments).unwrap_err().to_string().contains(advice), "{assignments}");
        }
    }
}
