//! Times as logs write them. Zones are ignored, since most logs name none.

use backstay_fault::Time;
use jiff::civil::{Date, date};

const SECOND: i64 = 1_000_000;
pub(crate) const DAY: i64 = 86_400 * SECOND;
const EPOCH: Date = date(1970, 1, 1);

/// A time whose year or whole date may be missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    year: Option<i16>,
    month_and_day: Option<(i8, i8)>,
    of_day: i64,
}

impl Stamp {
    /// Reads any of the forms that `{time}` matches.
    pub fn parse(text: &str) -> Option<Self> {
        let Some(colon) = text.find(':') else { return Self::from_epoch(text) };
        let (before, clock) = text.split_at_checked(colon.checked_sub(2)?)?;
        let seconds =
            clock.get(..8)?.split(':').try_fold(0, |sum, part| Some(sum * 60 + part.parse::<i64>().ok()?))?;
        let after = &clock[8..];
        let of_day = seconds * SECOND + after.strip_prefix(['.', ',']).map_or(0, micros);
        let numbers: Vec<i16> =
            before.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect();
        let named = (1..)
            .zip("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(' '))
            .find(|(_, name)| before.contains(name));
        let (year, month, day) = match (&numbers[..], named) {
            (&[day], Some((month, _))) => (
                after
                    .split_whitespace()
                    .next()
                    .filter(|year| year.starts_with("20"))
                    .and_then(|year| year.parse().ok()),
                month,
                day,
            ),
            (&[year, month, day], _) => (Some(year), month, day),
            (&[month, day], _) => (None, month, day),
            (&[both], _) => (None, both / 100, both % 100),
            _ => return Some(Self { year: None, month_and_day: None, of_day }),
        };
        Some(Self { year, month_and_day: Some((month as i8, day as i8)), of_day })
    }

    fn from_epoch(text: &str) -> Option<Self> {
        let (seconds, fraction) = text.split_once('.')?;
        let time = seconds.parse::<i64>().ok()? * SECOND + micros(fraction);
        let day = EPOCH.checked_add(jiff::Span::new().try_days(time / DAY).ok()?).ok()?;
        Some(Self {
            year: Some(day.year()),
            month_and_day: Some((day.month(), day.day())),
            of_day: time % DAY,
        })
    }

    /// How much of its date is known: more is better.
    pub fn detail(self) -> u8 {
        u8::from(self.year.is_some()) + u8::from(self.month_and_day.is_some())
    }

    /// The time, with whatever is missing chosen to bring it nearest to `reference`.
    pub fn near(self, reference: Self) -> Option<Time> {
        let year = reference.year.unwrap_or(2000);
        let on = |year, (month, day), of_day| {
            Some(Date::new(year, month, day).ok()?.duration_since(EPOCH).as_secs() * SECOND + of_day)
        };
        let anchor = on(year, reference.month_and_day.unwrap_or((1, 2)), reference.of_day)?;
        let candidates =
            [0, -1, 1].into_iter().filter_map(|step: i16| match (self.year, self.month_and_day) {
                (known, Some(day)) => on(known.unwrap_or(year + step), day, self.of_day),
                (_, None) => Some(anchor - reference.of_day + i64::from(step) * DAY + self.of_day),
            });
        candidates.min_by_key(|time| time.abs_diff(anchor)).map(Time)
    }
}

/// Reads `5`, `500000000` or HCCL's `500.000` as half a second.
fn micros(fraction: &str) -> i64 {
    let digits = fraction.bytes().filter(|&byte| byte != b'.').take_while(u8::is_ascii_digit);
    digits.chain([b'0'; 6]).take(6).fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_gives_the_same_time() {
        let reference = Stamp::parse("2024-12-31T23:59:58Z").unwrap();
        for (text, micros) in [
            ("2025-01-01 00:00:03.5 +02:00", 500_000),
            ("2025-01-01-00:00:03.123.456", 123_456),
            ("Wed Jan  1 00:00:03 2025", 0),
            ("Jan  1 00:00:03", 0),
            ("01-01 00:00:03", 0),
            ("E101 00:00:03.250000000", 250_000),
            ("00:00:03", 0),
            ("1735689603.000007", 7),
        ] {
            assert_eq!(
                Stamp::parse(text).unwrap().near(reference),
                Some(Time(1_735_689_603 * SECOND + micros)),
                "{text}"
            );
        }
        assert_eq!(Stamp::parse("2025-13-45 00:00:03").unwrap().near(reference), None);
    }
}
