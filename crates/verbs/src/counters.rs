//! A port's counters, from sysfs. They count for every job on the host, so only their rise means anything.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::Port;

pub(crate) const SYSFS: &str = "/sys/class/infiniband";

/// Each counter's value at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counters(BTreeMap<String, u64>);

impl Counters {
    /// Drivers differ in what they count, and some counters cannot be read: those are left out.
    pub fn of(port: &Port) -> Self {
        Self::under(&Path::new(SYSFS).join(port.device()).join("ports").join(port.number().to_string()))
    }

    fn under(port: &Path) -> Self {
        let folders =
            ["counters", "hw_counters"].into_iter().filter_map(|folder| fs::read_dir(port.join(folder)).ok());
        let read = |file: fs::DirEntry| {
            let value = fs::read_to_string(file.path()).ok()?.trim().parse().ok()?;
            Some((file.file_name().into_string().ok()?, value))
        };
        Self(folders.flatten().flatten().filter_map(read).collect())
    }

    /// The counters that have risen since `before`, and by how much. One that was cleared meanwhile is left out.
    pub fn risen_since<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = (&'a str, u64)> {
        let rise =
            |(name, now): (&'a String, &u64)| Some((name.as_str(), now.checked_sub(*before.0.get(name)?)?));
        self.0.iter().filter_map(rise).filter(|&(_, rise)| rise > 0)
    }
}

#[test]
fn only_counters_that_rose_are_given() {
    let port = tempfile::tempdir().unwrap();
    let read = |files: [(&str, &str); 4]| {
        for (name, value) in files {
            fs::create_dir_all(port.path().join(name).parent().unwrap()).unwrap();
            fs::write(port.path().join(name), value).unwrap();
        }
        Counters::under(port.path())
    };
    let files = |a, b| {
        [("counters/a", a), ("hw_counters/b", b), ("counters/flat", "5\n"), ("counters/c", "N/A (no PMA)\n")]
    };
    let (before, after) = (read(files("1\n", "9\n")), read(files("4\n", "0\n")));
    assert_eq!(after.risen_since(&before).collect::<Vec<_>>(), [("a", 3)]);
    assert_eq!(before.risen_since(&after).collect::<Vec<_>>(), [("b", 9)]);
}
