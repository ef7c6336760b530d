//! PMIx, through the system's libpmix: `srun --mpi=pmix`, and Open MPI's and PRRTE's launchers.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::io::{PipeWriter, Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::{io, ptr, slice, thread};

use libloading::Library;

use super::presence::{PARTING_TIME, Presence, await_barrier, barrier_missed};
use super::{Launcher, Start};
use crate::boot::deadline::Deadline;
use crate::boot::{Key, startup_error};
use crate::{Error, Result};

// The layouts and numbers of the PMIx standard's ABI.
#[derive(Clone, Copy)]
#[repr(C)]
struct Process {
    namespace: [u8; 256],
    rank: u32,
}

#[repr(C)]
struct Value {
    kind: u16,
    /// A union. A byte object is a pointer and a length; a number or flag starts the first word.
    words: [usize; 3],
}

#[repr(C)]
struct Info {
    key: [u8; 512],
    flags: u32,
    value: Value,
}

const WHOLE_JOB: u32 = u32::MAX - 1;
const BOOL: u16 = 1;
const UINT32: u16 = 14;
const BYTE_OBJECT: u16 = 27;
const GLOBAL: u8 = 3;
const OPERATION_SUCCEEDED: c_int = -157;
const _: () = assert!(size_of::<Info>() == 552 && cfg!(target_endian = "little"));

/// Asks a fence to bring every card to every host. It is static because a fence that timed out still reads it.
static COLLECT: Info = {
    let mut key = [0; 512];
    key.split_at_mut(12).0.copy_from_slice(b"pmix.collect");
    Info { key, flags: 0, value: Value { kind: BOOL, words: [1, 0, 0] } }
};

type Done = unsafe extern "C" fn(c_int, *mut c_void);

#[derive(Clone, Copy)]
struct Functions {
    init: unsafe extern "C" fn(*mut Process, *const Info, usize) -> c_int,
    finalize: unsafe extern "C" fn(*const Info, usize) -> c_int,
    abort: unsafe extern "C" fn(c_int, *const c_char, *const Process, usize) -> c_int,
    put: unsafe extern "C" fn(u8, *const c_char, *const Value) -> c_int,
    commit: unsafe extern "C" fn() -> c_int,
    fence: unsafe extern "C" fn(*const Process, usize, *const Info, usize, Done, *mut c_void) -> c_int,
    get: unsafe extern "C" fn(*const Process, *const c_char, *const Info, usize, *mut *mut Value) -> c_int,
    error_string: unsafe extern "C" fn(c_int) -> *const c_char,
}

impl Functions {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: the types are those of the standard's ABI, and the library is never unloaded.
        unsafe {
            let library = ManuallyDrop::new(Library::new("libpmix.so.2")?);
            Ok(Self {
                init: *library.get(b"PMIx_Init")?,
                finalize: *library.get(b"PMIx_Finalize")?,
                abort: *library.get(b"PMIx_Abort")?,
                put: *library.get(b"PMIx_Put")?,
                commit: *library.get(b"PMIx_Commit")?,
                fence: *library.get(b"PMIx_Fence_nb")?,
                get: *library.get(b"PMIx_Get")?,
                error_string: *library.get(b"PMIx_Error_string")?,
            })
        }
    }

    fn check(&self, call: &str, status: c_int) -> Result<()> {
        if status == 0 {
            return Ok(());
        }
        // SAFETY: it gives a static string for any status.
        let text = unsafe { CStr::from_ptr((self.error_string)(status)) }.to_string_lossy();
        Err(startup_error(format!("{call} failed: {text}")))
    }

    fn connect(&self) -> Result<Process> {
        let mut me = Process { namespace: [0; 256], rank: 0 };
        // SAFETY: it writes one process and reads no options.
        self.check("PMIx_Init", unsafe { (self.init)(&mut me, ptr::null(), 0) }).map(|()| me)
    }

    /// The number or bytes that `process` has under `key`.
    fn get(&self, process: &Process, key: &CStr) -> Result<Vec<u8>> {
        let mut value = ptr::null_mut();
        // SAFETY: the arguments are valid for the call.
        self.check("PMIx_Get", unsafe { (self.get)(process, key.as_ptr(), ptr::null(), 0, &mut value) })?;
        // SAFETY: success leaves a value from malloc, as a byte object's bytes are, and both are ours to free.
        unsafe {
            let Value { kind, words: [first, length, _] } = value.read();
            libc::free(value.cast());
            match kind {
                UINT32 => Ok((first as u32).to_ne_bytes().into()),
                BYTE_OBJECT if first != 0 => {
                    let bytes = slice::from_raw_parts(first as *const u8, length).to_vec();
                    libc::free(first as *mut c_void);
                    Ok(bytes)
                }
                _ => Err(startup_error(format!("the PMIx value {key:?} has the unexpected type {kind}"))),
            }
        }
    }
}

struct Pmix {
    functions: Functions,
    me: Process,
    size: usize,
    presence: Presence,
    connected: AtomicBool,
}

