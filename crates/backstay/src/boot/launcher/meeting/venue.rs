//! A meeting point that every rank can work out for itself: rank 0's host, on an agreed port.

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::thread;
use std::time::{Duration, Instant};

use super::{attend, point};
use crate::boot::deadline::Deadline;
use crate::boot::key::digest;
use crate::boot::launcher::Start;
use crate::boot::listen::{LOOPBACK, listen_on};
use crate::boot::secret::user_secret;
use crate::boot::{Key, startup_error};
use crate::settings::Settings;
use crate::{Error, Result};

/// A job tries a few ports out of a range, so that jobs which start together, or other programs, are not in its way.
const PORT_RANGE: u16 = 32;
const PORTS_TRIED: u16 = 4;
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
/// How long something must have turned a rank away before it says so.
const WARN_AFTER: Duration = Duration::from_secs(5);

pub(in crate::boot) struct Venue {
    /// Whatever sets this job apart from the user's others.
    pub identity: String,
    /// Names or addresses of rank 0's host. Empty if all ranks are on it.
    pub hosts: Vec<String>,
    /// A port that the job's description gives.
    pub port: Option<u16>,
}

impl Venue {
    pub fn start(mut self, rank: usize, size: usize, settings: &Settings) -> Result<Start> {
        let is_loopback =
            |host: &String| host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        if self.hosts.iter().all(is_loopback) {
            self.hosts.clear();
        }
        let key = user_secret(settings)?.derive(self.identity.as_bytes());
        let first = u16::from(digest(self.identity.as_bytes())[0]);
        let from_range =
            (0..PORTS_TRIED).map(|step| settings.port.saturating_add((first + step) % PORT_RANGE));
        let mut ports: Vec<u16> = self.port.map_or_else(|| from_range.collect(), |port| vec![port]);
        if rank == 0 {
            ports = vec![self.open(&ports, key, settings)?];
            self.hosts.clear();
        }
        self.find(key, rank, size, &ports, Deadline::after(settings.startup_timeout))
    }

    fn open(&self, ports: &[u16], key: Key, settings: &Settings) -> Result<u16> {
        // Not the address that our name resolves to: on the host itself that is often a loopback one.
        let local = match self.resolve().unwrap_or_default() {
            _ if self.hosts.is_empty() => LOOPBACK,
            found if found.iter().any(IpAddr::is_ipv6) => Ipv6Addr::UNSPECIFIED.into(),
            _ => Ipv4Addr::UNSPECIFIED.into(),
        };
        let mut refusal = None;
        for &port in ports {
            match listen_on(&[local], port) {
                Ok((listener, _)) => {
                    return point::open(listener, key, settings.startup_timeout).map(|()| port);
                }
                Err(error) => refusal = Some(error),
            }
        }
        let refusal = refusal.as_ref().map(Error::to_string).unwrap_or_default();
        Err(startup_error(format!("{refusal}; BACKSTAY_PORT chooses other ports")))
    }

    fn resolve(&self) -> io::Result<Vec<IpAddr>> {
        let (mut addresses, mut failure) = (Vec::new(), None);
        for host in &self.hosts {
            match (host.as_str(), 0).to_socket_addrs() {
                Ok(found) => addresses.extend(found.map(|address| address.ip())),
                Err(error) => failure = Some(error),
            }
        }
        match failure {
            _ if self.hosts.is_empty() => Ok(vec![LOOPBACK]),
            Some(error) if addresses.is_empty() => Err(error),
            _ => Ok(addresses),
        }
    }

    /// Keeps trying, since rank 0 may start later, and its host's name may not even resolve yet.
    fn find(&self, key: Key, rank: usize, size: usize, ports: &[u16], deadline: Deadline) -> Result<Start> {
        let host = self.hosts.first().map_or("this host".into(), |host| host.escape_debug().to_string());
        let (mut pause, mut warn_at) = (Duration::from_millis(2), Some(Instant::now() + WARN_AFTER));
        loop {
            let error = match self.resolve() {
                Ok(found) => {
                    let with_port = |&port| found.iter().map(move |&address| SocketAddr::new(address, port));
                    let addresses: Vec<SocketAddr> = ports.iter().flat_map(with_port).collect();
                    match attend(key, rank, size, &addresses, deadline.with_grace())? {
                        Ok(start) => return Ok(start),
                        Err(error) => error,
                    }
                }
                Err(error) => error,
            };
            let turned_away = matches!(error.kind(), ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset);
            let problem = if turned_away {
                format!(
                    "rank {rank} is turned away at {host}, ports {ports:?}: all ranks need the same rank table or \
                     MASTER_PORT, and the same secret (BACKSTAY_KEY or BACKSTAY_KEY_FILE)"
                )
            } else {
                format!("rank 0 never arrived, or cannot be reached at {host}, ports {ports:?} ({error})")
            };
            if deadline.passed() {
                return Err(deadline.missed(&problem).with_peer(0));
            } else if warn_at.take_if(|time| turned_away && *time <= Instant::now()).is_some() {
                writeln!(io::stderr(), "backstay: warning: {problem}; still trying").ok();
            }
            thread::sleep(pause.min(deadline.left()));
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }
}
