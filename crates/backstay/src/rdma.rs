//! What the settings mean for this host's RDMA ports. The verbs path, `backstay info` and `backstay check` share it.

use backstay_verbs::{Address, Port, Route, Standing, Timers};

use crate::settings::Settings;

/// The ports that the settings allow, working or not, and the reasons why others could not be opened.
pub fn ports(settings: &Settings) -> (Vec<Port>, Vec<String>) {
    let (mut ports, mut problems) = (Vec::new(), Vec::new());
    if !Port::any_present() {
        return (ports, problems);
    }
    let allowed = |port: &Port| {
        settings
            .rdma_devices
            .as_ref()
            .is_none_or(|devices| devices.admits(&[port.device(), &port.to_string()]))
    };
    let found = Port::open_all().unwrap_or_else(|error| vec![Err(error)]);
    if found.is_empty() {
        problems.push("libibverbs has no driver for the device, or /dev/infiniband is missing".into());
    }
    for port in found {
        match port {
            Ok(port) => ports.extend(allowed(&port).then_some(port)),
            Err(error) => problems.push(error.to_string()),
        }
    }
    if ports.is_empty() && problems.is_empty() {
        problems.push("BACKSTAY_RDMA_DEVICES matches no port".into());
    }
    (ports, problems)
}

/// How patient adapters are to be.
pub fn timers(settings: &Settings) -> Timers {
    Timers {
        ack_timeout: settings.rdma_timeout,
        retry_count: settings.rdma_retry_count,
        rnr_retry: settings.rdma_rnr_retry,
        rnr_timer: settings.rdma_rnr_timer,
    }
}

/// The way between two ports.
pub fn route(settings: &Settings, from: Standing, to: Address) -> Route {
    Route { from, to, service_level: settings.rdma_service_level, traffic_class: settings.rdma_traffic_class }
}

/// The rails between two ranks, as indices into `ours` and `theirs`, in an order on which both agree.
pub fn rails(ours: &[Address], theirs: &[Address], we_are_lower: bool) -> Vec<(usize, usize)> {
    if we_are_lower {
        backstay_verbs::pair_rails(ours, theirs)
    } else {
        backstay_verbs::pair_rails(theirs, ours).into_iter().map(|(theirs, ours)| (ours, theirs)).collect()
    }
}
