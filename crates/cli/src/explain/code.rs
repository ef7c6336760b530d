//! What a status, vendor code, event or counter means. The same tables give the reference page.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use backstay_fault::text::listed;
use backstay_fault::{Event, Status, StatusInfo, Symptom, VendorCode};
use serde::Serialize;

/// One thing that a word can stand for.
#[derive(Serialize)]
struct Meaning {
    kind: &'static str,
    number: Option<u32>,
    name: String,
    details: Vec<String>,
}

/// `path` as a code, if it has the form of one and no file has that name.
pub fn word(path: &Path) -> Option<&str> {
    let word = path.to_str()?;
    let named =
        ["IBV_", "VAPI_", "DAT_"].iter().any(|prefix| word.starts_with(prefix) && !word.contains(['.', '/']));
    ((named || number(word).is_some() || !meanings(word).is_empty()) && !path.exists()).then_some(word)
}

fn number(word: &str) -> Option<u32> {
    word.to_ascii_lowercase()
        .strip_prefix("0x")
        .map_or(word.parse(), |digits| u32::from_str_radix(digits, 16))
        .ok()
}

pub fn explain(words: &[&str], json: bool) -> Result<ExitCode> {
    let mut all = Vec::new();
    for word in words {
        let found = meanings(word);
        ensure!(
            !found.is_empty(),
            "{word:?} is neither a file nor a status, vendor code or event whose meaning is known"
        );
        all.extend(found);
    }
    super::print(|out| match json {
        true => writeln!(out, "{}", serde_json::to_string_pretty(&all)?),
        false => all.iter().try_for_each(|meaning| {
            writeln!(out, "{}: {}\n  {}", meaning.kind, meaning.name, meaning.details.join("\n  "))
        }),
    })?;
    Ok(ExitCode::SUCCESS)
}

fn meanings(word: &str) -> Vec<Meaning> {
    let upper = word.to_ascii_uppercase();
    let Some(number) = number(word) else {
        let bare =
            upper.trim_start_matches("IBV_WC_").trim_start_matches("IB_WC_").trim_start_matches("VAPI_");
        let statuses = Status::all().filter(|(_, info)| {
            info.name.strip_prefix("IBV_WC_") == Some(bare) || info.text.eq_ignore_ascii_case(word)
        });
        let dats = (0..)
            .zip(Status::DAT_NAMES)
            .filter(|(_, name)| *name == upper)
            .filter_map(|(number, _)| dat(number));
        let events = Event::all().filter(|event| event.to_string() == upper).map(event);
        return statuses
            .map(status)
            .chain(dats)
            .chain(events)
            .chain(Symptom::of(word).map(|symptom| counter(word, symptom)))
            .collect();
    };
    let mut found = Vec::from_iter(vendor(number));
    if upper.starts_with("0X") {
        found.extend(Status::from_syndrome(number).map(|status| syndrome(number, status)));
        found.extend(dat(number));
    } else {
        found.extend(Status(number).info().map(|info| status((Status(number), info))));
        // Old MVAPICH and the kernel print vendor codes in hexadecimal with no 0x.
        let bare_hex = u32::from_str_radix(word, 16).ok().filter(|&hex| hex != number).and_then(vendor);
        found.extend(
            bare_hex.map(|meaning| Meaning { kind: "or, if printed in hexadecimal, vendor code", ..meaning }),
        );
    }
    found
}

fn status((status, info): (Status, &StatusInfo)) -> Meaning {
    let mut others = vec![format!("\"{}\"", info.text)];
    others.extend(info.syndrome.map(|syndrome| format!("syndrome {syndrome:#04x}")));
    others.extend(info.dat.map(|dat| Status::DAT_NAMES[dat as usize].to_owned()));
    let mut details = vec![info.meaning.to_owned(), format!("Also printed as {}.", listed(others, 3))];
    let codes: Vec<String> = VendorCode::ALL
        .iter()
        .filter(|row| row.status == Some(status))
        .map(|row| both_bases(row.code))
        .collect();
    details.extend((!codes.is_empty()).then(|| format!("Seen with vendor code {}.", listed(codes, 8))));
    Meaning {
        kind: "completion status",
        number: Some(status.0),
        name: format!("{status}, {}", info.name),
        details,
    }
}

fn both_bases(code: u32) -> String {
    format!("{code:#04x} ({code})")
}

fn vendor(code: u32) -> Option<Meaning> {
    let row = VendorCode::find(code)?;
    let mut details = vec![format!(
        "On Mellanox and NVIDIA adapters: {}.",
        row.meaning.unwrap_or("its meaning is not known")
    )];
    details.extend(row.status.map(|status| format!("Seen with completion status {status}.")));
    Some(Meaning { kind: "vendor code", number: Some(code), name: both_bases(code), details })
}

fn syndrome(number: u32, of: Status) -> Meaning {
    let details = [format!("The hardware's number for completion status {of}.")]
        .into_iter()
        .chain(of.info().map(|info| info.meaning.into()));
    Meaning {
        kind: "syndrome",
        number: Some(number),
        name: format!("{number:#04x}"),
        details: details.collect(),
    }
}

