//! Pointers from C. Only a C caller can make these types, and its contract makes them safe to use.

use std::ffi::{CStr, c_char};
use std::slice;

use super::outcome::{Code, Outcome, Refusal};

#[cold]
pub fn null(name: &str) -> Refusal {
    Code::PTR.because(format!("{name} is null"))
}

/// Something to read.
#[repr(transparent)]
pub struct In<T>(*const T);

impl<T: Copy> In<T> {
    pub fn get(&self, name: &str) -> Outcome<T> {
        Ok(self.items(1, name)?[0])
    }

    pub fn items(&self, count: usize, name: &str) -> Outcome<&[T]> {
        match count {
            0 => Ok(&[]),
            _ if self.0.is_null() => Err(null(name)),
            _ if !self.0.is_aligned() => Err(Code::PTR.because(format!("{name} is not aligned"))),
            // SAFETY: the caller's contract.
            _ => Ok(unsafe { slice::from_raw_parts(self.0, count) }),
        }
    }
}

impl In<c_char> {
    pub fn text(&self, name: &str) -> Outcome<&CStr> {
        // SAFETY: the caller's contract.
        if self.0.is_null() { Err(null(name)) } else { Ok(unsafe { CStr::from_ptr(self.0) }) }
    }
}

/// Somewhere to write.
#[repr(transparent)]
pub struct Out<T>(*mut T);

impl<T: Copy> Out<T> {
    /// Checked before a call does its work, since a collective cannot be undone.
    #[inline]
    pub fn required(self, name: &str) -> Outcome<Target<T>> {
        if self.0.is_null() { Err(null(name)) } else { Ok(Target(self.0)) }
    }
}

/// An [`Out`] that is not null.
pub struct Target<T>(*mut T);

impl<T: Copy> Target<T> {
    /// What the caller left there, for arguments that go both ways.
    pub fn get(&self) -> T {
        // SAFETY: the caller's contract.
        unsafe { self.0.read_unaligned() }
    }

    #[inline]
    pub fn give(self, value: T) -> Outcome {
        self.give_all([value])
    }

    #[inline]
    pub fn give_all(self, values: impl IntoIterator<Item = T>) -> Outcome {
        for (index, value) in values.into_iter().enumerate() {
            // SAFETY: the caller's contract.
            unsafe { self.0.add(index).write_unaligned(value) };
        }
        Ok(())
    }
}
