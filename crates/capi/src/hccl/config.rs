//! `HcclCommConfig`, and the one setting of `HcclSetConfig`.

use std::ffi::{CStr, CString};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

use backstay::settings::Settings;

use super::outcome::{Code, Outcome};
use super::pointer::{In, Out};

pub const LONGEST_NAME: usize = 127;

// Offsets in the structure.
const MAGIC: usize = 8;
const DETERMINISTIC: usize = 28;
const NAME: usize = 32;
const TRAFFIC_CLASS: usize = 292;
const SERVICE_LEVEL: usize = 296;
const EXEC_TIMEOUT: usize = 316;
const HEADER: usize = 24;
const USED: usize = 320;
const UNSET: u32 = u32::MAX;

/// How a communicator is to be made.
pub struct Config {
    pub name: Option<CString>,
    pub settings: Settings,
    /// The time limit, if the structure gave one. It is in `settings` too.
    pub own_limit: Option<Duration>,
}

impl Config {
    pub fn plain() -> Outcome<Self> {
        Ok(Self { name: None, settings: Settings::from_env()?, own_limit: None })
    }

    /// Older versions of the structure are shorter, so it is read only as far as its stamp says.
    pub fn read(config: &In<u8>) -> Outcome<Self> {
        let header = config.items(HEADER, "config")?;
        let size = header.first_chunk().copied().map_or(0, usize::from_ne_bytes);
        if number_at(header, MAGIC) != Some(0xf0f0_f0f0) || size < HEADER {
            return Err(Code::PARA.because("config was not started with HcclCommConfigInit"));
        }
        let bytes = config.items(size.min(USED), "config")?;
        let field = |name: &str, offset, most: u32| match number_at(bytes, offset)
            .filter(|&value| value != UNSET)
        {
            Some(value) if value > most => {
                Err(Code::PARA.because(format!("config->{name} is {}; it takes 0 to {most}", value as i32)))
            }
            value => Ok(value),
        };
        let Self { mut name, mut settings, .. } = Self::plain()?;
        field("hcclDeterministic", DETERMINISTIC, 2)?;
        if let Some(class) = field("hcclRdmaTrafficClass", TRAFFIC_CLASS, 255)? {
            settings.rdma_traffic_class = class as u8;
        }
        if let Some(level) = field("hcclRdmaServiceLevel", SERVICE_LEVEL, 15)? {
            settings.rdma_service_level = level as u8;
        }
        let own_limit = field("hcclExecTimeOut", EXEC_TIMEOUT, i32::MAX as u32)?
            .map(|seconds| Duration::from_secs(seconds.into()));
        settings.hccl_timeout = own_limit.unwrap_or(settings.hccl_timeout);
        if let Some(text) = bytes.get(NAME..=NAME + LONGEST_NAME) {
            let endless =
                |_| Code::PARA.because(format!("config->hcclCommName is longer than {LONGEST_NAME} bytes"));
            name = Some(CStr::from_bytes_until_nul(text).map_err(endless)?)
                .filter(|text| !text.is_empty())
                .map(CString::from);
        }
        Ok(Self { name, settings, own_limit })
    }
}

fn number_at(bytes: &[u8], offset: usize) -> Option<u32> {
    bytes.get(offset..)?.first_chunk().copied().map(u32::from_ne_bytes)
}

/// Only remembered: the order of a reduction never depends on timing.
static DETERMINISM: AtomicI32 = AtomicI32::new(0);

fn check_known(config: u32) -> Outcome {
    if config == 0 {
        Ok(())
    } else {
        Err(Code::PARA.because(format!("config {config} is not HCCL_DETERMINISTIC")))
    }
}

export! {
    fn HcclSetConfig(config: u32, value: i32) {
        check_known(config)?;
        if !(0..=2).contains(&value) {
            return Err(Code::PARA.because(format!("HCCL_DETERMINISTIC takes 0 to 2, not {value}")));
        }
        DETERMINISM.store(value, Ordering::Relaxed);
        Ok(())
    }

    fn HcclGetConfig(config: u32, value: Out<i32>) {
        check_known(config)?;
        value.required("value")?.give(DETERMINISM.load(Ordering::Relaxed))
    }
}

/// How many of the header's capabilities the structure has room for: all.
#[unsafe(export_name = "HcclGetCommConfigCapability")]
extern "C" fn capability() -> u32 {
    12
}
