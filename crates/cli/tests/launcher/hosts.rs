//! Where ranks run, and with what.

use crate::Sandbox;

#[test]
fn ranks_go_where_the_flags_say() {
    let sandbox = Sandbox::new();
    sandbox.write("hosts", "a slots=2\nb:1\n");
    sandbox.write("where", "echo $PMI_RANK$HOSTNAME");
    for (flags, places) in [
        ("-np 3 -hosts a,b", "0a 1a 2b"),
        ("-hostfile hosts", "0a 1a 2b"),
        ("-f hosts -ppn 1 -n 3", "0a 1b 2a"),
        ("--host a,b --map-by ppr:2:node --oversubscribe", "0a 1a 2b 3b"),
        ("-machinefile hosts --map-by node", "0a 1b 2a"),
        ("-n 1 -host a sh where : -n 2 -host b", "0a 1b 2b"),
    ] {
        assert_eq!(sandbox.lines(&format!("backstay run {flags} sh where")).join(" "), places, "{flags}");
    }
}

#[test]
fn arguments_environment_and_folder_reach_other_hosts_as_typed() {
    let sandbox = Sandbox::new();
    sandbox.write("show", r#"printf '<%s>' "$@" "$KEPT" "$ALL" "$ONE" "${PWD##*/}"; echo"#);
    let lines = sandbox.lines(
        r#"KEPT='$x; "y"' backstay run -hosts a -genv ALL 'b c' -env ONE 1 -wdir bin \
           sh ../show '' 'two words' '*' '$(id)' "'" : -3 : -n 1 sh ../show -np"#,
    );
    assert_eq!(
        lines,
        [r#"<-np><$x; "y"><b c><><bin>"#, r#"<><two words><*><$(id)><'><:><-3><$x; "y"><b c><1><bin>"#]
    );
}

#[test]
fn an_interface_becomes_a_setting() {
    assert_eq!(Sandbox::new().lines("backstay run -iface ib0 printenv BACKSTAY_INTERFACES"), ["=ib0"]);
}

#[test]
fn what_cannot_start_is_named_before_any_rank_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("hosts", "a\nb:x\n");
    sandbox.refuses(
        "backstay run -n 1 echo ran : -n 1 nonesuch",
        127,
        "cannot run nonesuch: no such program",
    );
    sandbox.write("script", "#!/bin/sh\r\necho ran\r\n");
    sandbox.refuses("cp script copy; chmod +x copy; backstay run copy", 1, "carriage return");
    sandbox.refuses("backstay run ./hosts", 1, "./hosts: it is not executable");
    sandbox.refuses(
        "backstay run --hosts localhost,down.invalid echo ran",
        1,
        "cannot start on down.invalid",
    );
    sandbox.refuses("backstay run -f hosts echo ran", 2, "hosts, line 2");
    sandbox.refuses("backstay run -wdir gone echo ran", 1, "no working directory");
    sandbox.refuses("backstay run -n 0 echo ran", 2, "not a count from 1");
    sandbox.refuses("backstay run -hostfil hosts echo ran", 2, "--hostfile");
    sandbox.refuses("backstay run --report gone/report echo ran", 2, "cannot write the report");
    sandbox.refuses("backstay run -x BACKSTAY_HEEL=off echo ran", 2, "did you mean BACKSTAY_HEAL");
    sandbox.refuses("ulimit -n 100; backstay run -n 50 echo ran", 1, "ulimit -Hn");
}

#[test]
fn ranks_that_fit_get_processors_of_their_own() {
    let sandbox = Sandbox::new();
    let show = "grep Cpus_allowed_list /proc/self/status";
    let processors = rustix::thread::sched_getaffinity(None).unwrap().count() as usize;
    let mut masks = sandbox.lines(&format!("backstay run -n {processors} {show}"));
    masks.dedup();
    assert_eq!(masks.len(), processors);
    let reported = sandbox.lines(&format!("backstay run -n {processors} --report-bindings true 2>&1"));
    let last_word = |line: &String| line.split_whitespace().last().map(String::from);
    assert!(masks.iter().all(|mask| reported.iter().any(|line| last_word(line) == last_word(mask))));
    let all = sandbox.lines(show).remove(0);
    assert_eq!(sandbox.lines(&format!("backstay run -n 2 -bind-to none {show}")), [all.as_str(); 2]);
    let crowded = sandbox.lines(&format!("backstay run -n {} {show}", processors + 1));
    assert_eq!(crowded, vec![all; processors + 1]);
}
