use std::thread;
use std::time::Duration;

use super::*;
use crate::Result;
use crate::settings::{Settings, Variables};

pub(super) fn on_each<J: Send, T: Send>(jobs: Vec<J>, work: impl Fn(J) -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let threads: Vec<_> = jobs.into_iter().map(|job| scope.spawn(|| work(job))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Swaps cards of many lengths, the empty one and one too long for a PMI value among them.
pub(super) fn assert_cards_go_round(job: &Job) {
    for round in 0..2 {
        let card = |rank: usize| vec![rank as u8 + round; rank * 411];
        let cards = job.exchange(&card(job.rank)).unwrap();
        assert!((0..job.size).all(|rank| cards.of(rank) == card(rank)));
    }
}

#[test]
fn the_roster_groups_ranks_by_host() {
    let jobs = Job::in_threads(&[7, 3, 7, 7, 3], Settings::default());
    let roster = &jobs[4].roster;
    assert_eq!((roster.hosts(), roster.host_of(4), roster.local_index(3)), (2, 1, 2));
    assert_eq!((roster.ranks_on(0), roster.ranks_on(1)), (&[0, 2, 3][..], &[1, 4][..]));
    assert_eq!((roster.host_name(1), roster.pid(2)), ("host3", std::process::id()));
    assert!(jobs[0].listen().unwrap().0.local_addr().unwrap().ip().is_loopback());
}

#[test]
fn cards_reach_every_rank_and_a_share_its_host() {
    for hosts in [&[0][..], &[0, 0, 0, 0], &[0, 1, 0, 1, 2]] {
        let makers = on_each(Job::in_threads(hosts, Settings::default()), |job| {
            assert_cards_go_round(&job);
            let shared = job.share_on_host(|| Cards::write(&[[job.rank as u8]])).unwrap();
            Cards::map(&shared).unwrap().of(0)[0] as usize
        });
        for (rank, &maker) in makers.iter().enumerate() {
            assert_eq!((hosts[maker], makers[maker]), (hosts[rank], maker));
        }
    }
}

#[test]
fn the_makers_error_reaches_its_host() {
    let results = on_each(Job::in_threads(&[0; 3], Settings::default()), |job| {
        job.share_on_host(|| Err(startup_error("no room")))
    });
    assert!(results.iter().all(|result| result.as_ref().is_err_and(|error| error.to_string() == "no room")));
}

fn exchange_all(jobs: Vec<Job>) -> Vec<String> {
    let results: Vec<Result<Cards>> = on_each(jobs, |job| job.exchange(b"card"));
    results.into_iter().map(|result| result.err().expect("the exchange fails").to_string()).collect()
}

#[test]
fn a_rank_that_ends_during_start_up_holds_nobody() {
    for hosts in [[0, 0, 0], [0, 1, 1]] {
        for gone in 0..3 {
            let mut jobs = Job::in_threads(&hosts, Settings::default());
            jobs.remove(gone);
            for message in exchange_all(jobs) {
                assert!(message.contains("ended during start-up"), "{message}");
            }
        }
    }
}

#[test]
fn a_rank_that_never_arrives_is_named() {
    let mut jobs = Job::in_threads(&[0, 1, 2, 3], Settings::default());
    let mut job = jobs.remove(1);
    job.settings.startup_timeout = Duration::from_millis(50);
    assert!(exchange_all(vec![job])[0].ends_with("ranks 0, 2-3 never arrived"));
}

fn on_loopback() -> Settings {
    let variables = [("BACKSTAY_ADDRESS", "127.0.0.1"), ("BACKSTAY_KEY", "the secret of a test")];
    variables.into_iter().collect::<Variables>().settings().unwrap()
}

#[test]
fn invited_ranks_on_several_hosts_meet() {
    let text = Invitation::new(&on_loopback()).unwrap().to_text();
    let tags = on_each((0..4).collect(), |rank| {
        let start = Invitation::from_text(&text).unwrap().start(rank, 4, &on_loopback()).unwrap();
        let job =
            Job::assemble(start, roster::Place::here().unwrap().named(&[rank as u8 / 2]), on_loopback())
                .unwrap();
        assert_eq!(job.roster.hosts(), 2);
        assert_cards_go_round(&job);
        job.started();
        job.key.mac(b"")
    });
    assert!(tags.iter().all(|tag| *tag == tags[0]));
}

/// The errors of ranks that answer one invitation, each with its own rank and size.
fn refusals(claims: &[(usize, usize)], timeout: Duration) -> Vec<String> {
    let invitation = Invitation::new(&Settings { startup_timeout: timeout, ..on_loopback() }).unwrap();
    on_each(claims.to_vec(), |(rank, size)| {
        Job::from_invitation(&invitation, rank, size, on_loopback())
            .err()
            .expect("no job comes of it")
            .to_string()
    })
}

#[test]
fn the_meeting_point_says_what_went_wrong() {
    assert!(refusals(&[(1, 4)], Duration::from_millis(100))[0].ends_with("ranks 0, 2-3 never arrived"));
    let long = Duration::from_secs(60);
    assert_eq!(refusals(&[(1, 2), (1, 2)], long), ["two processes both claim to be rank 1"; 2]);
    assert!(
        refusals(&[(0, 2), (1, 3)], long).iter().all(|message| message.contains("takes the job to have"))
    );
}

#[test]
fn a_rank_table_serves_one_job_after_another() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let devices = r#"[{"rank_id": "0"}, {"rank_id": "1"}, {"rank_id": "2"}]"#;
    let server = format!(r#"{{"server_id": "{}", "device": {devices}}}"#, std::process::id());
    std::fs::write(
        &file,
        format!(r#"{{"status": "completed", "version": "1.0", "server_list": [{server}]}}"#),
    )
    .unwrap();
    let table = RankTable::read(file.path()).unwrap();
    let tags = on_each(vec![2, 1, 0], |rank| {
        [(); 2].map(|()| {
            let job = Job::from_rank_table(&table, rank, on_loopback()).unwrap();
            assert_cards_go_round(&job);
            job.started();
            job.key.mac(b"")
        })
    });
    assert!(tags.iter().all(|both| *both == tags[0] && both[0] != both[1]));

    let impatient = Settings { startup_timeout: Duration::from_millis(100), ..on_loopback() };
    assert!(
        Job::from_rank_table(&table, 1, impatient)
            .err()
            .unwrap()
            .to_string()
            .contains("rank 0 never arrived")
    );
}
