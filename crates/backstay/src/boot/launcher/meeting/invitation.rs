//! HCCL's root info: where the meeting point is, and its key.

use std::net::{IpAddr, SocketAddr};

use serde::{Deserialize, Serialize};
use zerocopy::transmute;

use super::{attend, point};
use crate::boot::deadline::Deadline;
use crate::boot::launcher::Start;
use crate::boot::listen::{LOOPBACK, listen_on, outside_addresses};
use crate::boot::roster::Place;
use crate::boot::{Key, startup_error};
use crate::settings::Settings;
use crate::{Class, Error, Result};

/// All that a process needs to join one job, which it must be given by other means. It holds the job's secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Invitation {
    #[serde(rename = "backstay-key", with = "hex")]
    key: [u8; 16],
    #[serde(with = "hex")]
    network: [u8; 16],
    /// For ranks in the meeting point's own network namespace.
    near: SocketAddr,
    far: Vec<SocketAddr>,
}

impl Invitation {
    /// Opens a meeting point in this process, which need not be one of the ranks but must live until they have met.
    pub fn new(settings: &Settings) -> Result<Self> {
        let mut addresses = outside_addresses(settings)?;
        let chosen = settings.address.is_some() || settings.interfaces.is_some();
        if !chosen && !addresses.iter().any(IpAddr::is_loopback) {
            addresses.insert(0, LOOPBACK);
        }
        let ((listener, mut far), key) = (listen_on(&addresses, 0)?, Key::random()?);
        let near = far[0];
        far.retain(|address| !address.ip().is_loopback());
        let network = Place::here()?.network;
        point::open(listener, key, settings.startup_timeout)?;
        Ok(Self { key: transmute!(key), network, near, far })
    }

    /// The invitation as one line of text, of under 1,024 bytes.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("an invitation is plain data")
    }

    /// Reads what [`Invitation::to_text`] wrote.
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self> {
        serde_json::from_slice(text.as_ref())
            .map_err(|_| Error::new(Class::Arg, "the root info is damaged, or was not made by backstay"))
    }

    pub(in crate::boot) fn start(&self, rank: usize, size: usize, settings: &Settings) -> Result<Start> {
        let addresses =
            if Place::here()?.network == self.network { vec![self.near] } else { self.far.clone() };
        if addresses.is_empty() {
            return Err(startup_error(
                "the root info was made on another host, which listens on loopback alone",
            ));
        }
        let deadline = Deadline::after(settings.startup_timeout);
        loop {
            match attend(transmute!(self.key), rank, size, &addresses, deadline)? {
                Ok(start) => return Ok(start),
                Err(error) if error.kind() == std::io::ErrorKind::TimedOut && !deadline.passed() => {}
                Err(error) => {
                    return Err(startup_error(format!(
                        "cannot reach the process that made the root info, at {} ({error}); a root info serves one \
                         communicator, and only until its start-up has ended or timed out",
                        addresses[0]
                    )));
                }
            }
        }
    }
}
