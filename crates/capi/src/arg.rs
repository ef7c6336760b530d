//! What C's arguments become. A function in `mpi` chooses, by the types of its parameters.
//!
//! | C passes | The function takes |
//! |---|---|
//! | a number, a handle, a buffer, a callback | the same; `bool`; `i64`; [`Count`] |
//! | a handle | `&T` or `Option<&T>` for an [`Object`]; [`Later`] where it may be ignored |
//! | a pointer to one value | [`Out`]; [`CountOut`]; [`StatusOut`]; `&Status`, `&mut Status` |
//! | an array | [`Array`], [`ArrayOut`]; of either width, [`Counts`] |
//! | a string | `&CStr`; [`TextOut`] |

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;

use crate::abi::*;
use crate::failure::{Failure, Result, require};
use crate::handles::Object;

/// An argument's name, for messages. The double reference is one word wide.
pub type Name = &'static &'static str;

pub trait FromC<Raw>: Sized {
    /// # Safety
    /// `raw` is an argument of an MPI call that is in progress, and is as the standard says, or null.
    unsafe fn from_c(raw: Raw, name: Name) -> Result<Self>;
}

/// Implements [`FromC`] with one expression.
macro_rules! from_c {
    ($({$($generics:tt)*})? $raw_type:ty => $target:ty, |$raw:pat_param, $name:pat_param| $body:expr) => {
        impl<$($($generics)*)?> $crate::arg::FromC<$raw_type> for $target {
            #[inline]
            unsafe fn from_c($raw: $raw_type, $name: $crate::arg::Name) -> $crate::failure::Result<Self> {
                Ok($body)
            }
        }
    };
}
pub(crate) use from_c;

macro_rules! unchanged {
    ($($same:ty),*) => {$(from_c!($same => $same, |raw, _| raw);)*};
}
unchanged!(i32, i64, isize, usize, *mut u8, CommHandle, DatatypeHandle, ErrhandlerHandle, FileHandle);
unchanged!(GroupHandle, InfoHandle, MessageHandle, OpHandle, RequestHandle, SessionHandle, WinHandle);

from_c!(i32 => bool, |raw, _| raw != 0);
from_c!(i32 => i64, |raw, _| raw.into());
from_c!(isize => i64, |raw, _| raw as i64);
from_c!({T: Object} T::Handle => &'static T, |raw, name| T::named(raw, name)?);
from_c!({T: Object} T::Handle => Option<&'static T>, |raw, name| {
    if raw == T::Handle::NULL { None } else { Some(T::named(raw, name)?) }
});

/// An argument that is significant only on some ranks or with some other arguments, and so is checked later.
#[derive(Clone, Copy)]
pub struct Later<T>(pub T, pub Name);
from_c!({T} T => Later<T>, |raw, name| Later(raw, name));

/// A callback, which may be null.
pub struct Callback<F>(pub Option<F>, Name);
from_c!({F} Option<F> => Callback<F>, |raw, name| Callback(raw, name));

impl<F> Callback<F> {
    pub fn required(self) -> Result<F> {
        self.0.ok_or_else(|| null(self.1))
    }
}

/// A count of either width. It is checked when it is used, as some are ignored.
#[derive(Clone, Copy)]
pub struct Count(pub i64, pub Name);
from_c!(i32 => Count, |raw, name| Count(raw.into(), name));
from_c!(isize => Count, |raw, name| Count(raw as i64, name));
from_c!(i64 => Count, |raw, name| Count(raw, name));

impl Count {
    #[inline]
    pub fn get(self) -> Result<usize> {
        self.or(MPI_ERR_COUNT)
    }

    /// The count, where a negative one is an error of `class`.
    #[inline]
    pub fn or(self, class: i32) -> Result<usize> {
        usize::try_from(self.0).map_err(|_| negative(self, class))
    }
}

#[cold]
fn negative(Count(value, name): Count, class: i32) -> Failure {
    Failure::new(class, format!("{name} is negative ({value})"))
}

#[cold]
fn null(name: Name) -> Failure {
    Failure::new(MPI_ERR_ARG, format!("{name} is a null pointer"))
}

#[inline]
fn not_null<T>(pointer: *const T, name: Name) -> Result<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| null(name))
}

/// Where one result goes. It is known not to be null before the function starts.
pub struct Out<T>(NonNull<T>, pub Name);
from_c!({T} *mut T => Out<T>, |raw, name| Out(not_null(raw, name)?, name));

impl<T: Copy> Out<T> {
    #[inline]
    pub fn set(&self, value: T) {
        // SAFETY: the caller gave room for one value.
        unsafe { self.0.write(value) }
    }

