//! Which addresses this host offers to the others.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use socket2::{Domain, Socket, Type};

use crate::settings::Settings;
use crate::{Class, Error, Result};

/// Interfaces that seldom lead to other hosts, and often have the same address on each.
const BRIDGES: [&str; 6] = ["docker", "br-", "virbr", "cni", "podman", "lxcbr"];
const MOST_ADDRESSES: usize = 8;

pub(super) const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// This host's addresses for other hosts, best first.
pub(super) fn outside_addresses(settings: &Settings) -> Result<Vec<IpAddr>> {
    if let Some(address) = settings.address {
        return Ok(vec![address]);
    }
    let all =
        if_addrs::get_if_addrs().map_err(|error| Error::system("list the network interfaces", error))?;
    let usable = all.iter().filter(|interface| {
        interface.is_oper_up() && !(interface.is_link_local() && interface.ip().is_ipv6())
    });
    choose(usable.map(|interface| (interface.name.as_str(), interface.ip())).collect(), settings)
}

fn choose(interfaces: Vec<(&str, IpAddr)>, settings: &Settings) -> Result<Vec<IpAddr>> {
    let rate = |&(name, address): &(&str, IpAddr)| {
        let preference = settings.interfaces.as_ref().map_or(Some(0), |chosen| chosen.preference(name))?;
        let is_bridge = BRIDGES.iter().any(|prefix| name.starts_with(prefix));
        Some((address.is_loopback(), preference, is_bridge, address.is_ipv6(), name.to_owned(), address))
    };
    let mut rated: Vec<_> = interfaces.iter().filter_map(rate).collect();
    rated.sort();
    let mut addresses: Vec<IpAddr> = rated.into_iter().map(|(.., address)| address).collect();
    let Some(best) = addresses.first() else {
        let present: Vec<String> =
            interfaces.iter().map(|(name, address)| format!("{name} {address}")).collect();
        let message = format!(
            "no network interface that is up fits BACKSTAY_INTERFACES; this host has: {}",
            present.join(", ")
        );
        return Err(Error::new(Class::Setting, message));
    };
    // To another host, loopback would mean itself.
    let most = if best.is_loopback() { 1 } else { MOST_ADDRESSES };
    addresses.truncate(addresses.iter().take_while(|address| !address.is_loopback()).count().clamp(1, most));
    Ok(addresses)
}

/// A nonblocking listener that all of `addresses` lead to. Port 0 means any free one.
pub(super) fn listen_on(addresses: &[IpAddr], port: u16) -> Result<(TcpListener, Vec<SocketAddr>)> {
    let local = match addresses {
        [only] => *only,
        several if several.iter().any(IpAddr::is_ipv6) => Ipv6Addr::UNSPECIFIED.into(),
        _ => Ipv4Addr::UNSPECIFIED.into(),
    };
    let local = SocketAddr::new(local, port);
    let listen = || -> io::Result<(TcpListener, u16)> {
        let socket = Socket::new(Domain::for_address(local), Type::STREAM.nonblocking(), None)?;
        if local.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.set_reuse_address(port != 0)?;
        socket.bind(&local.into())?;
        socket.listen(i32::MAX)?;
        let listener = TcpListener::from(socket);
        listener.local_addr().map(|bound| (listener, bound.port()))
    };
    let (listener, port) = listen().map_err(|error| Error::system(&format!("listen on {local}"), error))?;
    Ok((listener, addresses.iter().map(|&address| SocketAddr::new(address, port)).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Variables;

    fn chosen(setting: &str) -> Result<String> {
        let settings = [("BACKSTAY_INTERFACES", setting)].into_iter().collect::<Variables>().settings()?;
        let present =
            [("lo", "127.0.0.1"), ("docker0", "203.0.113.1"), ("ib0", "198.51.100.1"), ("eth0", "192.0.2.1")];
        let addresses = choose(
            present.iter().map(|(name, address)| (*name, address.parse().unwrap())).collect(),
            &settings,
        )?;
        Ok(format!("{addresses:?}"))
    }

    #[test]
    fn bridges_come_last_and_loopback_only_alone() {
        assert_eq!(chosen("").unwrap(), "[192.0.2.1, 198.51.100.1, 203.0.113.1]");
        assert_eq!(chosen("ib,eth,lo").unwrap(), "[198.51.100.1, 192.0.2.1]");
        assert_eq!(chosen("lo").unwrap(), "[127.0.0.1]");
        assert!(chosen("wlan").unwrap_err().to_string().contains("ib0 198.51.100.1"));
    }
}
