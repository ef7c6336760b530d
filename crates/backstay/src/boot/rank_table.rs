//! HCCL's rank table: a JSON file that lists each server and its ranks.

use std::fs::File;
use std::io::Read;
use std::net::IpAddr;
use std::path::Path;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::launcher::Venue;
use super::secret::without_byte_order_mark;
use crate::{Class, Error, Result};

const LARGEST_FILE: u64 = 64 << 20;

/// What backstay needs of a rank table: how many ranks there are, and where rank 0 is.
#[derive(Debug)]
pub struct RankTable {
    size: usize,
    /// Names and addresses of rank 0's server. Empty if it is the only one.
    hosts: Vec<String>,
    port: Option<u16>,
    /// Each server's id and ranks, in a form that does not depend on how the file was saved.
    identity: String,
}

/// A value, and the way to it for messages.
struct Field<'a> {
    value: &'a Value,
    path: String,
}

impl<'a> Field<'a> {
    fn wrong(&self, problem: &str) -> String {
        format!("{} {problem}", self.path)
    }

    fn optional(&self, name: &str) -> Option<Self> {
        let path = if self.path.is_empty() { name.into() } else { format!("{}.{name}", self.path) };
        self.value.get(name).filter(|value| !value.is_null()).map(|value| Self { value, path })
    }

    fn required(&self, name: &str) -> Result<Self, String> {
        let dot = if self.path.is_empty() { "" } else { "." };
        self.optional(name).ok_or_else(|| format!("{}{dot}{name} is missing", self.path))
    }

    fn items(&self) -> Result<Vec<Self>, String> {
        let items = self.value.as_array().filter(|items| !items.is_empty());
        let items = items.ok_or_else(|| self.wrong("must be a list that is not empty"))?.iter().enumerate();
        Ok(items.map(|(index, value)| Self { value, path: format!("{}[{index}]", self.path) }).collect())
    }

    /// Tables write numbers as strings, and people write them bare.
    fn text(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), |text| text.trim().into())
    }

    fn parsed<T: std::str::FromStr>(&self, kind: &str) -> Result<T, String> {
        self.text().parse().map_err(|_| self.is_not(kind))
    }

    fn is_not(&self, kind: &str) -> String {
        self.wrong(&format!("is {:?}, not {kind}", self.text().chars().take(80).collect::<String>()))
    }

    fn address(&self, name: &str) -> Result<Option<String>, String> {
        let field = self.optional(name).filter(|field| !field.text().is_empty());
        field
            .map(|field| field.parsed::<IpAddr>("an IP address").map(|address| address.to_string()))
            .transpose()
    }

    fn port(&self, name: &str) -> Result<Option<u16>, String> {
        let port =
            |field: Self| field.parsed::<std::num::NonZeroU16>("a port from 1 to 65535").map(u16::from);
        self.optional(name).map(port).transpose()
    }
}

impl RankTable {
    /// Reads and checks the file at `path`. An error names the field that is wrong.
    pub fn read(path: &Path) -> Result<Self> {
        let mut content = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut content))
            .map_err(|error| Error::system(&format!("read the rank table {path:?}"), error))?;
        let table = if content.len() as u64 > LARGEST_FILE {
            Err("it is larger than 64 MiB".into())
        } else {
            Self::parse(&content)
        };
        table.map_err(|problem| Error::new(Class::Arg, format!("rank table {path:?}: {problem}")))
    }

    /// How many ranks the table lists.
    pub fn size(&self) -> usize {
        self.size
    }

    pub(super) fn venue(&self) -> Venue {
        Venue { identity: self.identity.clone(), hosts: self.hosts.clone(), port: self.port }
    }

    fn parse(content: &[u8]) -> Result<Self, String> {
        let value = serde_json::from_slice(without_byte_order_mark(content))
            .map_err(|error| format!("not JSON in UTF-8: {error}"))?;
        let top = Field { value: &value, path: String::new() };
        let (status, version) = (top.required("status")?, top.required("version")?);
        if status.text() != "completed" {
            return Err(status.is_not("\"completed\""));
        } else if !version.text().starts_with("1.") {
            return Err(version.is_not("1.0 or 1.2"));
        }
        let servers = top.required("server_list")?.items()?;
        if let Some(count) = top.optional("server_count")
            && count.parsed::<usize>("a number")? != servers.len()
        {
            return Err(count.is_not(&format!("{}, the length of server_list", servers.len())));
        }
        let devices =
            servers.iter().map(|server| server.required("device")?.items()).collect::<Result<Vec<_>, _>>()?;
        let mut table = Self {
            size: devices.iter().map(Vec::len).sum(),
            hosts: Vec::new(),
            port: None,
            identity: String::new(),
        };
        let (mut server_of, mut ids) = (vec![None; table.size], FxHashSet::default());
        for (server, devices) in servers.iter().zip(&devices) {
            let (id, host_ip) = (server.required("server_id")?, server.address("host_ip")?);
            if !(1..=64).contains(&id.text().len()) {
                return Err(id.is_not("1 to 64 characters long"));
            } else if !ids.insert(id.text()) {
                return Err(id.is_not("unique"));
            }
            for device in devices {
                let field = device.required("rank_id")?;
                let rank: usize = field.parsed("a number")?;
                let seat = server_of
                    .get_mut(rank)
                    .ok_or_else(|| field.is_not(&format!("below {}, the number of devices", table.size)))?;
                if seat.replace(id.text()).is_some() {
                    return Err(field.is_not("unique"));
                }
                let (device_ip, port) = (device.address("device_ip")?, device.port("host_port")?);
                device.port("device_port")?;
                if rank == 0 {
                    table.port = port;
                    if servers.len() > 1 {
                        table.hosts = hosts_of(host_ip.clone(), id.text(), device_ip);
                    }
                }
            }
        }
        table.identity = format!("{server_of:?}");
        Ok(table)
    }
}

