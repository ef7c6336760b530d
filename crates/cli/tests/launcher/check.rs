//! `backstay check` on one host.

use crate::Sandbox;

#[test]
fn a_healthy_machine_passes_with_a_full_table() {
    let lines = Sandbox::new().lines("backstay check -n 3");
    let is_time = |word: &&str| word.contains('.') && word.parse::<f64>().is_ok();
    let timed = |line: &&String| line.split_whitespace().filter(is_time).count() == 5;
    assert_eq!(lines.iter().filter(timed).count(), 4, "{lines:?}");
    assert!(lines.iter().any(|line| line.ends_with("values arrived right.")), "{lines:?}");
}

#[test]
fn a_broken_link_is_mended_unless_healing_is_off() {
    let sandbox = Sandbox::new();
    let mended = sandbox.run("backstay check -n 3 --inject link");
    assert!(
        mended.status == 0 && mended.stdout.contains("link was mended"),
        "{}{}",
        mended.stdout,
        mended.stderr
    );
    let broken = sandbox.run("BACKSTAY_HEAL=off backstay check -n 3 --inject link");
    assert!(broken.status == 1 && broken.stdout.contains("FAILED"), "{}{}", broken.stdout, broken.stderr);
}

#[test]
fn a_killed_rank_is_named() {
    let ran = Sandbox::new().run("backstay check -n 3 --inject kill");
    assert!(ran.status == 0 && ran.stderr.contains("job failed: rank 2"), "{}{}", ran.stdout, ran.stderr);
}
