//! From measurements to verdicts: bad links are gathered by the port or host that they have in common.

use std::collections::{BTreeMap, BTreeSet};

use backstay_fault::text::{counted, listed};
use backstay_fault::{Cause, Confidence, Evidence, Fact, Party, Status, Symptom, Verdict};

use super::results::{DATAGRAMS, End, Failure, Health, Host, Link, Setup, Survey};

const LISTED: usize = 6;

/// Both directions between two ports.
struct Pair<'a> {
    ends: [End; 2],
    health: Health,
    links: Vec<(&'a Link, Health)>,
}

pub fn verdicts(survey: &Survey) -> Vec<Verdict> {
    let mut by_ends = BTreeMap::<_, Vec<_>>::new();
    for (link, health) in survey.judged() {
        by_ends.entry([link.from.min(link.to), link.from.max(link.to)]).or_default().push((link, health));
    }
    // Loss one way can make reads fail the other way.
    let worst = |links: &[(&Link, Health)]| match links.iter().map(|link| link.1).max() {
        Some(Health::Dead) if links.iter().any(|link| link.1 == Health::Lossy) => Health::Lossy,
        worst => worst.unwrap_or(Health::Good),
    };
    let pairs: Vec<_> =
        by_ends.into_iter().map(|(ends, links)| Pair { ends, health: worst(&links), links }).collect();
    let mut verdicts = bad_links(survey, &pairs);
    verdicts.extend(absences(survey, &pairs));
    verdicts.extend(damaged_ports(survey));
    verdicts.extend(differences(survey));
    verdicts
}

fn party(survey: &Survey, end: End) -> Party {
    let port = survey.port(end);
    let party = Party::host(&survey.hosts[end.host].name).with_port(&port.name);
    port.setup.iter().fold(party, |party, setup| party.with_alias(&setup.address))
}

fn all_ends(survey: &Survey) -> impl Iterator<Item = End> {
    survey
        .hosts
        .iter()
        .enumerate()
        .flat_map(|(host, it)| (0..it.ports.len()).map(move |port| End { host, port }))
}

fn bad_links(survey: &Survey, pairs: &[Pair]) -> Vec<Verdict> {
    let mut at_port = BTreeMap::<End, Vec<&Pair>>::new();
    for (pair, end) in pairs.iter().flat_map(|pair| pair.ends.map(|end| (pair, end))) {
        at_port.entry(end).or_default().push(pair);
    }
    let bad = |pair: &&Pair| pair.health != Health::Good;
    let bad_count = |end: &End| at_port[end].iter().copied().filter(bad).count();
    let has_good_link: BTreeSet<End> =
        pairs.iter().filter(|pair| !bad(pair)).flat_map(|pair| pair.ends).collect();
    // A port is to blame if nearly all its links are bad, and at least two of those lead to ports that work with
    // others. One that is dead towards some and good towards others is behind a broken switch, and is not.
    let blamed = |end: &&End| {
        let cleared =
            |pair: &&Pair| pair.ends.iter().any(|other| other != *end && has_good_link.contains(other));
        let stranded =
            has_good_link.contains(end) && usual(at_port[end].iter().copied().filter(bad)) == Health::Dead;
        4 * bad_count(end) >= 3 * at_port[end].len()
            && !stranded
            && at_port[end].iter().copied().filter(bad).filter(cleared).count() >= 2
    };
    let suspects: BTreeSet<End> = at_port.keys().filter(blamed).copied().collect();
    let mut verdicts = Vec::new();
    for &end in &suspects {
        let pairs: Vec<&Pair> = at_port[&end].iter().copied().filter(bad).collect();
        let (suspect, links) = (party(survey, end), counted(at_port[&end].len() as u64, "link"));
        let word = usual(pairs.iter().copied()).word();
        let headline = format!("{suspect} is {word} on {} of its {links}", pairs.len());
        let mut verdict = describe(survey, &pairs, headline);
        verdict
            .details
            .push("its peers work with each other: check this port, its cable and its switch port".into());
        verdict.details.extend(counters(survey, end).map(|seen| seen.to_string()));
        verdicts.push(Verdict { suspect: Some(suspect), ..verdict });
    }
    let rest: Vec<&Pair> =
        pairs.iter().filter(bad).filter(|pair| pair.ends.iter().all(|end| !suspects.contains(end))).collect();
    if !rest.is_empty() {
        let word = usual(rest.iter().copied()).word();
        let headline = match rest[..] {
            [Pair { ends: [a, b], .. }] => {
                format!("the link between {} and {} is {word}", party(survey, *a), party(survey, *b))
            }
            _ => format!("{} of {} are bad, mostly {word}", rest.len(), counted(pairs.len() as u64, "link")),
        };
        let mut verdict = describe(survey, &rest, headline);
        verdict.details.push("no one port explains it: check both ends and the switches between them".into());
        let ends: BTreeSet<End> = rest.iter().flat_map(|pair| pair.ends).collect();
        verdict.details.extend(
            ends.into_iter().flat_map(|end| counters(survey, end)).take(LISTED).map(|seen| seen.to_string()),
        );
        verdicts.push(Verdict { confidence: Confidence::Low, ..verdict });
    }
    verdicts
}

