//! Starting and ending MPI, memory, the clock, and what the library says of itself.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use backstay::{Error, World};

use super::comm::{self, Communicator};
use super::info::{self, Info};
use super::p2p::buffered;
use super::prelude::*;

pub const THREAD_LEVEL: &str = "thread_level";

static WORLD: OnceLock<World> = OnceLock::new();
static USERS: Mutex<Users> = Mutex::new(Users { count: 0, closed: false });
/// What `MPI_Init` was asked for and where, once it has succeeded.
static INITIALIZED: OnceLock<(i32, libc::pthread_t)> = OnceLock::new();
static FINALIZED: AtomicBool = AtomicBool::new(false);

/// Who needs the job: `MPI_Init`, and each session.
struct Users {
    count: usize,
    closed: bool,
}

/// This process's job.
#[inline]
pub fn world() -> Result<&'static World> {
    WORLD.get().ok_or_else(|| Failure::new(MPI_ERR_OTHER, "MPI has not been initialized"))
}

fn open_world() -> Option<&'static World> {
    WORLD.get().filter(|_| !lock(&USERS).closed)
}

/// Ends the job because of `error`.
pub fn die(error: &Error) -> ! {
    flush_output();
    if let Some(world) = open_world() {
        world.watch().fatal(error);
    }
    eprintln!("backstay: {error}");
    std::process::exit(1)
}

fn flush_output() {
    // SAFETY: a null stream means all of them.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}

/// Counts one more user of the job, and joins it for the first.
pub fn open() -> Result<&'static World> {
    let mut users = lock(&USERS);
    require!(!users.closed, MPI_ERR_OTHER, "MPI has been finalized, and cannot start again");
    if WORLD.get().is_none() {
        prepare_process()?;
        let world = World::init()?;
        info::ENVIRONMENT.set("maxprocs", world.comm().size().to_string());
        WORLD.get_or_init(|| world);
    }
    users.count += 1;
    world()
}

/// Counts one user less.
pub fn release() {
    lock(&USERS).count -= 1;
}

/// Leaves the job, together with the other ranks, unless it is still in use.
pub fn close_if_unused(name: &'static str) -> Result {
    let mut users = lock(&USERS);
    if users.count == 0 && !users.closed {
        // An error here must still find the job, to end it.
        drop(users);
        world()?.finalize_as(name)?;
        users = lock(&USERS);
        users.closed = true;
    }
    Ok(())
}

fn prepare_process() -> Result {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
    }
    // SAFETY: the name ends in a zero.
    let open_mpi = unsafe { libc::dlsym(libc::RTLD_DEFAULT, c"ompi_mpi_comm_world".as_ptr()) };
    require!(
        open_mpi.is_null(),
        MPI_ERR_OTHER,
        "this program was built with Open MPI; rebuild it with `backstay cc`"
    );
    if std::env::var_os("PMI_FD").is_some() {
        flush_output();
        // A launcher makes standard output a pipe, and a rank that is killed would lose what it had printed.
        // SAFETY: the C library's own stream, which is left to find its own buffer.
        unsafe { libc::setvbuf(stdout, std::ptr::null_mut(), libc::_IOLBF, 0) };
    }
    Ok(())
}

fn this_thread() -> libc::pthread_t {
    // SAFETY: it has no preconditions.
    unsafe { libc::pthread_self() }
}

fn initialize(level: i32) -> Result {
    require!(INITIALIZED.get().is_none(), MPI_ERR_OTHER, "MPI has already been initialized");
    let names = ["MPI_THREAD_SINGLE", "MPI_THREAD_FUNNELED", "MPI_THREAD_SERIALIZED", "MPI_THREAD_MULTIPLE"];
    require!(
        (0..=MPI_THREAD_MULTIPLE).contains(&level),
        MPI_ERR_ARG,
        "required ({level}) is no thread level"
    );
    let sessions_first = WORLD.get().is_some();
    let world = open()?;
    if level < MPI_THREAD_MULTIPLE && !sessions_first {
        world.watch().one_caller();
    }
    info::ENVIRONMENT.set(THREAD_LEVEL, names[level as usize]);
    comm::define_predefined(world);
    INITIALIZED.get_or_init(|| (level, this_thread()));
    Ok(())
}

fn initialized() -> Result<(i32, libc::pthread_t)> {
    require!(!FINALIZED.load(Ordering::Acquire), MPI_ERR_OTHER, "MPI has been finalized");
    INITIALIZED.get().copied().ok_or_else(|| Failure::new(MPI_ERR_OTHER, "MPI has not been initialized"))
}

