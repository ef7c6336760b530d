//! The kinds of value that a setting can have. Each parses its values and describes them.

use std::fmt::{self, Display};
use std::net::IpAddr;
use std::str::FromStr;
use std::time::Duration;

pub(super) trait Kind {
    type Value;
    /// Whether values must not be shown.
    const SECRET: bool = false;

    fn parse(&self, text: &str) -> Option<Self::Value>;

    /// The values allowed, worded to follow "it takes".
    fn range(&self) -> String;
}

pub(super) struct Switch;

impl Kind for Switch {
    type Value = bool;

    fn parse(&self, text: &str) -> Option<bool> {
        match text.to_ascii_lowercase().as_str() {
            "on" | "yes" | "true" => Some(true),
            "off" | "no" | "false" => Some(false),
            number => number.parse::<u32>().ok().map(|number| number != 0),
        }
    }

    fn range(&self) -> String {
        "on or off".into()
    }
}

/// A whole number between two bounds, both included.
pub(super) struct Integer<T>(pub T, pub T);

impl<T: FromStr + PartialOrd + Display> Kind for Integer<T> {
    type Value = T;

    fn parse(&self, text: &str) -> Option<T> {
        text.parse().ok().filter(|number| (&self.0..=&self.1).contains(&number))
    }

    fn range(&self) -> String {
        format!("{} to {}", self.0, self.1)
    }
}

/// A length of time between two bounds, both included. A bare number is in seconds.
pub(super) struct Span(pub &'static str, pub &'static str);

fn duration(text: &str) -> Option<Duration> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let milliseconds_in_unit = match text[number.len()..].to_ascii_lowercase().as_str() {
        "ms" => 1.0,
        "" | "s" => 1e3,
        "m" | "min" => 60e3,
        "h" => 3600e3,
        _ => return None,
    };
    Duration::try_from_secs_f64(number.trim_end().parse::<f64>().ok()? * milliseconds_in_unit / 1e3).ok()
}

impl Kind for Span {
    type Value = Duration;

    fn parse(&self, text: &str) -> Option<Duration> {
        let allowed = duration(self.0)?..=duration(self.1)?;
        duration(text).filter(|span| allowed.contains(span))
    }

    fn range(&self) -> String {
        format!("{} to {}", self.0, self.1)
    }
}

/// One of a few words.
pub(super) struct Choice<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy> Kind for Choice<T> {
    type Value = T;

    fn parse(&self, text: &str) -> Option<T> {
        self.0.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|&(_, value)| value)
    }

    fn range(&self) -> String {
        self.0.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" or ")
    }
}

pub(super) struct Text;

impl Kind for Text {
    type Value = String;

    fn parse(&self, text: &str) -> Option<String> {
        Some(text.into())
    }

    fn range(&self) -> String {
        "text".into()
    }
}

/// The fewest characters that a secret may have.
pub(crate) const SHORTEST_SECRET: usize = 16;

/// Text that stays out of messages.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub(crate) fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

pub(super) struct SecretText;

impl Kind for SecretText {
    type Value = Secret;
    const SECRET: bool = true;

    fn parse(&self, text: &str) -> Option<Secret> {
        (text.len() >= SHORTEST_SECRET).then(|| Secret(text.into()))
    }

    fn range(&self) -> String {
        format!("at least {SHORTEST_SECRET} characters")
    }
}

pub(super) const fn is_secret<K: Kind>(_: &K) -> bool {
    K::SECRET
}

pub(super) struct Address;

impl Kind for Address {
    type Value = IpAddr;

    fn parse(&self, text: &str) -> Option<IpAddr> {
        text.parse().ok().filter(|address: &IpAddr| !address.is_unspecified())
    }

    fn range(&self) -> String {
        "an IPv4 or IPv6 address".into()
    }
}

/// A setting that may be left unset. Its default is the empty text.
pub(super) struct Optional<K>(pub K);

impl<K: Kind> Kind for Optional<K> {
    type Value = Option<K::Value>;
    const SECRET: bool = K::SECRET;

    fn parse(&self, text: &str) -> Option<Self::Value> {
        if text.is_empty() { Some(None) } else { self.0.parse(text).map(Some) }
    }

    fn range(&self) -> String {
        self.0.range()
    }
}

/// Which paths may carry data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paths {
    /// Shared memory, within a host.
    pub shm: bool,
    /// RDMA.
    pub verbs: bool,
    /// TCP.
    pub tcp: bool,
}

pub(super) struct PathList;

impl Kind for PathList {
    type Value = Paths;

    fn parse(&self, text: &str) -> Option<Paths> {
        let mut paths = Paths { shm: false, verbs: false, tcp: false };
        for word in text.to_ascii_lowercase().split(',') {
            match word.trim() {
                "shm" => paths.shm = true,
                "verbs" => paths.verbs = true,
                "tcp" => paths.tcp = true,
                _ => return None,
            }
        }
        Some(paths)
    }

    fn range(&self) -> String {
        "a comma list of shm, verbs and tcp".into()
    }
}

/// A choice of network interfaces by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interfaces {
    names: Vec<String>,
    exclude: bool,
    exact: bool,
}

impl Interfaces {
    /// Where `interface` stands in the order of preference, if it is chosen at all.
    pub fn preference(&self, interface: &str) -> Option<usize> {
        let matches =
            |name: &String| if self.exact { interface == name } else { interface.starts_with(name) };
        let position = self.names.iter().position(matches);
        if self.exclude { position.is_none().then_some(0) } else { position }
    }

    /// Whether something that goes by several `names` is chosen. The list may use any of them.
    pub fn admits(&self, names: &[&str]) -> bool {
        let mut chosen = names.iter().map(|name| self.preference(name).is_some());
        if self.exclude { chosen.all(|chosen| chosen) } else { chosen.any(|chosen| chosen) }
    }
}

pub(super) struct InterfaceList;

impl Kind for InterfaceList {
    type Value = Interfaces;

    fn parse(&self, text: &str) -> Option<Interfaces> {
        let (exclude, text) = text.strip_prefix('^').map_or((false, text), |rest| (true, rest));
        let (exact, text) = text.strip_prefix('=').map_or((false, text), |rest| (true, rest));
        let names: Vec<String> = text.split(',').map(|name| name.trim().into()).collect();
        let plausible = |name: &String| !name.is_empty() && !name.contains(['^', '=', '/', ' ']);
        names.iter().all(plausible).then_some(Interfaces { names, exclude, exact })
    }

    fn range(&self) -> String {
        "a comma list of name prefixes; start it with = for exact names, with ^ or ^= to exclude".into()
    }
}