/// The median health.
fn usual<'a>(pairs: impl Iterator<Item = &'a Pair<'a>>) -> Health {
    let mut healths: Vec<_> = pairs.map(|pair| pair.health).collect();
    healths.sort();
    healths.get(healths.len().saturating_sub(1) / 2).copied().unwrap_or(Health::Good)
}

/// A verdict that quotes what was measured on the worst links of `pairs`.
fn describe(survey: &Survey, pairs: &[&Pair], headline: String) -> Verdict {
    let mut links: Vec<_> =
        pairs.iter().flat_map(|pair| &pair.links).filter(|link| link.1 != Health::Good).collect();
    links.sort_by_key(|link| std::cmp::Reverse(link.1));
    let mut verdict = Verdict::new(Cause::Link, headline);
    for &&(link, health) in links.iter().take(LISTED) {
        let what = match (&link.reads, health) {
            (_, Health::Lossy) => format!("{} of {DATAGRAMS} packets were lost", link.lost),
            (Ok(speed), _) => {
                format!("{:.1} MB/s, under a third of the median", speed.bytes_per_second / 1e6)
            }
            (Err(Failure::WrongData), _) => "a read succeeded with wrong data".into(),
            (Err(Failure::Other(why)), _) => why.clone(),
            (&Err(Failure::Completion { status, vendor_code }), _) => {
                verdict.status.get_or_insert(Status(status));
                verdict.vendor_code.get_or_insert(vendor_code);
                format!("completion status {}", Status(status))
            }
        };
        verdict.details.push(format!("{} to {}: {what}", party(survey, link.from), party(survey, link.to)));
    }
    verdict
}

fn counters(survey: &Survey, end: End) -> impl Iterator<Item = Evidence> {
    let telling = survey.port(end).risen.iter().filter(|(name, _)| Symptom::of(name).is_some());
    telling.map(move |(name, rise)| {
        Evidence::new(Fact::Counter { name: name.clone(), rise: *rise }).seen_by(party(survey, end))
    })
}

fn accuse(cause: Cause, suspect: Party, headline: String) -> Verdict {
    Verdict { suspect: Some(suspect), ..Verdict::new(cause, headline) }
}

/// Hosts that could not take part, and ports that could not where their namesakes did. A spare port is no fault.
fn absences(survey: &Survey, pairs: &[Pair]) -> Vec<Verdict> {
    let tested: BTreeSet<End> = pairs.iter().flat_map(|pair| pair.ends).collect();
    let mut namesakes = BTreeMap::<&str, usize>::new();
    for end in all_ends(survey).filter(|&end| survey.port(end).setup.is_ok()) {
        *namesakes.entry(&survey.port(end).name).or_default() += 1;
    }
    let mut verdicts = Vec::new();
    for (place, host) in survey.hosts.iter().enumerate() {
        let whole = || Party::host(&host.name);
        let unusable = host.ports.iter().filter_map(|port| Some((&port.name, port.setup.as_ref().err()?)));
        if !(0..host.ports.len()).any(|port| tested.contains(&End { host: place, port })) {
            let mut verdict =
                accuse(Cause::Link, whole(), format!("{} has no RDMA rail to any other host", host.name));
            verdict
                .details
                .extend(unusable.map(|(name, why)| format!("{name}: {why}")).chain(host.problems.clone()));
            verdicts.push(verdict);
            continue;
        }
        for (name, &working) in namesakes.iter().filter(|(_, working)| 2 * **working >= survey.hosts.len()) {
            let why = match host.ports.iter().find(|port| port.name == *name) {
                Some(port) => port.setup.as_ref().err().map(String::as_str),
                // Devices may just have other names here.
                None => (host.ports.len() < namesakes.len()
                    && host.ports.iter().all(|port| namesakes.get(&*port.name) > Some(&1)))
                .then_some("there is no such port"),
            };
            let suspect = whole().with_port(*name);
            let others = counted(working as u64, "other host");
            verdicts.extend(why.map(|why| {
                accuse(Cause::Link, suspect.clone(), format!("{suspect}: {why}; it works on {others}"))
            }));
        }
    }
    verdicts
}