    /// The value of an argument that goes in as well.
    #[inline]
    pub fn get(&self) -> T {
        // SAFETY: the caller gave one value.
        unsafe { self.0.read() }
    }

    /// Sets the result as the last step of a call.
    #[inline]
    pub fn give(&self, value: T) -> Result {
        self.set(value);
        Ok(())
    }
}

impl<H: Handle> Out<H> {
    /// The object of a handle that goes in as well.
    #[inline]
    pub fn object<T: Object<Handle = H>>(&self) -> Result<&'static T> {
        T::named(self.get(), self.1)
    }

    /// Takes the object out of its table, and leaves the null handle. Predefined ones are refused.
    pub fn free<T: Object<Handle = H>>(&self) -> Result<T> {
        self.check_freeable::<T>()?;
        let object = T::table().remove(self.get()).expect("the object was just found");
        self.set(H::NULL);
        Ok(object)
    }

    pub fn check_freeable<T: Object<Handle = H>>(&self) -> Result<&'static T> {
        let object = self.object()?;
        let made = self.get().number() as u32 >> 30 == 3;
        require!(made, H::CLASS, "{} is a predefined {}, which cannot be freed", self.1, H::NOUN);
        Ok(object)
    }
}

/// Where a count of either width goes.
pub enum CountOut {
    Narrow(Out<i32>),
    Wide(Out<i64>),
}
from_c!(*mut i32 => CountOut, |raw, name| CountOut::Narrow(Out(not_null(raw, name)?, name)));
from_c!(*mut isize => CountOut, |raw, name| CountOut::Wide(Out(not_null(raw.cast(), name)?, name)));
from_c!(*mut i64 => CountOut, |raw, name| CountOut::Wide(Out(not_null(raw, name)?, name)));

impl CountOut {
    /// Writes `value`, or `MPI_UNDEFINED` where it does not fit.
    #[inline]
    pub fn set(&self, value: i64) {
        match self {
            Self::Narrow(out) => out.set(value.try_into().unwrap_or(MPI_UNDEFINED)),
            Self::Wide(out) => out.set(value),
        }
    }

    /// Writes `value`, or fails where it does not fit.
    pub fn give(&self, value: i64) -> Result {
        if let Self::Narrow(Out(_, name)) = self {
            let fits = i32::try_from(value).is_ok();
            require!(
                fits,
                MPI_ERR_VALUE_TOO_LARGE,
                "{name} cannot hold {value}: use the call that ends in _c"
            );
        }
        self.set(value);
        Ok(())
    }

    /// The value of an argument that goes in as well.
    pub fn get(&self) -> Count {
        match self {
            Self::Narrow(out) => Count(out.get().into(), out.1),
            Self::Wide(out) => Count(out.get(), out.1),
        }
    }
}

/// Where a status or an array of them goes, unless the caller ignores it.
#[derive(Clone, Copy)]
pub struct StatusOut(Option<NonNull<Status>>);
from_c!(*mut Status => StatusOut, |raw, name| {
    StatusOut(if raw.cast() == MPI_STATUS_IGNORE { None } else { Some(not_null(raw, name)?) })
});

impl StatusOut {
    /// For an array, which may be null when it has no elements.
    #[inline]
    pub fn array(statuses: ArrayOut<Status>, len: usize) -> Result<Self> {
        let ignored = len == 0 || statuses.0.cast() == MPI_STATUSES_IGNORE;
        Ok(Self(if ignored { None } else { Some(not_null(statuses.0, statuses.1)?) }))
    }

    /// The place of the status at `index`, which is within the array.
    #[inline]
    pub fn at(self, index: usize) -> Self {
        // SAFETY: the caller gave an array as long as the standard says.
        Self(self.0.map(|first| unsafe { first.add(index) }))
    }

    /// Writes all but the error field, which only calls that complete several requests may change.
    #[inline]
    pub fn set(self, status: Status) {
        if let Some(place) = self.0 {
            // SAFETY: the caller gave room for a status, whose last field is the error.
            unsafe { place.cast::<[i32; 4]>().write((&raw const status).cast::<[i32; 4]>().read()) }
        }
    }

    /// Writes the whole status of a request that is null or not active.
    #[inline]
    pub fn set_empty(self) {
        self.set(Status::EMPTY);
        self.set_error(MPI_SUCCESS);
    }

    #[inline]
    pub fn set_error(self, code: i32) {
        if let Some(place) = self.0 {
            // SAFETY: the caller gave room for a status.
            unsafe { (*place.as_ptr()).error = code }
        }
    }
}

