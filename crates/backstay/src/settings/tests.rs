use std::fmt::Write;
use std::time::Duration;
use std::{env, fs};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn read(pairs: &[(&str, &str)]) -> Result<Settings> {
    pairs.iter().copied().collect::<Variables>().settings()
}

fn refusal(name: &str, value: &str) -> String {
    let error = read(&[(name, value)]).unwrap_err();
    assert_eq!(error.class(), Class::Setting);
    error.to_string()
}

#[test]
fn times_are_read_as_people_write_them() {
    for (text, milliseconds) in
        [("3", 3000), ("1.5s", 1500), ("100ms", 100), ("2 min", 120_000), ("4S\r", 4000)]
    {
        let settings = read(&[("BACKSTAY_PEER_TIMEOUT", text)]).unwrap();
        assert_eq!(settings.peer_timeout, Duration::from_millis(milliseconds), "{text}");
    }
}

#[test]
fn a_bad_value_is_refused_with_its_range() {
    for text in ["soon", "-1s", "0", "1e99s", "nan", "5 fortnights"] {
        assert!(refusal("BACKSTAY_PEER_TIMEOUT", text).contains("100ms to 720h"), "{text}");
    }
    assert!(refusal("BACKSTAY_PATHS", "shm,ib").contains("shm, verbs and tcp"));
    assert!(
        refusal("HCCL_RDMA_RETRY_CNT", "16")
            .starts_with("HCCL_RDMA_RETRY_CNT=16 is not valid: it takes 0 to 7")
    );
    assert!(!refusal("BACKSTAY_HEAL", "\x1b[2J").contains('\x1b'));
}

#[test]
fn a_retry_count_from_old_advice_is_taken_as_the_most_with_a_reason() {
    let take = |count| {
        let variables: Variables = [("MV2_DEFAULT_RETRY_COUNT", count)].into_iter().collect();
        (
            variables.settings().unwrap().rdma_retry_count,
            variables.readings().find_map(|reading| reading.caveat()),
        )
    };
    assert_eq!(take("5"), (5, None));
    let (count, caveat) = take("16");
    assert_eq!(count, 7);
    assert!(
        caveat.is_some_and(|line| line.contains("would mean 0") && line.contains("MV2_DEFAULT_TIME_OUT"))
    );
}

#[test]
fn rdma_ports_are_chosen_by_device_or_port() {
    let admitted = |text| {
        let devices = read(&[("BACKSTAY_RDMA_DEVICES", text)]).unwrap().rdma_devices.unwrap();
        [["a", "a:1"], ["a", "a:2"], ["ab", "ab:1"]].map(|names| devices.admits(&names))
    };
    assert_eq!(admitted("=a"), [true, true, false]);
    assert_eq!(admitted("a:2,ab"), [false, true, true]);
    assert_eq!(admitted("^a:1"), [false, true, true]);
}

#[test]
fn a_secret_is_never_shown() {
    assert!(refusal("BACKSTAY_KEY", "short").starts_with("BACKSTAY_KEY=(hidden) is not valid"));
    let variables: Variables = [("BACKSTAY_KEY", "a long enough password")].into_iter().collect();
    assert!(variables.readings().all(|reading| !reading.value.contains("password")));
    assert!(!format!("{:?}", variables.settings().unwrap()).contains("password"));
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    for (typed, meant) in [
        ("BACKSTAY_PATH", "BACKSTAY_PATHS"),
        ("BACKSTAY_HAEL", "BACKSTAY_HEAL"),
        ("BACKSTAY_HEALING", "BACKSTAY_HEAL"),
        ("BACKSTAY_peer_timout", "BACKSTAY_PEER_TIMEOUT"),
        ("BACKSTAY_TIMEOUT", "BACKSTAY_PEER_TIMEOUT"),
    ] {
        assert!(refusal(typed, "1").ends_with(&format!("did you mean {meant}?")), "{typed}");
    }
}

#[test]
fn unrelated_and_internal_names_are_left_alone() {
    let variables: Variables =
        [("BACKSTAY_HOME", "/opt"), ("BACKSTAY_INTERNAL_HEAL", "x")].into_iter().collect();
    assert!(variables.settings().is_ok());
    assert_eq!(variables.unknown().collect::<Vec<_>>(), ["BACKSTAY_HOME"]);
}

#[test]
fn our_own_variable_wins_over_an_alias() {
    let pairs = [
        ("BACKSTAY_STARTUP_TIMEOUT", "7s"),
        ("HCCL_CONNECT_TIMEOUT", "120"),
        ("MV2_DEBUG_SHOW_BACKTRACE", "0"),
    ];
    let variables: Variables = pairs.into_iter().collect();
    let settings = variables.settings().unwrap();
    assert_eq!((settings.startup_timeout, settings.backtrace), (Duration::from_secs(7), false));
    let sources: Vec<_> = variables.readings().filter_map(|reading| reading.source).collect();
    assert_eq!(sources, ["BACKSTAY_STARTUP_TIMEOUT", "MV2_DEBUG_SHOW_BACKTRACE"]);
}

#[test]
fn interfaces_are_chosen_by_prefix_name_or_exclusion() {
    let preferences = |text| {
        let interfaces = read(&[("HCCL_SOCKET_IFNAME", text)]).unwrap().interfaces.unwrap();
        ["eth0", "eth01", "ib0"].map(|name| interfaces.preference(name))
    };
    assert_eq!(preferences("ib,eth"), [Some(1), Some(1), Some(0)]);
    assert_eq!(preferences("=eth0"), [Some(0), None, None]);
    assert_eq!(preferences("^eth"), [None, None, Some(0)]);
    assert_eq!(preferences("^=eth0"), [None, Some(0), Some(0)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_value_is_taken_or_refused_by_name(row in 0..ROWS.len(), value in "\\PC{0,12}|[0-9.e-]{1,6}[mshé]{0,2}") {
        if let Err(error) = read(&[(ROWS[row].name, &value)]) {
            prop_assert!(error.to_string().starts_with(ROWS[row].name));
        }
    }
}

fn manual_page() -> String {
    let mut page = String::from(
        "# Settings\n\n\
         <!-- Generated from crates/backstay/src/settings/table.rs by `UPDATE_DOCS=1 cargo test -p backstay --lib settings`. -->\n\n\
         Settings are environment variables. `backstay info` shows each one's value and where it came from.\n\n\
         - A value out of range stops the job before it starts, and so does a name that is nearly a setting's.\n\
         - An empty value counts as unset.\n\
         - A time takes the unit `ms`, `s`, `m` or `h`. A bare number is in seconds.\n\
         - A variable under \"Also read\" is another stack's name for the setting. It applies when ours is unset.\n\n\
         | Setting | Default | Values | Meaning | Also read |\n|---|---|---|---|---|\n",
    );
    for row in ROWS {
        let default = if row.default.is_empty() { "unset".into() } else { format!("`{}`", row.default) };
        let aliases = row.aliases.iter().map(|alias| format!("`{alias}`")).collect::<Vec<_>>().join(", ");
        writeln!(page, "| `{}` | {default} | {} | {} | {aliases} |", row.name, row.range(), row.help)
            .unwrap();
    }
    page
}

#[test]
fn the_manual_page_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/settings.md");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, manual_page()).unwrap();
    }
    let current = fs::read_to_string(path).unwrap() == manual_page();
    assert!(current, "docs/settings.md is stale: run UPDATE_DOCS=1 cargo test -p backstay --lib settings");
}
