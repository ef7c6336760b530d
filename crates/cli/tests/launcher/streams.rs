//! Output, input and PMI.

use std::io::{Read, Write};

use crate::Sandbox;

#[test]
fn lines_written_in_pieces_stay_whole() {
    let pieces = "for i in $(seq 200); do printf $PMI_RANK; printf %03000d 0; echo $PMI_RANK; done";
    let lines = Sandbox::new().lines(&format!("backstay run -n 4 --hosts a,b sh -c '{pieces}'"));
    let whole = |rank| std::iter::repeat_n(format!("{rank}{}{rank}", "0".repeat(3000)), 200);
    assert!(lines.into_iter().eq((0..4).flat_map(whole)));
}

#[test]
fn labels_and_last_lines_keep_ranks_and_streams_apart() {
    let sandbox = Sandbox::new();
    let job = "backstay run -n 2 -l sh -c 'printf \"a\\nb\"; echo c >&2'";
    assert_eq!(sandbox.lines(job), ["[0] a", "[0] b", "[1] a", "[1] b"]);
    assert_eq!(sandbox.lines(&format!("{job} 2>&1 >/dev/null")), ["[0] c", "[1] c"]);
}

#[test]
fn binary_input_and_output_pass_unchanged() {
    let sandbox = Sandbox::new();
    sandbox.lines("head -c 1500000 /dev/urandom >in; head -c 1500000 /dev/zero >>in");
    sandbox.lines("backstay run -n 3 --hosts a,b --stdin 2 cat <in | cmp - in");
    assert_eq!(sandbox.lines("echo x | backstay run -n 2 -l cat"), ["[0] x"]);
}

#[test]
fn a_prompt_shows_before_its_answer() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.shell("backstay run sh -c 'printf size:; read n; echo $n'");
    let piped = std::process::Stdio::piped;
    let mut job = command.stdin(piped()).stdout(piped()).spawn().unwrap();
    let mut prompt = [0; 5];
    job.stdout.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    job.stdin.as_mut().unwrap().write_all(b"7\n").unwrap();
    assert_eq!((&prompt, job.wait_with_output().unwrap().stdout), (b"size:", b"7\n".to_vec()));
}

#[test]
fn output_that_cannot_be_written_is_no_success() {
    let sandbox = Sandbox::new();
    sandbox.refuses("backstay run echo lost >/dev/full", 1, "output is being lost");
    assert_eq!(sandbox.lines("(backstay run -n 2 yes; echo $? >status) | head -1; cat status"), ["141", "y"]);
}

#[test]
fn pmi_carries_values_between_hosts() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "client",
        r#"ask() { echo "cmd=$1" >&$PMI_FD; read -r -u $PMI_FD reply; }
        ask "init pmi_version=1 pmi_subversion=1"
        for round in 1 2; do
          ask "put kvsname=k key=$round-$PMI_RANK value=v=$PMI_RANK"; ask barrier_in
          ask "get kvsname=k key=$round-$(((PMI_RANK + 1) % 3))"; got+=" ${reply#*value=}"
        done
        ask "get kvsname=k key=PMI_process_mapping"; got+=" ${reply#*value=}"
        ask get_appnum; got+=" ${reply#* }"
        ask "get kvsname=k key=absent"; [[ $reply = *rc=-1* ]] && echo $PMI_RANK$got; ask finalize"#,
    );
    let mapping = "(vector,(0,1,2),(1,1,1))";
    assert_eq!(
        sandbox.lines("backstay run --hosts a,b -n 1 bash client : -n 2 bash client"),
        [(0, 1, 0), (1, 2, 1), (2, 0, 1)]
            .map(|(rank, next, app)| format!("{rank} v={next} v={next} {mapping} appnum={app} rc=0"))
    );
}