fn real_status(raw: *const Status, name: Name) -> Result<NonNull<Status>> {
    require!(raw.cast() != MPI_STATUS_IGNORE.cast_const(), MPI_ERR_ARG, "{name} is MPI_STATUS_IGNORE");
    not_null(raw, name)
}
from_c!({'a} *const Status => &'a Status, |raw, name| {
    // SAFETY: the caller gave a status, and leaves it alone during the call.
    unsafe { real_status(raw, name)?.as_ref() }
});
from_c!({'a} *mut Status => &'a mut Status, |raw, name| {
    // SAFETY: the caller gave room for a status.
    unsafe { real_status(raw, name)?.as_mut() }
});

/// An array that goes in. Its length follows from other arguments.
#[derive(Clone, Copy)]
pub struct Array<T>(*const T, pub Name);
from_c!({T} *const T => Array<T>, |raw, name| Array(raw, name));

impl<T> Array<T> {
    /// `len` is the length that the standard gives this argument.
    #[inline]
    pub fn get<'a>(&self, len: usize) -> Result<&'a [T]> {
        let first = if len == 0 { NonNull::dangling() } else { not_null(self.0, self.1)? };
        // SAFETY: the caller gave an array as long as the standard says.
        Ok(unsafe { NonNull::slice_from_raw_parts(first, len).as_ref() })
    }

    /// For comparison with the pointers that stand for something.
    pub fn address(&self) -> *const T {
        self.0
    }
}

/// An array that comes out, and perhaps goes in too.
pub struct ArrayOut<T>(*mut T, pub Name);
from_c!({T} *mut T => ArrayOut<T>, |raw, name| ArrayOut(raw, name));

impl<T> ArrayOut<T> {
    /// `len` is at most the length that the standard gives this argument.
    #[inline]
    pub fn get<'a>(self, len: usize) -> Result<&'a mut [T]> {
        let first = if len == 0 { NonNull::dangling() } else { not_null(self.0, self.1)? };
        // SAFETY: the caller gave an array as long as the standard says, which no other argument overlaps.
        Ok(unsafe { NonNull::slice_from_raw_parts(first, len).as_mut() })
    }

    /// Writes the first of `values`, at most `room` of them.
    pub fn fill(self, room: usize, values: impl ExactSizeIterator<Item = T>) -> Result {
        self.get(room.min(values.len()))?.iter_mut().zip(values).for_each(|(place, value)| *place = value);
        Ok(())
    }

    pub fn address(&self) -> *const T {
        self.0
    }
}

/// An array of counts or displacements of either width.
#[derive(Clone, Copy)]
pub enum Counts {
    Narrow(Array<i32>),
    Wide(Array<i64>),
}
from_c!(*const i32 => Counts, |raw, name| Counts::Narrow(Array(raw, name)));
from_c!(*const isize => Counts, |raw, name| Counts::Wide(Array(raw.cast(), name)));
from_c!(*const i64 => Counts, |raw, name| Counts::Wide(Array(raw, name)));

impl Counts {
    /// The elements. `len` is the length that the standard gives this argument.
    #[inline]
    pub fn iter(self, len: usize) -> Result<impl ExactSizeIterator<Item = Count> + Clone> {
        let (narrow, wide, name): (&[i32], &[i64], _) = match self {
            Self::Narrow(array) => (array.get(len)?, &[], array.1),
            Self::Wide(array) => (&[], array.get(len)?, array.1),
        };
        Ok((0..len)
            .map(move |index| Count(narrow.get(index).map_or_else(|| wide[index], |&n| n.into()), name)))
    }
}

from_c!({'a} *const c_char => &'a CStr, |raw, name| {
    // SAFETY: the caller gave a string that ends in a zero.
    unsafe { CStr::from_ptr(not_null(raw, name)?.as_ptr()) }
});

/// Where a string goes.
pub struct TextOut(ArrayOut<u8>);
from_c!(*mut c_char => TextOut, |raw, name| TextOut(ArrayOut(raw.cast(), name)));

impl TextOut {
    /// Writes as much of `text` as fits in `room` bytes with a zero after it, and returns that length.
    pub fn set(self, text: impl AsRef<[u8]>, room: i32) -> Result<i32> {
        let Some(most) = (room.max(0) as usize).checked_sub(1) else { return Ok(0) };
        let text = text.as_ref();
        let len = match str::from_utf8(text) {
            Ok(text) => text.floor_char_boundary(most),
            Err(_) => text.len().min(most),
        };
        let place = self.0.get(len + 1)?;
        place[..len].copy_from_slice(&text[..len]);
        place[len] = 0;
        Ok(len as i32)
    }
}
