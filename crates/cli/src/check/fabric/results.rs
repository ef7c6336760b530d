//! What the hosts measured. Each prints its own part, a line of JSON at a time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How many datagrams cross each link, each way.
pub const DATAGRAMS: u32 = 500;
/// A healthy fabric loses none.
const TOO_MANY_LOST: u32 = 3;
/// A link is slow under this share of what its like usually carry.
const SLOW: f64 = 1.0 / 3.0;

#[derive(Serialize, Deserialize)]
pub enum Line {
    Host(usize, Host),
    Link(Link),
    RoundDone,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Host {
    pub name: String,
    pub memlock: Option<u64>,
    pub ports: Vec<Port>,
    /// Why devices could not be opened.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Port {
    pub name: String,
    /// How it is set up, or why it cannot be used.
    pub setup: Result<Setup, String>,
    pub risen: Vec<(String, u64)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub address: String,
    pub gid_type: String,
    pub mtu: u16,
    pub gigabits: u16,
}

/// A port, by the places of its host and of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct End {
    pub host: usize,
    pub port: usize,
}

/// One direction of one rail between two hosts, as the receiving end saw it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub from: End,
    pub to: End,
    pub lost: u32,
    pub reads: Result<Speed, Failure>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Speed {
    pub round_trip_us: f64,
    pub bytes_per_second: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Failure {
    Completion { status: u32, vendor_code: u32 },
    WrongData,
    Other(String),
}

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Good,
    Slow,
    Lossy,
    Dead,
    Corrupting,
}

impl Health {
    pub fn word(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Slow => "slow",
            Self::Lossy => "lossy",
            Self::Dead => "dead",
            Self::Corrupting => "corrupting data",
        }
    }
}

#[derive(Debug, Default, Serialize)]
pub struct Survey {
    pub hosts: Vec<Host>,
    pub links: Vec<Link>,
}

impl Survey {
    pub fn port(&self, end: End) -> &Port {
        &self.hosts[end.host].ports[end.port]
    }

    /// Every link with its health. Speed is judged against the median of the links whose ports are as fast.
    pub fn judged(&self) -> Vec<(&Link, Health)> {
        let nominal = |end| self.port(end).setup.as_ref().map_or(0, |setup| setup.gigabits);
        let class = |link: &Link| nominal(link.from).min(nominal(link.to));
        let mut rates = BTreeMap::<u16, Vec<f64>>::new();
        for link in &self.links {
            rates
                .entry(class(link))
                .or_default()
                .extend(link.reads.iter().map(|speed| speed.bytes_per_second));
        }
        rates.values_mut().for_each(|rates| rates.sort_by(f64::total_cmp));
        let usual = |link: &Link| rates[&class(link)][rates[&class(link)].len() / 2];
        let health = |link: &Link| match &link.reads {
            Err(Failure::WrongData) => Health::Corrupting,
            _ if (TOO_MANY_LOST..DATAGRAMS).contains(&link.lost) => Health::Lossy,
            Err(_) => Health::Dead,
            Ok(_) if link.lost == DATAGRAMS => Health::Lossy,
            Ok(speed) if speed.bytes_per_second < SLOW * usual(link) => Health::Slow,
            Ok(_) => Health::Good,
        };
        self.links.iter().map(|link| (link, health(link))).collect()
    }
}
