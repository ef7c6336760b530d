use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::boot::Job;
use crate::settings::Settings;
use crate::watch::{Call, What};

fn record_in(folder: &std::path::Path) -> LiveRecord {
    let settings = Settings { record_dir: Some(folder.to_str().unwrap().into()), ..Settings::default() };
    let job = Job::in_threads(&[0, 0], settings).remove(0);
    let id = folder.file_name().unwrap().to_str().unwrap();
    let record = LiveRecord::map(LiveRecord::create(&job, id).unwrap()).unwrap();
    (0..2).for_each(|rank| record.slot(rank).claim(rank));
    record
}

fn sample() -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let record = record_in(folder.path());
    record.note(&Entry::Note { at: Time(1), text: "a link was lost".into() });
    for sequence in 0..100 {
        let what = What::Collective { kind: 2, sequence, root: Some(1), op: 3, element: 4, bytes: None };
        record.slot(0).enter(&Call { name: "MPI_Reduce", context: 7, what });
        record.slot(0).leave();
    }
    record.slot(1).enter(&Call { name: "MPI_Recv", context: 1, what: What::Peer { peer: None, tag: -1 } });
    record.slot(1).set_ending(Ending::Signal(11));
    record.slot(1).set_backtrace(b"main (/bin/x+0x10)\n(/bin/x+0x20)\n");
    let bytes = fs::read(record.path().unwrap()).unwrap();
    record.discard();
    bytes
}

#[test]
fn the_file_holds_the_last_calls_and_the_ending() {
    let record = HostRecord::parse(&sample()).unwrap();
    let [first, second] = &record.ranks[..] else { panic!("not two ranks") };
    assert_eq!((record.job_size, record.is_cut, record.journal.len()), (2, false, 1));
    assert_eq!(first.last_call, Some(LastCall { name: "MPI_Reduce".into(), number: 100, returned: true }));
    let sequences: Vec<u32> = first.calls.iter().map(|call| call.collective().unwrap().sequence).collect();
    assert_eq!(sequences, (68..100).collect::<Vec<_>>());
    assert_eq!(second.calls[0].to_string(), "MPI_Recv with any rank, any tag");
    assert_eq!((second.ending, second.backtrace.len()), (Some(Ending::Signal(11)), 2));
}

#[test]
fn names_that_share_an_address_or_a_place_stay_apart() {
    const TEXT: &str = "MPI_Neighbor_alltoallw_init_c_and_so_on";
    let folder = tempfile::tempdir().unwrap();
    let record = record_in(folder.path());
    for name in (1..TEXT.len()).flat_map(|cut| [&TEXT[..cut], &TEXT[cut..]]) {
        record.slot(0).enter(&Call { name, context: 0, what: What::Other });
        assert_eq!(record.rank(0).unwrap().last_call.unwrap().name, name);
    }
    record.discard();
}

#[test]
fn notes_never_crowd_out_the_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let record = record_in(folder.path());
    (0..10_000).for_each(|at| record.note(&Entry::Note { at: Time(at), text: "a link was lost".into() }));
    record.note(&Entry::Report(Report::default()));
    let journal = HostRecord::parse(&fs::read(record.path().unwrap()).unwrap()).unwrap().journal;
    assert_eq!(journal.last(), Some(&Entry::Report(Report::default())));
    record.discard();
}

#[test]
fn a_folder_that_takes_no_file_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let record = record_in(&folder.path().join(format!("missing-{}", std::process::id())));
    assert!(record.path().is_none_or(|path| !path.starts_with(folder.path())));
    record.discard();
}

#[test]
fn another_version_is_refused_by_number() {
    let mut bytes = sample();
    bytes[16] = 2;
    assert!(HostRecord::parse(&bytes).unwrap_err().to_string().contains("version 2"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_cut_record_gives_what_comes_before_the_cut(missing in 1..270_000usize) {
        let bytes = sample();
        let (whole, cut) = (HostRecord::parse(&bytes).unwrap(), HostRecord::parse(&bytes[..bytes.len() - missing]).unwrap());
        prop_assert!(cut.is_cut);
        prop_assert_eq!(&cut.journal, &whole.journal);
        prop_assert!(cut.ranks.iter().zip(&whole.ranks).all(|(cut, whole)| cut.calls == whole.calls));
    }

    #[test]
    fn damage_never_makes_the_reader_panic(damage in prop::collection::vec((0..1100usize, any::<u64>()), 1..400)) {
        let mut bytes = sample();
        for (word, value) in damage {
            let at = 8 * if word < 20 { word + 3 } else { slot_start(0) + word - 20 };
            bytes[at..at + 8].copy_from_slice(&value.to_le_bytes());
        }
        let record = HostRecord::parse(&bytes).unwrap();
        prop_assert!(record.ranks.iter().flat_map(|rank| &rank.calls).all(|call| call.to_string().len() < 400));
    }
}
