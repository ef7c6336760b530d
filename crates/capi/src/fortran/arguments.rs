//! Fortran's arguments as C's. A value that must be converted back does so when it is dropped, after the call.
//!
//! Each `unsafe fn` here wants places that hold what the standard says, until its result is dropped.

use std::ffi::{CStr, CString, c_char};
use std::slice;

use crate::abi::*;

/// The address of an argument.
pub type Place = *mut u8;

#[inline(always)]
pub unsafe fn read<T>(place: Place) -> T {
    // SAFETY: see the top of this file.
    unsafe { place.cast::<T>().read() }
}

/// `F` is an optional function pointer.
pub unsafe fn procedure<F>(place: Place) -> F {
    const { assert!(size_of::<F>() == size_of::<Place>()) };
    // SAFETY: a procedure is passed as its address.
    unsafe { std::mem::transmute_copy(&place) }
}

/// A string without the blanks after it, nor with `both` those before it.
pub unsafe fn text(place: Place, len: usize, both: bool) -> CString {
    // SAFETY: see the top of this file.
    let bytes = if len == 0 { &[] } else { unsafe { slice::from_raw_parts(place, len) } };
    let bytes = bytes.split(|&byte| byte == 0).next().unwrap_or_default().trim_ascii_end();
    CString::new(if both { bytes.trim_ascii_start() } else { bytes }).unwrap_or_default()
}

/// `count` default integers as addresses.
pub unsafe fn widened(place: Place, count: Place) -> Vec<isize> {
    // SAFETY: see the top of this file.
    unsafe {
        (0..read::<i32>(count)).map(|index| place.cast::<i32>().add(index as usize).read() as isize).collect()
    }
}

/// Room for a string from C, which is then padded with blanks. If C writes none, the string stays as it was.
pub struct TextOut {
    target: Place,
    len: usize,
    room: Vec<u8>,
}

impl TextOut {
    const UNWRITTEN: u8 = 0xff;

    pub unsafe fn new(target: Place, len: usize) -> Self {
        Self {
            target,
            len,
            room: vec![Self::UNWRITTEN; len.max(MPI_MAX_LIBRARY_VERSION_STRING as usize) + 1],
        }
    }

    pub fn place(&mut self) -> *mut c_char {
        self.room.as_mut_ptr().cast()
    }
}

impl Drop for TextOut {
    fn drop(&mut self) {
        let Ok(text) = CStr::from_bytes_until_nul(&self.room) else { return };
        // SAFETY: promised to `new`.
        unsafe {
            self.target.write_bytes(b' ', self.len);
            self.target.copy_from(text.as_ptr().cast(), text.count_bytes().min(self.len));
        }
    }
}

/// Indices that C counts from 0, and Fortran from 1.
pub struct Indices {
    first: *mut i32,
    count: *const i32,
}

impl Indices {
    pub unsafe fn one(place: Place) -> Self {
        Self { first: place.cast(), count: &1 }
    }

    /// As many as the call puts in `count`.
    pub unsafe fn some(place: Place, count: Place) -> Self {
        // SAFETY: see the top of this file.
        unsafe { count.cast::<i32>().write(0) };
        Self { first: place.cast(), count: count.cast() }
    }

    pub fn place(&self) -> *mut i32 {
        self.first
    }
}

impl Drop for Indices {
    fn drop(&mut self) {
        // SAFETY: promised to the constructor.
        unsafe {
            for index in (0..*self.count).map(|at| self.first.add(at as usize)).filter(|it| **it >= 0) {
                *index = (*index).wrapping_add(1);
            }
        }
    }
}

/// A default integer that C has in another form.
pub struct Converted<T: Copy> {
    target: *mut i32,
    value: T,
    back: fn(T) -> i32,
}

impl<T: Copy> Converted<T> {
    unsafe fn new(place: Place, forth: fn(i32) -> T, back: fn(T) -> i32) -> Self {
        // SAFETY: see the top of this file.
        Self { target: place.cast(), value: forth(unsafe { read(place) }), back }
    }

    pub fn place(&mut self) -> *mut T {
        &raw mut self.value
    }
}

impl<T: Copy> Drop for Converted<T> {
    fn drop(&mut self) {
        // SAFETY: promised to `new`.
        unsafe { self.target.write((self.back)(self.value)) }
    }
}

pub unsafe fn file(place: Place) -> Converted<FileHandle> {
    // SAFETY: the caller's promise.
    unsafe { Converted::new(place, FileHandle::from_number, FileHandle::number) }
}

pub unsafe fn narrowed(place: Place) -> Converted<isize> {
    // SAFETY: the caller's promise.
    unsafe { Converted::new(place, |number| number as isize, |number| number as i32) }
}

/// A string's length, which in C counts the terminator.
pub unsafe fn with_terminator(place: Place) -> Converted<i32> {
    // SAFETY: the caller's promise.
    unsafe {
        Converted::new(place, |len| len.saturating_add((len > 0).into()), |len| len - i32::from(len > 0))
    }
}