pub fn mpi_init(_: Call, _argc: *mut u8, _argv: *mut u8) -> Result {
    initialize(MPI_THREAD_SINGLE)
}

pub fn mpi_init_thread(_: Call, _argc: *mut u8, _argv: *mut u8, required: i32, provided: Out<i32>) -> Result {
    initialize(required)?;
    provided.give(required)
}

pub fn mpi_finalize(call: Call) -> Result {
    initialized()?;
    let predefined = [MPI_COMM_SELF, MPI_COMM_WORLD];
    for handle in predefined {
        Communicator::named(handle, &"comm")?.attributes.clear(handle)?;
    }
    let flushed = buffered::flush_all(call);
    release();
    let closed = close_if_unused(call.name);
    FINALIZED.store(true, Ordering::Release);
    // After a failure the communicators stay, for the sake of their error handlers.
    flushed.and(closed)?;
    for handle in predefined {
        Communicator::table().remove(handle);
    }
    Ok(())
}

pub fn mpi_abort(_: Call, _comm: CommHandle, code: i32) -> Result {
    flush_output();
    match open_world() {
        Some(world) => world.watch().abort(code),
        None => std::process::exit(code),
    }
}

pub fn mpi_initialized(_: Call, flag: Out<i32>) -> Result {
    flag.give(INITIALIZED.get().is_some().into())
}

pub fn mpi_finalized(_: Call, flag: Out<i32>) -> Result {
    flag.give(FINALIZED.load(Ordering::Acquire).into())
}

pub fn mpi_query_thread(_: Call, provided: Out<i32>) -> Result {
    provided.give(initialized()?.0)
}

pub fn mpi_is_thread_main(_: Call, flag: Out<i32>) -> Result {
    flag.give((initialized()?.1 == this_thread()).into())
}

pub fn mpi_alloc_mem(_: Call, size: Count, _hints: Option<&Info>, base: Out<*mut u8>) -> Result {
    base.give(world()?.alloc(size.or(MPI_ERR_ARG)?)?.as_ptr())
}

pub fn mpi_free_mem(_: Call, Later(base, _): Later<*mut u8>) -> Result {
    if base.is_null() {
        return Ok(());
    }
    // SAFETY: the caller has finished with the memory.
    unsafe { world()?.free(base) }.map_err(|error| Failure::new(MPI_ERR_BASE, error.to_string()))
}

pub fn mpi_get_version(_: Call, version: Out<i32>, subversion: Out<i32>) -> Result {
    version.set(MPI_VERSION);
    subversion.give(MPI_SUBVERSION)
}

pub fn mpi_get_library_version(_: Call, version: TextOut, len: Out<i32>) -> Result {
    let text = concat!("backstay ", env!("CARGO_PKG_VERSION"), ", with the MPICH ABI");
    len.give(version.set(text, MPI_MAX_LIBRARY_VERSION_STRING)?)
}

pub fn mpi_get_processor_name(_: Call, name: TextOut, len: Out<i32>) -> Result {
    len.give(name.set(rustix::system::uname().nodename().to_bytes(), MPI_MAX_PROCESSOR_NAME)?)
}

/// The host is the one piece of hardware by which communicators can be split.
pub fn mpi_get_hw_resource_info(_: Call, resources: Out<InfoHandle>) -> Result {
    let info = Info::default();
    info.set(comm::create::SHARED_MEMORY, "true");
    resources.give(info.register()?)
}

pub fn mpi_wtime() -> f64 {
    seconds(rustix::time::clock_gettime(rustix::time::ClockId::Monotonic))
}

pub fn mpi_wtick() -> f64 {
    seconds(rustix::time::clock_getres(rustix::time::ClockId::Monotonic))
}

fn seconds(time: rustix::time::Timespec) -> f64 {
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

/// It is there for profiling libraries to replace.
pub fn mpi_pcontrol(_: Call, _level: i32) -> Result {
    Ok(())
}

pub fn mpix_gpu_query_support(_: Call, gpu: i32, supported: Out<i32>) -> Result {
    let known = [MPIX_GPU_SUPPORT_CUDA, MPIX_GPU_SUPPORT_ZE, MPIX_GPU_SUPPORT_HIP].contains(&gpu);
    require!(known, MPI_ERR_ARG, "gpu_type ({gpu}) is no kind of GPU");
    supported.give(0)
}

pub fn mpix_query_cuda_support() -> i32 {
    0
}

pub fn mpix_query_hip_support() -> i32 {
    0
}

pub fn mpix_query_ze_support() -> i32 {
    0
}
