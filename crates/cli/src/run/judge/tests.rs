use super::*;

const TIMEOUT: Duration = Duration::from_secs(30);

/// Three ranks that have initialised, each on a host of its own.
struct Court {
    judge: Judge,
    now: Instant,
}

impl Court {
    fn new() -> Self {
        let judge = Judge::new(["a", "b", "c"].into_iter().enumerate(), &Settings::default());
        let mut court = Self { judge, now: Instant::now() };
        (0..3).for_each(|rank| court.event(rank, Event::Initialised));
        court
    }

    fn event(&mut self, rank: usize, event: Event) {
        self.judge.handle_rank(rank, event, self.now);
    }

    fn end(&mut self, rank: usize, ending: Ending) {
        self.event(rank, Event::Ended { ending, clean_up: false });
    }

    fn finalize(&mut self, rank: usize) {
        self.event(rank, Event::Finalised);
        self.end(rank, Ending::Code(0));
    }

    fn hear(&mut self, host: usize, message: ToJudge) {
        self.judge.handle_testimony(host, Testimony::Heard(message), self.now);
    }

    fn report(&mut self, host: usize, rank: usize, cause: Cause) {
        let (scope, verdict) =
            (Scope::Ranks([rank].into_iter().collect()), Verdict::new(cause, "as a rank saw it"));
        self.hear(host, ToJudge::Failed(Failure { scope, verdict }));
    }

    fn orders_after(&mut self, time: Duration) -> Vec<Order> {
        self.now += time;
        std::iter::from_fn(|| self.judge.poll(self.now))
            .filter(|order| !matches!(order, Order::Tell(_)))
            .collect()
    }

    fn finish(self) -> Outcome {
        self.judge.finish(self.now)
    }
}

#[test]
fn the_exit_status_of_a_death_is_waited_for_but_not_for_ever() {
    for has_status in [true, false] {
        let mut court = Court::new();
        court.report(0, 1, Cause::ProcessDied);
        court.hear(0, ToJudge::Over(1));
        assert_eq!(court.orders_after(Duration::ZERO), []);
        if has_status {
            court.end(1, Ending::Signal(9));
        }
        assert_eq!(
            court.orders_after(if has_status { Duration::ZERO } else { STATUS_GRACE }),
            [Order::EndJob]
        );
        let Outcome { status, report, .. } = court.finish();
        assert_eq!((status, report.verdicts.len()), (if has_status { 137 } else { 1 }, 1));
    }
}

#[test]
fn what_follows_a_death_does_not_overtake_it() {
    let mut court = Court::new();
    court.report(0, 1, Cause::ProcessDied);
    court.hear(
        0,
        ToJudge::Failed(Failure { scope: Scope::Job, verdict: Verdict::new(Cause::Abort, "gave up") }),
    );
    assert_eq!(court.orders_after(Duration::ZERO), []);
    court.end(1, Ending::Signal(9));
    assert_eq!(court.finish().report.verdicts[0].cause, Cause::ProcessDied);
}

#[test]
fn a_job_exits_well_after_a_death_only_if_a_survivor_dealt_with_it() {
    for (before, after, status) in [(false, false, 137), (false, true, 0), (true, false, 0)] {
        let mut court = Court::new();
        court.hear(0, ToJudge::ErrorsReturned(0));
        court.report(0, 1, Cause::ProcessDied);
        before.then(|| court.hear(0, ToJudge::Recovering(0)));
        court.end(1, Ending::Signal(9));
        assert!(matches!(&court.orders_after(TIMEOUT)[..], [Order::Say(text)] if text.contains("SIGKILL")));
        after.then(|| court.hear(0, ToJudge::Recovering(0)));
        [0, 2].into_iter().for_each(|rank| court.finalize(rank));
        assert_eq!(court.finish().status, status);
    }
}

#[test]
fn a_host_that_the_majority_put_out_is_not_listened_to() {
    let mut court = Court::new();
    court.hear(0, ToJudge::ErrorsReturned(0));
    court.report(0, 2, Cause::Unresponsive);
    court.report(1, 2, Cause::Unresponsive);
    court.hear(2, ToJudge::Over(1));
    court.end(2, Ending::Code(1));
    assert!(matches!(court.orders_after(TIMEOUT)[..], [Order::Kill(2), Order::Say(_)]));
}

#[test]
fn a_stopped_rank_is_a_failure_only_once_others_have_finalized() {
    let mut court = Court::new();
    (0..3).for_each(|rank| court.event(rank, Event::Stopped { signal: 19 }));
    assert_eq!(court.orders_after(10 * TIMEOUT), []);
    (0..3).for_each(|rank| court.event(rank, Event::Continued));
    court.event(1, Event::Stopped { signal: 19 });
    court.finalize(0);
    assert_eq!(court.orders_after(TIMEOUT), []);
    assert_eq!(court.orders_after(SECOND_LOOK), [Order::Kill(1), Order::EndJob]);
    assert_eq!(court.finish().report.verdicts[0].cause, Cause::Unresponsive);
}

#[test]
fn a_signal_that_the_program_caught_excuses_no_later_failure() {
    for (scope, cause) in
        [(Scope::Job, Cause::Abort), (Scope::Context(9), Cause::Mismatch), (Scope::Waits, Cause::Deadlock)]
    {
        let mut court = Court::new();
        court.judge.handle_interrupt(libc::SIGTERM);
        court.hear(0, ToJudge::Failed(Failure { scope, verdict: Verdict::new(cause, "later") }));
        assert_eq!(court.orders_after(Duration::ZERO), [Order::EndJob]);
        let Outcome { status, last_word, .. } = court.finish();
        assert!(status == 1 && last_word.unwrap().contains("later"));
    }
}

#[test]
fn a_signal_excuses_the_endings_that_it_causes_but_no_crash() {
    for (ending, status, verdicts) in [
        (Ending::Signal(libc::SIGTERM), 143, 0),
        (Ending::Code(0), 0, 0),
        (Ending::Signal(libc::SIGSEGV), 139, 1),
    ] {
        let mut court = Court::new();
        court.judge.handle_interrupt(libc::SIGTERM);
        court.report(0, 1, Cause::ProcessDied);
        court.hear(0, ToJudge::Over(1));
        court.end(1, ending);
        assert_eq!(court.orders_after(STATUS_GRACE), [Order::EndJob]);
        let outcome = court.finish();
        assert_eq!((outcome.status, outcome.report.verdicts.len()), (status, verdicts));
    }
}

#[test]
fn there_is_no_recovery_from_a_deadlock() {
    let mut court = Court::new();
    court.hear(0, ToJudge::ErrorsReturned(0));
    let verdict = Verdict::new(Cause::Deadlock, "stuck");
    court.hear(0, ToJudge::Failed(Failure { scope: Scope::Waits, verdict }));
    court.hear(0, ToJudge::Recovering(0));
    (0..3).for_each(|rank| court.finalize(rank));
    assert_eq!(court.finish().status, 1);
}
