//! The kernel's copy between this process and another of its host.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Put,
    Get,
}

/// Copies `len` bytes between `here` and address `there` of process `pid`. Returns false if the kernel will not,
/// as in a container that forbids it, for memory that it cannot pin, or if that process is gone.
///
/// # Safety
/// Both ranges may be used in that direction.
pub(super) unsafe fn copy(
    direction: Direction,
    here: *mut u8,
    (pid, there): (u32, usize),
    len: usize,
) -> bool {
    let transfer = if direction == Direction::Put { libc::process_vm_writev } else { libc::process_vm_readv };
    let range = |start: *mut u8| libc::iovec { iov_base: start.cast(), iov_len: len };
    let (local, remote) = (range(here), range(std::ptr::without_provenance_mut(there)));
    // SAFETY: the caller's promise.
    unsafe { transfer(pid as libc::pid_t, &local, 1, &remote, 1, 0) == len as isize }
}