/// Ports whose own error counters rose, even if resends hid the damage.
fn damaged_ports(survey: &Survey) -> impl Iterator<Item = Verdict> {
    let physical = |seen: &Evidence| matches!(&seen.fact, Fact::Counter { name, .. } if Symptom::of(name).is_some_and(|it| it.physical));
    let damage = all_ends(survey).flat_map(|end| counters(survey, end)).filter(physical);
    damage.map(|seen| accuse(Cause::Link, seen.seen_by.clone(), seen.to_string()))
}

/// Settings on which hosts differ. Ports are compared with their namesakes.
fn differences(survey: &Survey) -> Vec<Verdict> {
    type Read = fn(&Setup) -> String;
    let of_ports: [(&str, Read); 3] = [
        ("MTU", |setup| setup.mtu.to_string()),
        ("GID type", |setup| setup.gid_type.clone()),
        ("link speed", |setup| format!("{} Gb/s", setup.gigabits)),
    ];
    let mut settings = BTreeMap::<String, BTreeMap<String, Vec<Party>>>::new();
    let mut note =
        |setting, value, who| settings.entry(setting).or_default().entry(value).or_default().push(who);
    for end in all_ends(survey) {
        let port = survey.port(end);
        for (setup, (name, read)) in port.setup.iter().flat_map(|setup| of_ports.map(|it| (setup, it))) {
            note(format!("{name} of {}", port.name), read(setup), party(survey, end));
        }
    }
    for Host { name, memlock, .. } in &survey.hosts {
        let limit = memlock.map_or("unlimited".into(), |bytes| format!("{} KiB", bytes >> 10));
        note("memlock limit".into(), limit, Party::host(name));
    }
    let differing = settings.into_iter().filter(|(_, values)| values.len() > 1);
    let verdict = |(setting, values): (String, BTreeMap<String, Vec<Party>>)| {
        let mut values: Vec<_> = values.into_iter().collect();
        values.sort_by_key(|(_, who)| who.len());
        let hosts = |who: &[Party]| listed(who.iter().filter_map(Party::machine), LISTED);
        let parts: Vec<_> = values.iter().map(|(value, who)| format!("{value} on {}", hosts(who))).collect();
        let suspect = match &values[..] {
            [(_, odd), (_, others)] if odd.len() == 1 && others.len() > 1 => Some(odd[0].clone()),
            _ => None,
        };
        Verdict {
            suspect,
            ..Verdict::new(Cause::Mismatch, format!("the {setting} differs: {}", parts.join("; ")))
        }
    };
    differing.map(verdict).collect()
}

#[cfg(test)]
pub(super) mod tests {
    use super::super::results::{Port, Speed};
    use super::*;

    pub fn healthy(hosts: usize) -> Survey {
        let setup = |host| Setup {
            address: format!("lid {host}"),
            gid_type: "InfiniBand".into(),
            mtu: 4096,
            gigabits: 200,
        };
        let port =
            |host, port| Port { name: format!("mlx5_{port}:1"), setup: Ok(setup(host)), risen: Vec::new() };
        let mut survey = Survey::default();
        for host in 0..hosts {
            survey.hosts.push(Host {
                name: format!("n{host}"),
                ports: vec![port(host, 0), port(host, 1)],
                ..Host::default()
            });
            for (other, port) in
                (0..hosts).filter(|&other| other != host).flat_map(|other| [(other, 0), (other, 1)])
            {
                let reads = Ok(Speed { round_trip_us: 2.0, bytes_per_second: 2e10 });
                survey.links.push(Link {
                    from: End { host, port },
                    to: End { host: other, port },
                    lost: 0,
                    reads,
                });
            }
        }
        survey
    }

