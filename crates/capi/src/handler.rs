//! Error handlers, and the place where an object keeps its own.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::abi::*;
use crate::arg::{Name, from_c};
use crate::failure::{Culprit, Result, require};
use crate::handles::{Object, object};
use crate::lock;

/// A function of the program's that hears of errors.
#[derive(Clone, Copy)]
pub enum Listener {
    Comm(MPI_Comm_errhandler_function),
    Win(MPI_Win_errhandler_function),
    File(MPI_File_errhandler_function),
    Session(MPI_Session_errhandler_function),
}

struct Counted {
    listener: Listener,
    /// The handles that the program holds, and the objects that use it.
    references: AtomicUsize,
}
object!(Counted, ErrhandlerHandle);

/// One reference to an error handler.
pub struct Handler(ErrhandlerHandle);
from_c!(ErrhandlerHandle => Handler, |raw, name| Handler::named(raw, name)?);

impl Handler {
    pub const FATAL: Self = Self(MPI_ERRORS_ARE_FATAL);
    pub const RETURN: Self = Self(MPI_ERRORS_RETURN);

    pub fn new(listener: Listener) -> Result<Self> {
        Ok(Self(Counted { listener, references: AtomicUsize::new(1) }.register()?))
    }

    pub fn named(handle: ErrhandlerHandle, name: Name) -> Result<Self> {
        if !matches!(handle, MPI_ERRORS_ARE_FATAL | MPI_ERRORS_RETURN | MPI_ERRORS_ABORT) {
            Counted::named(handle, name)?.references.fetch_add(1, Ordering::Relaxed);
        }
        Ok(Self(handle))
    }

    /// The handler that a new object is given, for which null means the default.
    pub fn named_or_fatal(handle: ErrhandlerHandle) -> Result<Self> {
        if handle == MPI_ERRHANDLER_NULL { Ok(Self::FATAL) } else { Self::named(handle, &"errhandler") }
    }

    /// Hands this reference to the program.
    pub fn into_handle(self) -> ErrhandlerHandle {
        std::mem::ManuallyDrop::new(self).0
    }

    /// Gives up the reference that the program holds as `handle`.
    pub fn free(handle: ErrhandlerHandle, name: Name) -> Result {
        let _checked = Self::named(handle, name)?;
        drop(Self(handle));
        Ok(())
    }

    pub fn is_fatal(&self) -> bool {
        self.0 != MPI_ERRORS_RETURN && self.listener().is_none()
    }

    /// Fails if the handler was made for another kind of object than `culprit`.
    pub fn check_suits(&self, culprit: Culprit) -> Result {
        let suits = matches!(
            (self.listener(), culprit),
            (None, _)
                | (Some(Listener::Comm(_)), Culprit::Comm(_))
                | (Some(Listener::Win(_)), Culprit::Win(_))
                | (Some(Listener::File(_)), Culprit::File(_))
                | (Some(Listener::Session(_)), Culprit::Session(_))
        );
        require!(suits, MPI_ERR_ERRHANDLER, "errhandler was made for another kind of object");
        Ok(())
    }

    /// Calls the program's function, if this handler is one.
    pub fn tell(&self, culprit: Culprit, mut code: i32) {
        // SAFETY: the program gave the function for this use.
        unsafe {
            match (self.listener(), culprit) {
                (Some(Listener::Comm(function)), Culprit::Comm(mut handle)) => {
                    function(&mut handle, &mut code)
                }
                (Some(Listener::Win(function)), Culprit::Win(mut handle)) => function(&mut handle, &mut code),
                (Some(Listener::File(function)), Culprit::File(mut handle)) => {
                    function(&mut handle, &mut code)
                }
                (Some(Listener::Session(function)), Culprit::Session(mut handle)) => {
                    function(&mut handle, &mut code)
                }
                _ => {}
            }
        }
    }

    fn listener(&self) -> Option<Listener> {
        Counted::find(self.0).map(|counted| counted.listener)
    }
}

impl Clone for Handler {
    fn clone(&self) -> Self {
        // It is gone only if the program freed it more often than it got it.
        Self::named(self.0, &"errhandler").unwrap_or(Self::FATAL)
    }
}

impl Drop for Handler {
    fn drop(&mut self) {
        if Counted::find(self.0).is_some_and(|counted| counted.references.fetch_sub(1, Ordering::AcqRel) == 1)
        {
            Counted::table().remove(self.0);
        }
    }
}

/// The error handler of one communicator, window, file or session.
pub struct HandlerCell(Mutex<Handler>);

impl HandlerCell {
    pub const fn new(handler: Handler) -> Self {
        Self(Mutex::new(handler))
    }

    pub fn get(&self) -> Handler {
        lock(&self.0).clone()
    }

    /// Sets the handler of `owner`, whose cell this is.
    pub fn set(&self, owner: Culprit, handler: Handler) -> Result {
        handler.check_suits(owner)?;
        *lock(&self.0) = handler;
        Ok(())
    }
}
