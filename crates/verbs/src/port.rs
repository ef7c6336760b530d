//! Finding and opening ports.

use std::ffi::CStr;
use std::fmt;
use std::os::fd::{AsFd, BorrowedFd};
use std::ptr::NonNull;
use std::sync::{Arc, OnceLock};

use crate::address::{Gid, best_gid};
use crate::{Address, Error, Fabric, Result, Standing, checked, made, sys};

/// More outstanding reads than this gain nothing, and cost memory in the adapter.
const MOST_READS: i32 = 16;

fn library() -> Result<&'static sys::Library> {
    static LIBRARY: OnceLock<std::result::Result<sys::Library, String>> = OnceLock::new();
    let loaded = LIBRARY.get_or_init(|| {
        // SAFETY: this is the library that the bindings describe, and it is never unloaded.
        let library = unsafe { sys::Library::new("libibverbs.so.1") }.map_err(|error| error.to_string())?;
        // SAFETY: takes no arguments. It keeps a fork from moving registered pages on kernels before 5.12, and
        // fails only if the program has registered memory itself, in which case that choice was the program's.
        unsafe { library.ibv_fork_init() };
        Ok(library)
    });
    loaded.as_ref().map_err(|why| Error::Library(why.clone()))
}

/// One port of one adapter, with a context and a protection domain of its own. Clones share them.
#[derive(Clone)]
pub struct Port(Arc<Opened>);

struct Opened {
    library: &'static sys::Library,
    context: NonNull<sys::ibv_context>,
    domain: *mut sys::ibv_pd,
    limits: sys::ibv_device_attr,
    device: String,
    number: u8,
}

// SAFETY: libibverbs objects may be used from any thread, and from several at once.
unsafe impl Send for Opened {}
// SAFETY: as above.
unsafe impl Sync for Opened {}

impl Drop for Opened {
    fn drop(&mut self) {
        // SAFETY: everything made from the domain or the context holds this value, so nothing is left of them.
        unsafe {
            if !self.domain.is_null() {
                self.library.ibv_dealloc_pd(self.domain);
            }
            self.library.ibv_close_device(self.context.as_ptr());
        }
    }
}

impl Port {
    /// Whether the kernel has any RDMA device. It costs one look at sysfs, and loads nothing.
    pub fn any_present() -> bool {
        std::fs::read_dir(crate::counters::SYSFS).is_ok_and(|mut devices| devices.next().is_some())
    }

    /// Opens every port, working or not, in order of name. A device that cannot be opened gives its error.
    pub fn open_all() -> Result<Vec<Result<Port>>> {
        let library = library()?;
        let mut count = 0;
        // SAFETY: `count` is valid to write.
        let list = made("ibv_get_device_list", unsafe { library.ibv_get_device_list(&mut count) })?;
        // SAFETY: the list holds `count` devices, each with a name, until it is freed below.
        let mut devices: Vec<_> = unsafe {
            let named =
                |&device| (CStr::from_ptr(library.ibv_get_device_name(device)).to_string_lossy(), device);
            std::slice::from_raw_parts(list.as_ptr(), count as usize).iter().map(named).collect()
        };
        devices.sort_by(|a, b| a.0.cmp(&b.0));
        let mut ports = Vec::new();
        for (name, device) in devices {
            for number in 1..=u8::MAX {
                // SAFETY: the list has not been freed.
                let port = unsafe { Self::open(library, device, &name, number) };
                let more = port.as_ref().is_ok_and(|port| number < port.limits().phys_port_cnt);
                ports.push(port.map_err(|error| Error::Unusable(format!("{name}: {error}"))));
                if !more {
                    break;
                }
            }
        }
        // SAFETY: opened devices outlive the list, and nothing else of it is in use.
        unsafe { library.ibv_free_device_list(list.as_ptr()) };
        Ok(ports)
    }

    /// # Safety
    /// `device` must be from a device list that has not been freed.
    unsafe fn open(
        library: &'static sys::Library,
        device: *mut sys::ibv_device,
        name: &str,
        number: u8,
    ) -> Result<Self> {
        // SAFETY: the caller's promise covers the device; the context is used only once it is known to exist.
        unsafe {
            if (*device).transport_type != sys::IBV_TRANSPORT_IB {
                return Err(Error::Unusable("it is neither InfiniBand nor RoCE".into()));
            }
            let context = made("ibv_open_device", library.ibv_open_device(device))?;
            let (domain, limits) = (std::ptr::null_mut(), Default::default());
            let mut opened = Opened { library, context, domain, limits, device: name.into(), number };
            checked("ibv_query_device", library.ibv_query_device(context.as_ptr(), &mut opened.limits))?;
            opened.domain = made("ibv_alloc_pd", library.ibv_alloc_pd(context.as_ptr()))?.as_ptr();
            let port = Self(Arc::new(opened));
            never_block(port.as_fd())?;
            Ok(port)
        }
    }

    /// The adapter's name, such as `mlx5_0`.
    pub fn device(&self) -> &str {
        &self.0.device
    }

