//! `backstay explain` as people and scripts use it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const MAILED: &str = "> [4979] Abort: [] Got completion with error 12, vendor code=0x81, dest\n> rank=6150\n";

fn openib(rank: u32, from: &str, to: &str, status: u32) -> String {
    format!(
        "[[5691,1],{rank}][btl_openib_component.c:3294:handle_wc] from {from} to: {to} error polling LP CQ with status \
         SOME ERROR status number {status} for wr_id 1755c900 opcode 1 vendor error 0 qp_idx 0\n"
    )
}

struct Folder(TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Outcome {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    fn says(&self, parts: &[&str]) {
        parts.iter().for_each(|part| {
            assert!(
                self.out.contains(part) || self.err.contains(part),
                "no {part:?} in {}{}",
                self.out,
                self.err
            )
        });
    }
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, words: &str, input: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_backstay"));
        command.args(words.split(' ')).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn explain(&self, words: &str) -> Outcome {
        self.run(&format!("explain {words}"), "")
    }
}

#[test]
fn a_lone_timeout_names_both_ends_and_the_right_knob() {
    let outcome = Folder::with(&[]).run("explain -", MAILED);
    assert_eq!(outcome.status, 1);
    outcome.says(&[
        "rank 4979",
        "rank 6150 (low confidence)",
        "standard input:1:",
        "MV2_DEFAULT_TIME_OUT",
        "3 bits",
    ]);
    assert!(outcome.out.lines().count() <= 24);
}

#[test]
fn flushes_fold_and_one_process_behind_several_names_is_pointed_out() {
    let log = openib(49, "node27", "node28", 5)
        + &openib(49, "node26", "node28", 12)
        + &openib(49, "node24", "node28", 12);
    let folder = Folder::with(&[("job.log", &log)]);
    folder.explain("job.log").says(&[
        "1 request was flushed",
        "job.log:2:",
        "rank 49 appears under 3 host names",
        "PSM in place of verbs",
    ]);
    let report = folder.explain("--json job.log ./job.log").json();
    let verdict = &report["verdicts"][0];
    assert_eq!(
        json!([
            report["completion_errors"],
            verdict["cause"],
            verdict["status"],
            verdict["vendor_code"],
            verdict["suspect"]["names"]
        ]),
        json!([3, "link", 12, 0, ["node28"]])
    );
}

#[test]
fn a_host_list_places_ranks_only_when_it_says_how_many_each_host_had() {
    let folder = Folder::with(&[("job.log", MAILED), ("hosts", "\u{feff}a slots=6000\r\nb slots=6000\r\n")]);
    let suspect = |flags| {
        folder.explain(&format!("--json {flags} job.log")).json()["verdicts"][0]["suspect"]["names"].clone()
    };
    assert_eq!(suspect("--hosts n[0001-1000] --ppn 8"), json!(["rank 6150", "n0769"]));
    assert_eq!(suspect("--hostfile hosts"), json!(["rank 6150", "b"]));
    folder.explain("--hosts n[1-9] job.log").says(&["add --ppn or --ranks"]);
    folder.explain("--hosts n[1-99999][1-99999] --ppn 1 job.log").says(&["more than 1048576 hosts"]);
}

#[test]
fn the_exit_status_tells_failure_from_trouble() {
    let folder = Folder::with(&[
        ("failed", MAILED),
        ("well", "step 1\n"),
        ("odd", "rdma: work completion failed: 12\n"),
    ]);
    let statuses =
        ["well", "failed", "missing well", "missing failed", "odd"].map(|paths| folder.explain(paths).status);
    assert_eq!(statuses, [0, 1, 2, 3, 4]);
    folder.explain("well").says(&["no completion error"]);
    folder.explain("missing failed").says(&["missing: No such file", "rank 6150"]);
    folder.explain("odd").says(&["odd:1: rdma: work completion failed: 12"]);
}

#[test]
fn hosts_that_keep_being_suspected_are_ranked() {
    let [first, second, third] = ["bad", "other", "bad"].map(|peer| openib(1, "node1", peer, 12));
    let folder = Folder::with(&[
        ("slurm-1.out", &first),
        ("slurm-2.out", &second),
        ("old/slurm-3.out", ""),
        ("old/rank1.log", &third),
    ]);
    for paths in [".", "--each slurm-1.out slurm-2.out old"] {
        let ranking = folder.explain(&format!("--json {paths}")).json()["suspected_hosts"].clone();
        let jobs = |place: usize| {
            (ranking[place]["host"].as_str().unwrap(), ranking[place]["jobs"].as_array().unwrap().len())
        };
        assert_eq!([jobs(0), jobs(1)], [("bad", 2), ("other", 1)]);
    }
    folder.explain("--html - .").says(&["<td>bad</td><td>2</td>"]);
}

#[test]
fn log_text_stays_text() {
    let log =
        openib(1, "a", "b", 12).replace("qp_idx 0", "<script>alert(1)</script> \x1b]0;title\x07 \u{202e}");
    let folder = Folder::with(&[("logs/<b>\x1b[2J.log", &log)]);
    let outcome = folder.explain("--html logs/report.html logs");
    let page = std::fs::read_to_string(folder.0.path().join("logs/report.html")).unwrap();
    assert!(page.contains("alert(1)") && !page.contains("<script") && !page.contains("/<b>"));
    assert!(!(page + &outcome.out).contains(['\x1b', '\x07', '\u{202e}']));
    // The page that now lies among the logs quotes their error.
    assert_eq!(folder.explain("--json logs").json()["completion_errors"], 1);
}

#[test]
fn a_forgotten_page_name_does_not_destroy_a_log() {
    let folder = Folder::with(&[("a.log", MAILED), ("b.log", MAILED)]);
    assert_eq!(folder.explain("--html a.log b.log").status, 2);
    assert_eq!(std::fs::read_to_string(folder.0.path().join("a.log")).unwrap(), MAILED);
}

#[test]
fn a_code_is_looked_up_unless_a_file_has_its_name() {
    let folder = Folder::with(&[("13", MAILED)]);
    for code in ["12", "0x81", "IBV_WC_RETRY_EXC_ERR", "DAT_DTO_ERR_TRANSPORT"] {
        folder.explain(code).says(&["12 (retry exceeded)"]);
    }
    folder.explain("13").says(&["rank 6150"]);
    assert_eq!(folder.explain("0x32").status, 2);
}

#[test]
fn the_manual_and_completions_know_the_flags() {
    let folder = Folder::with(&[]);
    folder.run("manual explain", "").says(&[".TH backstay-explain 1", "html", "Exit status"]);
    folder.run("completions bash", "").says(&["--hostfile"]);
}
