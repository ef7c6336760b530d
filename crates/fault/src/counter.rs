//! What a port counter that rose points to.

/// A kind of trouble, and the counters that show it.
#[derive(Debug, PartialEq, Eq)]
pub struct Symptom {
    /// What is wrong, such as `a bad cable or optics`.
    pub points_to: &'static str,
    /// Whether the port itself or its cable is at fault, and not merely a witness.
    pub physical: bool,
    /// Files under a port's `counters/` or `hw_counters/`, Soft-RoCE's included.
    pub counters: &'static [&'static str],
}

impl Symptom {
    /// Every symptom, gravest first.
    pub const ALL: &[Self] = &[
        Self { points_to: "a link that went down", physical: true, counters: &["link_downed"] },
        Self {
            points_to: "a bad cable or optics",
            physical: true,
            counters: &[
                "symbol_error",
                "link_error_recovery",
                "local_link_integrity_errors",
                "port_rcv_errors",
                "rx_icrc_encapsulated",
            ],
        },
        Self {
            points_to: "damage on an earlier hop",
            physical: false,
            counters: &["port_rcv_remote_physical_errors"],
        },
        Self {
            points_to: "a partition mismatch",
            physical: false,
            counters: &["port_xmit_constraint_errors", "port_rcv_constraint_errors"],
        },
        Self {
            points_to: "a bad key or request",
            physical: false,
            counters: &[
                "req_remote_access_errors",
                "resp_remote_access_errors",
                "req_remote_invalid_request",
                "resp_local_length_error",
            ],
        },
        Self {
            points_to: "a silent peer or path",
            physical: false,
            counters: &[
                "local_ack_timeout_err",
                "roce_adp_retrans",
                "retry_exceeded_err",
                "completer_retry_err",
            ],
        },
        Self {
            points_to: "packet loss",
            physical: false,
            counters: &[
                "packet_seq_err",
                "out_of_sequence",
                "implied_nak_seq_err",
                "duplicate_request",
                "out_of_seq_request",
                "rcvd_seq_err",
            ],
        },
        Self {
            points_to: "a slow receiver",
            physical: false,
            counters: &[
                "out_of_buffer",
                "rnr_nak_retry_err",
                "rcvd_rnr_err",
                "send_rnr_err",
                "retry_rnr_exceeded_err",
            ],
        },
        Self {
            points_to: "congestion",
            physical: false,
            counters: &[
                "port_xmit_wait",
                "port_xmit_discards",
                "np_ecn_marked_roce_packets",
                "np_cnp_sent",
                "rp_cnp_handled",
            ],
        },
    ];

    /// What a rise of `counter` points to. Traffic counters and totals point to nothing.
    pub fn of(counter: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|symptom| symptom.counters.contains(&counter))
    }
}