    pub fn cut(survey: &mut Survey, which: impl Fn(End, End) -> bool) {
        for link in
            survey.links.iter_mut().filter(|link| which(link.from, link.to) || which(link.to, link.from))
        {
            (link.lost, link.reads) = (DATAGRAMS, Err(Failure::Completion { status: 12, vendor_code: 129 }));
        }
    }

    fn found(survey: &Survey) -> Vec<(Option<String>, String)> {
        verdicts(survey)
            .into_iter()
            .map(|verdict| (verdict.suspect.and_then(|party| party.host), verdict.headline))
            .collect()
    }

    fn named(host: &str, headline: &str) -> (Option<String>, String) {
        (Some(host.into()), headline.into())
    }

    #[test]
    fn a_healthy_fabric_passes_with_a_spare_port_and_a_stray_loss() {
        let mut survey = healthy(4);
        survey.hosts[1].ports.push(Port {
            name: "mlx5_2:1".into(),
            setup: Err("the port is down".into()),
            risen: Vec::new(),
        });
        survey.links[3].lost = 1;
        assert_eq!(found(&survey), []);
    }

    #[test]
    fn dead_lossy_and_slow_ports_are_each_named() {
        let mut survey = healthy(8);
        for link in &mut survey.links {
            match (link.from.host, link.from.port) {
                (4, 0) => link.lost = 25,
                (6, 1) => link.reads = Ok(Speed { round_trip_us: 2.0, bytes_per_second: 3e9 }),
                _ => {}
            }
        }
        cut(&mut survey, |end, _| end == End { host: 2, port: 1 });
        let suspects: Vec<_> = found(&survey).into_iter().map(|finding| finding.1).collect();
        assert_eq!(
            suspects[..2],
            ["n2 (mlx5_1:1) is dead on 7 of its 7 links", "n4 (mlx5_0:1) is lossy on 7 of its 7 links"]
        );
        assert_eq!(suspects[2..], ["n6 (mlx5_1:1) is slow on 7 of its 7 links"]);
    }

    #[test]
    fn nobody_is_accused_of_one_link_a_whole_rail_or_a_split() {
        let cuts: [fn(End, End) -> bool; 3] = [
            |a, b| (a.host, a.port, b.host) == (0, 0, 1),
            |a, _| a.port == 1,
            |a, b| a.port == 0 && a.host < 3 && b.host >= 3,
        ];
        for which in cuts {
            let mut survey = healthy(6);
            cut(&mut survey, which);
            assert!(matches!(found(&survey)[..], [(None, _)]), "{:?}", found(&survey));
        }
    }

    #[test]
    fn a_port_that_is_down_or_damaged_is_named() {
        let mut survey = healthy(3);
        let down = End { host: 2, port: 0 };
        survey.links.retain(|link| link.from != down && link.to != down);
        survey.hosts[2].ports[0].setup = Err("the port is down".into());
        survey.hosts[0].ports[1].risen = vec![("port_xmit_data".into(), 9000), ("symbol_error".into(), 3)];
        let damage = "symbol_error rose by 3 on n0 (mlx5_1:1), which points to a bad cable or optics";
        assert_eq!(
            found(&survey),
            [named("n2", "n2 (mlx5_0:1): the port is down; it works on 2 other hosts"), named("n0", damage)]
        );
    }

    #[test]
    fn settings_that_differ_are_shown() {
        let mut survey = healthy(3);
        survey.hosts[1].ports[0].setup.as_mut().unwrap().mtu = 1024;
        survey.hosts[2].memlock = Some(65536);
        let found = found(&survey);
        assert_eq!(found.iter().filter_map(|finding| finding.0.as_deref()).collect::<Vec<_>>(), ["n1", "n2"]);
        assert!(found[0].1.starts_with("the MTU of mlx5_0:1 differs: 1024 on n1; 4096 on n0"));
        assert!(found[1].1.starts_with("the memlock limit differs: 64 KiB on n2"));
    }
}