pub(super) fn start() -> Result<Start> {
    let functions = Functions::load().map_err(|error| {
        let cause = std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string);
        startup_error(format!(
            "the launcher speaks PMIx, but libpmix.so.2 cannot be loaded ({cause}); put its folder in LD_LIBRARY_PATH, \
             or start the job with `srun --mpi=pmi2` or `backstay run`"
        ))
    })?;
    let me = functions.connect()?;
    let size = functions.get(&Process { rank: WHOLE_JOB, ..me }, c"pmix.job.size")?;
    let size =
        size.try_into().map(u32::from_ne_bytes).map_err(|_| startup_error("PMIx gave no job size"))? as usize;
    let (rank, presence) = (me.rank as usize, Presence::announce(&me.namespace, me.rank as usize));
    let launcher = Box::new(Pmix { functions, me, size, presence, connected: true.into() });
    Ok(Start { rank, size, secret: Key::NONE, launcher })
}

fn card_key(round: u32) -> std::ffi::CString {
    std::ffi::CString::new(format!("backstay.card.{round}")).expect("digits hold no zero byte")
}

unsafe extern "C" fn fence_done(status: c_int, pipe: *mut c_void) {
    // SAFETY: `publish` gave up this box for the one call that a fence makes.
    let mut pipe = unsafe { Box::from_raw(pipe.cast::<PipeWriter>()) };
    // Its reader stays open until this is read.
    pipe.write_all(&status.to_ne_bytes()).ok();
}

impl Launcher for Pmix {
    fn publish(
        &self,
        round: u32,
        card: &[u8],
        deadline: Deadline,
        neighbour: Option<BorrowedFd>,
    ) -> Result<()> {
        let pmix = &self.functions;
        // A byte at the end keeps an empty card from reading as no value.
        let card = [card, &[0]].concat();
        let value = Value { kind: BYTE_OBJECT, words: [card.as_ptr() as usize, card.len(), 0] };
        // SAFETY: it copies the key and the value.
        pmix.check("PMIx_Put", unsafe { (pmix.put)(GLOBAL, card_key(round).as_ptr(), &value) })?;
        // SAFETY: it takes no arguments.
        pmix.check("PMIx_Commit", unsafe { (pmix.commit)() })?;

        let broken = |error| Error::system("wait for PMIx", error);
        let (reader, writer) = io::pipe().map_err(broken)?;
        // Left open if the wait is given up, so that a late callback raises no SIGPIPE.
        let mut reader = ManuallyDrop::new(reader);
        let writer = Box::into_raw(Box::new(writer)).cast();
        // SAFETY: no processes means the whole job, the option is static, and the callback owns the box.
        match unsafe { (pmix.fence)(ptr::null(), 0, &COLLECT, 1, fence_done, writer) } {
            0 => {}
            // SAFETY: with any other status PMIx does not call back.
            status => unsafe { fence_done(if status == OPERATION_SUCCEEDED { 0 } else { status }, writer) },
        }
        if !await_barrier(reader.as_fd(), neighbour, deadline)? {
            let unheard = (0..self.size).filter(|&rank| !self.presence.shows(rank));
            return Err(barrier_missed(&unheard.collect::<Vec<_>>(), deadline));
        }
        let mut status = [0; size_of::<c_int>()];
        reader.read_exact(&mut status).map_err(broken)?;
        drop(ManuallyDrop::into_inner(reader));
        pmix.check("waiting for the other ranks in PMIx_Fence", c_int::from_ne_bytes(status))
    }

    fn fetch(&self, round: u32, count: usize, _: Deadline) -> Result<Vec<Vec<u8>>> {
        let key = card_key(round);
        let card_of = |rank| {
            let mut card = self.functions.get(&Process { rank, ..self.me }, &key)?;
            card.pop();
            Ok(card)
        };
        (0..count as u32).map(card_of).collect()
    }

    /// Leaves PMIx early: Slurm ends the whole step when a connected client dies, and survivors may want to go on.
    fn started(&self) {
        if self.connected.swap(false, Ordering::Relaxed) {
            // SAFETY: it reads no options. Its wait for the server is bounded, and a failure costs the job nothing.
            unsafe { (self.functions.finalize)(ptr::null(), 0) };
        }
    }

    fn finalize(&self) {
        self.started();
    }

    fn abort(&self, code: i32) {
        let (pmix, (done, wait)) = (self.functions, mpsc::channel::<()>());
        // In a thread, since both calls wait for the server without limit.
        let asking = thread::Builder::new().spawn(move || {
            if pmix.connect().is_ok() {
                // SAFETY: the message is a C string, and no processes means the whole job.
                unsafe { (pmix.abort)(code, c"backstay ended the job".as_ptr(), ptr::null(), 0) };
            }
            drop(done);
        });
        if asking.is_ok() {
            wait.recv_timeout(PARTING_TIME).ok();
        }
    }
}