/// A device's address is the last resort: on an Ascend server it is the accelerator's and not the host's.
fn hosts_of(host_ip: Option<String>, server_id: String, device_ip: Option<String>) -> Vec<String> {
    let is_loopback = |address: &String| address.parse().is_ok_and(|address: IpAddr| address.is_loopback());
    match (host_ip, device_ip) {
        (Some(address), _) => vec![address],
        _ if server_id.parse::<IpAddr>().is_ok() => vec![server_id],
        (_, Some(address)) if is_loopback(&address) => vec![address],
        // The resolver would read a bare number as an address.
        (_, Some(address)) if server_id.parse::<u64>().is_ok() => vec![address],
        (_, device_ip) => [server_id].into_iter().chain(device_ip).collect(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const TABLE: &str = r#"{"status": "completed", "version": "1.0", "server_count": "2", "server_list": [
        {"server_id": "b", "device": [{"device_id": "0", "device_ip": "192.0.2.9", "rank_id": 2}]},
        {"server_id": "a", "host_ip": "192.0.2.1", "device": [{"rank_id": "0", "host_port": "7000"}, {"rank_id": "1"}]}]}"#;

    #[test]
    fn a_table_says_where_rank_0_is_however_it_was_saved() {
        let table = RankTable::parse(TABLE.as_bytes()).unwrap();
        assert_eq!(
            (table.size, &table.hosts[..], table.port),
            (3, &["192.0.2.1".to_owned()][..], Some(7000))
        );
        let from_windows = format!("\u{feff}{}", TABLE.replace('\n', "\r\n"));
        assert_eq!(RankTable::parse(from_windows.as_bytes()).unwrap().identity, table.identity);
    }

    #[test]
    fn a_broken_table_names_its_field() {
        for (right, wrong, message) in [
            ("completed", "initializing", r#"status is "initializing", not "completed""#),
            (
                r#""server_count": "2""#,
                r#""server_count": "3""#,
                r#"server_count is "3", not 2, the length of server_list"#,
            ),
            (r#""rank_id": "1""#, r#""rank": "1""#, "server_list[1].device[1].rank_id is missing"),
            (
                r#""rank_id": "1""#,
                r#""rank_id": "2""#,
                r#"server_list[1].device[1].rank_id is "2", not unique"#,
            ),
            (
                r#""rank_id": 2"#,
                r#""rank_id": 7"#,
                r#"server_list[0].device[0].rank_id is "7", not below 3, the number of devices"#,
            ),
            ("192.0.2.9", "192.0.2", r#"server_list[0].device[0].device_ip is "192.0.2", not an IP address"#),
            (r#""b""#, r#""a""#, r#"server_list[1].server_id is "a", not unique"#),
            ("7000", "70000", r#"server_list[1].device[0].host_port is "70000", not a port from 1 to 65535"#),
        ] {
            assert_eq!(RankTable::parse(TABLE.replace(right, wrong).as_bytes()).unwrap_err(), message);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_damaged_table_is_refused_or_keeps_its_ranks(at in 0..TABLE.len(), byte in b' '..b'~') {
            let mut content = TABLE.as_bytes().to_vec();
            content[at] = byte;
            prop_assert_eq!(RankTable::parse(&content).map_or(3, |table| table.size), 3);
        }
    }
}