    /// Counted from 1.
    pub fn number(&self) -> u8 {
        self.0.number
    }

    /// The port's address now, or why it cannot be used. Without a `gid_index` the best GID is taken.
    pub fn standing(&self, gid_index: Option<u8>) -> Result<Standing> {
        let mut port = sys::ibv_port_attr::default();
        // SAFETY: the exported function fills a prefix of this structure.
        let code =
            unsafe { self.library().ibv_query_port(self.context(), self.number(), (&raw mut port).cast()) };
        checked("ibv_query_port", code)?;
        match port.state {
            sys::IBV_PORT_ACTIVE | sys::IBV_PORT_ACTIVE_DEFER => {}
            sys::IBV_PORT_INIT | sys::IBV_PORT_ARMED => {
                return Err(Error::Unusable(
                    "the port has a link, but no subnet manager has activated it".into(),
                ));
            }
            _ => return Err(Error::Unusable("the port is down".into())),
        }
        let table = self.gids(port.gid_tbl_len as usize)?;
        let gid = match gid_index {
            Some(index) => table.iter().copied().find(|gid| gid.index == index),
            None => best_gid(&table),
        };
        let gid = gid.ok_or_else(|| {
            let wanted = gid_index.map(|index| format!(" at index {index}")).unwrap_or_default();
            Error::Unusable(format!("the port has no GID{wanted}"))
        })?;
        let speed = gigabits(port.active_width, port.active_speed);
        let reads =
            self.limits().max_qp_rd_atom.min(self.limits().max_qp_init_rd_atom).clamp(1, MOST_READS) as u8;
        let address = Address::new(gid.fabric, gid.value, port.lid, 128 << port.active_mtu, speed, reads);
        Ok(Standing { address, gid_index: gid.index })
    }

    fn gids(&self, per_port: usize) -> Result<Vec<Gid>> {
        let mut table =
            vec![sys::ibv_gid_entry::default(); per_port * usize::from(self.limits().phys_port_cnt)];
        let entry = size_of::<sys::ibv_gid_entry>();
        // SAFETY: the table has room for as many entries as the call is told.
        let found = unsafe {
            self.library()._ibv_query_gid_table(self.context(), table.as_mut_ptr(), table.len(), 0, entry)
        };
        checked("ibv_query_gid_table", found.min(0) as libc::c_int)?;
        let ours = table[..found as usize].iter().filter(|entry| entry.port_num == u32::from(self.number()));
        let gid = |entry: &sys::ibv_gid_entry| {
            // SAFETY: both forms of a GID are 16 plain bytes.
            let value = unsafe { entry.gid.raw }.into();
            Some(Gid { index: entry.gid_index.try_into().ok()?, fabric: Fabric::of(entry.gid_type), value })
        };
        Ok(ours.filter_map(gid).collect())
    }

    pub(crate) fn library(&self) -> &'static sys::Library {
        self.0.library
    }

    pub(crate) fn context(&self) -> *mut sys::ibv_context {
        self.0.context.as_ptr()
    }

    pub(crate) fn domain(&self) -> *mut sys::ibv_pd {
        self.0.domain
    }

    pub(crate) fn limits(&self) -> &sys::ibv_device_attr {
        &self.0.limits
    }

    /// The provider's functions for posting and polling, which the header calls inline.
    #[inline]
    pub(crate) fn operations(&self) -> &sys::ibv_context_ops {
        // SAFETY: the context lives as long as `self`, and its table is not written after it is opened.
        unsafe { &(*self.context()).ops }
    }
}

/// Readable when [`Port::event`] has something.
impl AsFd for Port {
    fn as_fd(&self) -> BorrowedFd<'_> {
        // SAFETY: the descriptor is the context's, and is closed with it.
        unsafe { BorrowedFd::borrow_raw((*self.context()).async_fd) }
    }
}

/// As in `mlx5_0:1`.
impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.device(), self.number())
    }
}

pub(crate) fn never_block(fd: BorrowedFd) -> Result<()> {
    rustix::io::ioctl_fionbio(fd, true).map_err(|cause| Error::Call { call: "FIONBIO", cause: cause.into() })
}

/// Both arguments are one-bit codes.
fn gigabits(width: u8, speed: u8) -> u16 {
    const LANES: [u16; 5] = [1, 4, 8, 12, 2];
    const HALF_GIGABITS: [u16; 8] = [5, 10, 20, 20, 28, 50, 100, 200];
    let decode = |table: &[u16], code: u8| table.get(code.trailing_zeros() as usize).copied().unwrap_or(0);
    decode(&LANES, width) * decode(&HALF_GIGABITS, speed) / 2
}

#[test]
fn speeds_are_those_on_the_box() {
    assert_eq!([gigabits(2, 16), gigabits(2, 32), gigabits(16, 64), gigabits(2, 128)], [56, 100, 100, 400]);
    assert_eq!(gigabits(0, 0), 0);
}
