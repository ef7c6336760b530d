//! How a port is addressed, which of its GIDs to use, and which ports of two hosts face each other.

use std::fmt;
use std::net::Ipv6Addr;

use zerocopy::little_endian::U16;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use crate::sys;

/// The kind of a GID. Ports of different kinds cannot talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fabric {
    InfiniBand,
    RoceV1,
    RoceV2,
}

impl Fabric {
    pub(crate) fn of(gid_type: u32) -> Self {
        match gid_type {
            sys::IBV_GID_TYPE_ROCE_V1 => Self::RoceV1,
            sys::IBV_GID_TYPE_ROCE_V2 => Self::RoceV2,
            _ => Self::InfiniBand,
        }
    }
}

impl fmt::Display for Fabric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::InfiniBand => "InfiniBand",
            Self::RoceV1 => "RoCE v1",
            Self::RoceV2 => "RoCE v2",
        })
    }
}

/// What another host must know of a port to reach it. It travels as plain bytes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned,
)]
#[repr(C)]
pub struct Address {
    gid: [u8; 16],
    lid: U16,
    mtu: U16,
    gigabits: U16,
    fabric: u8,
    reads: u8,
}

impl Address {
    /// `reads` is how many RDMA reads the port serves at once on one connection.
    pub fn new(fabric: Fabric, gid: Ipv6Addr, lid: u16, mtu: u16, gigabits: u16, reads: u8) -> Self {
        let (lid, mtu, gigabits) = (lid.into(), mtu.into(), gigabits.into());
        Self { gid: gid.octets(), lid, mtu, gigabits, fabric: fabric as u8, reads }
    }

    pub fn fabric(&self) -> Fabric {
        Fabric::of(self.fabric.into())
    }

    pub fn gid(&self) -> Ipv6Addr {
        self.gid.into()
    }

    /// Zero on RoCE.
    pub fn lid(&self) -> u16 {
        self.lid.get()
    }

    /// In bytes.
    pub fn mtu(&self) -> u16 {
        self.mtu.get()
    }

    /// The link's nominal speed, a second.
    pub fn gigabits(&self) -> u16 {
        self.gigabits.get()
    }

    pub(crate) fn reads(&self) -> u8 {
        self.reads
    }

    /// How many leading bits of the network the two share, or `None` if they cannot talk at all.
    fn nearness(&self, other: &Self) -> Option<u32> {
        let is_v4 = |address: &Self| address.gid().to_ipv4_mapped().is_some();
        // The last bits name the host, and would only add noise.
        let network_bits = if is_v4(self) { 96 + 24 } else { 64 };
        (self.fabric == other.fabric && is_v4(self) == is_v4(other))
            .then(|| (self.gid().to_bits() ^ other.gid().to_bits()).leading_zeros().min(network_bits))
    }
}

/// The name that an admin would search for: `lid N`, or the IP address.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fabric() {
            Fabric::InfiniBand => write!(f, "lid {}", self.lid()),
            _ => self.gid().to_canonical().fmt(f),
        }
    }
}

/// A working port's address at one moment. It can change whenever the port comes back up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub address: Address,
    pub gid_index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gid {
    pub index: u8,
    pub fabric: Fabric,
    pub value: Ipv6Addr,
}

/// The GID that reaches furthest: RoCE v2 before v1, then IPv4, then a routable IPv6 address, then the lowest index.
pub(crate) fn best_gid(table: &[Gid]) -> Option<Gid> {
    let reach = |gid: &Gid| match gid.value.to_ipv4_mapped() {
        Some(v4) if v4.is_link_local() => 1,
        Some(_) => 3,
        None if gid.value.is_unicast_link_local() || gid.fabric == Fabric::InfiniBand => 0,
        None => 2,
    };
    table.iter().copied().max_by_key(|gid| (gid.fabric, reach(gid), std::cmp::Reverse(gid.index)))
}

