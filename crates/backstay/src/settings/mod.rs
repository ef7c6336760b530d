//! Settings, read from the environment. One table gives parsing, ranges, suggestions, `info` and the manual's page.

/// Makes [`Settings`] and `ROWS` from the table.
macro_rules! settings {
    ($($(#[doc = $help:literal])+
       $field:ident: $type:ty = $name:literal, $default:literal, $kind:expr $(, also $($alias:literal)+)?;)+) => {
        /// The value of every setting.
        #[derive(Clone, Debug)]
        pub struct Settings {
            $($(#[doc = $help])+ pub $field: $type,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: super::Kind::parse(&$kind, $default).expect("a default is in its range"),)+ }
            }
        }

        /// Every setting, in the manual's order.
        pub static ROWS: &[super::Row] = &[$(super::Row {
            name: $name,
            default: $default,
            aliases: &[$($($alias),+)?],
            help: concat!($($help),+).trim_ascii(),
            secret: super::kinds::is_secret(&$kind),
            range: || super::Kind::range(&$kind),
            set: |settings, text| super::Kind::parse(&$kind, text).map(|value| settings.$field = value),
        }),+];
    };
}

mod kinds;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::{env, iter};

use kinds::Kind;
pub(crate) use kinds::SHORTEST_SECRET;
pub use kinds::{Interfaces, Paths, Secret};
pub use table::{Mismatch, ROWS, Settings};

use crate::{Class, Error, Result};

const PREFIX: &str = "BACKSTAY_";
/// Starts the variables that pass between launcher and ranks, which are no settings.
const INTERNAL_PREFIX: &str = "BACKSTAY_INTERNAL_";

/// What the table says about one setting.
pub struct Row {
    /// Its variable.
    pub name: &'static str,
    /// Its default, as one would type it. Empty where the default is to be unset.
    pub default: &'static str,
    /// Other stacks' variables for it, read in this order when its own is unset.
    pub aliases: &'static [&'static str],
    /// What it does.
    pub help: &'static str,
    secret: bool,
    range: fn() -> String,
    set: fn(&mut Settings, &str) -> Option<()>,
}

impl Row {
    /// The values that it takes, in words.
    pub fn range(&self) -> String {
        (self.range)()
    }
}

/// One setting as the environment has it.
pub struct Reading<'a> {
    /// The setting.
    pub row: &'static Row,
    /// Its value as typed, or `(hidden)` for a secret.
    pub value: &'a str,
    /// The variable that gave the value, or `None` for the default.
    pub source: Option<&'static str>,
}

impl Reading<'_> {
    /// MVAPICH takes any number for its 3-bit retry fields, and old advice is to ask for 16 or 32. That means "the most".
    fn overflows(&self) -> bool {
        matches!(self.source, Some("MV2_DEFAULT_RETRY_COUNT" | "MV2_DEFAULT_RNR_RETRY"))
            && self.value.parse().is_ok_and(|count: u32| count > 7)
    }

    /// Why the value is not taken as it was typed, if it is not.
    pub fn caveat(&self) -> Option<String> {
        let (source, value) = (self.source.filter(|_| self.overflows())?, self.value);
        let kept = value.parse::<u32>().ok()? % 8;
        Some(format!(
            "{source}={value} is taken as 7: the adapter's field has 3 bits, so {value} would mean {kept}. \
             To make the adapter wait longer, raise MV2_DEFAULT_TIME_OUT or BACKSTAY_RDMA_TIMEOUT; each step doubles it"
        ))
    }
}

/// Environment variables, of which settings are made.
pub struct Variables(BTreeMap<String, String>);

impl<N: Into<String>, V: AsRef<str>> FromIterator<(N, V)> for Variables {
    /// An empty value counts as unset. Space around a value, such as the CR of a script saved on Windows, is dropped.
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        let trimmed = pairs.into_iter().map(|(name, value)| (name.into(), value.as_ref().trim().to_owned()));
        Self(trimmed.filter(|(_, value)| !value.is_empty()).collect())
    }
}

impl Variables {
    /// This process's environment.
    pub fn from_env() -> Self {
        let text = |raw: std::ffi::OsString| raw.to_string_lossy().into_owned();
        env::vars_os().map(|(name, value)| (text(name), text(value))).collect()
    }

    /// The value of the variable `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Every setting with its value and source, whether or not the value is valid.
    pub fn readings(&self) -> impl Iterator<Item = Reading<'_>> {
        ROWS.iter().map(|row| {
            let mut names = iter::once(row.name).chain(row.aliases.iter().copied());
            let found = names.find_map(|name| {
                Some((name, self.get(name).map(|value| if row.secret { "(hidden)" } else { value })?))
            });
            Reading {
                row,
                value: found.map_or(row.default, |(_, value)| value),
                source: found.map(|(name, _)| name),
            }
        })
    }

    /// The `BACKSTAY_*` variables that are no settings.
    pub fn unknown(&self) -> impl Iterator<Item = &str> {
        let ours = |name: &&str| name.starts_with(PREFIX) && !name.starts_with(INTERNAL_PREFIX);
        self.0.keys().map(String::as_str).filter(ours).filter(|name| ROWS.iter().all(|row| row.name != *name))
    }

    /// The settings. A value out of range is refused, and so is a name that is nearly a setting's.
    pub fn settings(&self) -> Result<Settings> {
        if let Some((name, meant)) = self.unknown().find_map(|name| Some((name, probably_meant(name)?))) {
            let message = format!("{} is not a setting; did you mean {meant}?", name.escape_debug());
            return Err(Error::new(Class::Setting, message));
        }
        let mut settings = Settings::default();
        for reading in self.readings() {
            let Reading { row, value, source } = reading;
            let value = if reading.overflows() { "7" } else { value };
            let Some(source) = source else { continue };
            (row.set)(&mut settings, if row.secret { &self.0[source] } else { value }).ok_or_else(|| {
                let (value, range) = (value.escape_debug(), row.range());
                Error::new(
                    Class::Setting,
                    format!("{source}={value} is not valid: it takes {range}. {}", row.help),
                )
            })?;
        }
        Ok(settings)
    }
}

impl Settings {
    /// The settings in this process's environment.
    pub fn from_env() -> Result<Self> {
        Variables::from_env().settings()
    }
}

/// The setting that `name` misspells or cuts short. Names far from all, such as a site's own, are left alone.
fn probably_meant(name: &str) -> Option<&'static str> {
    let typed = name[PREFIX.len()..].to_ascii_uppercase();
    let known = || ROWS.iter().map(|row| (row.name, &row.name[PREFIX.len()..]));
    let distances = known().map(|(name, stem)| (strsim::osa_distance(&typed, stem), name, stem));
    let misspelt = distances.filter(|(distance, _, stem)| *distance <= (stem.len() / 4).clamp(1, 3)).min();
    let resembles = |stem: &str| {
        let inflected = typed.strip_prefix(stem).is_some_and(|ending| ending.len() <= 3);
        inflected || (typed.len() >= 7 && stem.contains(&typed))
    };
    misspelt
        .map(|(_, name, _)| name)
        .or_else(|| known().find(|(_, stem)| resembles(stem)).map(|(name, _)| name))
}