fn dat(number: u32) -> Option<Meaning> {
    let name = Status::DAT_NAMES.get(number as usize)?;
    let mut statuses: Vec<(Status, &StatusInfo)> =
        Status::from_dat(number).filter_map(|status| Some((status, status.info()?))).collect();
    statuses.sort_by_key(|(_, info)| info.syndrome.is_none());
    let details = match &statuses[..] {
        [] => vec!["No verbs status becomes this one.".into()],
        [(usual, info), others @ ..] => {
            let others = (!others.is_empty()).then(|| {
                format!("It also stands for status {}.", listed(others.iter().map(|other| other.0), 8))
            });
            [format!("Completion status {usual}: {}", info.meaning)].into_iter().chain(others).collect()
        }
    };
    Some(Meaning { kind: "uDAPL status", number: Some(number), name: format!("{number}, {name}"), details })
}

fn event(event: Event) -> Meaning {
    let details =
        vec![format!("An adapter's report of \"{}\". Its number is not a completion status.", event.text())];
    Meaning {
        kind: "asynchronous event",
        number: Some(event.0),
        name: format!("{}, {event}", event.0),
        details,
    }
}

fn counter(name: &str, symptom: &Symptom) -> Meaning {
    Meaning {
        kind: "port counter",
        number: None,
        name: name.into(),
        details: vec![format!("A rise points to {}.", symptom.points_to)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reference_page() -> String {
        let mut page = String::from(
            "# Codes\n\n\
             <!-- Generated from the tables in crates/fault by `UPDATE_DOCS=1 cargo test -p backstay-cli reference_page`. -->\n\n\
             `backstay explain 12` prints what one of these means, and takes `0x81` or any of the names too.\n\n\
             ## Completion statuses\n\n\
             In a failed completion only the status, vendor code, request id and queue pair are valid. The opcode and \
             length that logs print beside them are garbage.\n\n\
             | Status | Name | Syndrome | uDAPL | Meaning |\n|---|---|---|---|---|\n",
        );
        for (Status(number), info) in Status::all() {
            let syndrome = info.syndrome.map(|syndrome| format!("{syndrome:#04x}")).unwrap_or_default();
            let dat = info
                .dat
                .map(|dat| format!("{dat} `{}`", Status::DAT_NAMES[dat as usize]))
                .unwrap_or_default();
            page += &format!("| {number} | `{}` | {syndrome} | {dat} | {} |\n", info.name, info.meaning);
        }
        page += "\n## Vendor codes\n\n\
                 These are observations on Mellanox and NVIDIA adapters, from public reports; we know of no official \
                 table. NCCL and Open MPI print them in decimal, and MVAPICH and UCX in hexadecimal, so NCCL's 81 is not \
                 MVAPICH's 81. QLogic adapters and Soft-RoCE report 0.\n\n\
                 | Code | Seen with status | Meaning |\n|---|---|---|\n";
        for row in VendorCode::ALL {
            let status = row.status.map(|status| status.0.to_string()).unwrap_or_default();
            page += &format!(
                "| {} | {status} | {} |\n",
                both_bases(row.code),
                row.meaning.unwrap_or("not known")
            );
        }
        page += "\n## Asynchronous events\n\n| Number | Name | libibverbs prints |\n|---|---|---|\n";
        page.extend(Event::all().map(|event| format!("| {} | `{event}` | {} |\n", event.0, event.text())));
        page += "\n## Port counters\n\nThey are files under `/sys/class/infiniband/DEVICE/ports/N/`, shared by all jobs on the port.\n\n\
                 | A rise points to | Counters |\n|---|---|\n";
        page.extend(
            Symptom::ALL
                .iter()
                .map(|symptom| format!("| {} | `{}` |\n", symptom.points_to, symptom.counters.join("`, `"))),
        );
        page
    }

    #[test]
    fn the_reference_page_is_current() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/codes.md");
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, reference_page()).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == reference_page(),
            "docs/codes.md is stale; its first lines say how to renew it"
        );
    }

    #[test]
    fn a_number_is_read_in_the_bases_that_logs_use() {
        let read = |word| meanings(word).into_iter().map(|meaning| meaning.name).collect::<Vec<_>>();
        assert_eq!(read("12"), ["12 (retry exceeded), IBV_WC_RETRY_EXC_ERR"]);
        assert_eq!(read("VAPI_RETRY_EXC_ERR"), read("12"));
        assert_eq!(read("0x81"), ["0x81 (129)"]);
        assert_eq!(read("81"), ["0x51 (81)", "0x81 (129)"]);
        assert!(meanings("0x12")[0].details[0].contains("status 9 "));
        assert!(meanings("DAT_DTO_ERR_TRANSPORT")[0].details[0].contains("status 12 "));
        assert!(meanings("0x54")[0].details[0].contains("not known"));
        assert!(meanings("0x32").is_empty());
    }
}