/// Pairs the ports of two hosts into rails, as indices into `first` and `second`, fastest rail first.
///
/// Ports on the nearest networks go together, and otherwise those at the same place in their lists. Both hosts get
/// the same answer if they agree on which of them is `first`.
pub fn pair_rails(first: &[Address], second: &[Address]) -> Vec<(usize, usize)> {
    let mut candidates = Vec::new();
    for (i, a) in first.iter().enumerate() {
        let reachable = second.iter().enumerate().filter_map(|(j, b)| Some((j, a.nearness(b)?)));
        candidates.extend(reachable.map(|(j, nearness)| (std::cmp::Reverse(nearness), i.abs_diff(j), i, j)));
    }
    candidates.sort_unstable();
    let mut rails: Vec<(usize, usize)> = Vec::new();
    for (_, _, i, j) in candidates {
        if rails.iter().all(|taken| taken.0 != i && taken.1 != j) {
            rails.push((i, j));
        }
    }
    rails.sort_by_key(|&(i, j)| (std::cmp::Reverse(first[i].gigabits().min(second[j].gigabits())), i));
    rails
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(table: &[(Fabric, &str)]) -> Option<u8> {
        let gid = |(index, &(fabric, text)): (u8, &(Fabric, &str))| Gid {
            index,
            fabric,
            value: text.parse().unwrap(),
        };
        best_gid(&(0..).zip(table).map(gid).collect::<Vec<_>>()).map(|gid| gid.index)
    }

    fn roce(ip: &str, gigabits: u16) -> Address {
        Address::new(Fabric::RoceV2, format!("::ffff:{ip}").parse().unwrap(), 0, 1024, gigabits, 16)
    }

    fn infiniband(guid: u16) -> Address {
        Address::new(Fabric::InfiniBand, Ipv6Addr::new(0xfe80, 0, 0, 0, 0, 0, 0, guid), guid, 4096, 200, 16)
    }

    #[test]
    fn the_routable_gid_is_chosen() {
        use Fabric::*;
        let v4 = "::ffff:192.0.2.1";
        assert_eq!(best(&[(RoceV1, "fe80::1"), (RoceV2, "fe80::1"), (RoceV1, v4), (RoceV2, v4)]), Some(3));
        assert_eq!(
            best(&[(RoceV2, "fe80::1"), (RoceV2, "::ffff:169.254.0.1"), (RoceV2, "2001:db8::1")]),
            Some(2)
        );
        assert_eq!(best(&[(InfiniBand, "fe80::1"), (InfiniBand, "2001:db8::2")]), Some(0));
        assert_eq!(best(&[]), None);
    }

    #[test]
    fn rails_follow_networks_not_device_order() {
        let first = [roce("198.51.100.1", 100), roce("203.0.113.1", 100)];
        assert_eq!(
            pair_rails(&first, &[roce("203.0.113.2", 100), roce("198.51.100.2", 100)]),
            [(0, 1), (1, 0)]
        );
        assert_eq!(pair_rails(&first, &[roce("203.0.113.2", 100)]), [(1, 0)]);
    }

    #[test]
    fn on_one_network_rails_follow_device_order() {
        assert_eq!(
            pair_rails(&[infiniband(1), infiniband(8)], &[infiniband(9), infiniband(2)]),
            [(0, 0), (1, 1)]
        );
    }

    #[test]
    fn fabrics_do_not_mix_and_the_fastest_comes_first() {
        let first = [roce("192.0.2.1", 25), infiniband(1)];
        assert_eq!(pair_rails(&first, &[infiniband(2), roce("192.0.2.2", 25)]), [(1, 0), (0, 1)]);
        assert_eq!(pair_rails(&first[..1], &[infiniband(2)]), []);
    }

    #[test]
    fn addresses_read_as_an_admin_writes_them() {
        assert_eq!(roce("192.0.2.7", 25).to_string(), "192.0.2.7");
        assert_eq!(infiniband(12).to_string(), "lid 12");
    }
}
