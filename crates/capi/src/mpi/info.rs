//! Info objects.

use std::sync::{LazyLock, Mutex};

use super::prelude::*;

/// Keys and values, in the order in which the keys were first set.
#[derive(Default)]
pub struct Info(Mutex<Vec<(Vec<u8>, Vec<u8>)>>);

/// `MPI_INFO_ENV`.
pub static ENVIRONMENT: LazyLock<Info> = LazyLock::new(|| {
    let info = Info::default();
    let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    info.set("command", words.next().unwrap_or_default());
    let arguments = words.collect::<Vec<_>>().join(" ");
    if !arguments.is_empty() {
        info.set("argv", &arguments[..arguments.floor_char_boundary(MPI_MAX_INFO_VAL as usize - 1)]);
    }
    info
});

object!(
    Info,
    InfoHandle,
    fn find(handle: InfoHandle) -> Option<&'static Self> {
        if handle == MPI_INFO_ENV { Some(&ENVIRONMENT) } else { Self::table().get(handle) }
    }
);

impl Info {
    pub fn get(&self, key: impl AsRef<[u8]>) -> Option<Vec<u8>> {
        lock(&self.0).iter().find(|(known, _)| known == key.as_ref()).map(|(_, value)| value.clone())
    }

    pub fn set(&self, key: impl Into<Vec<u8>>, value: impl Into<Vec<u8>>) {
        let (key, value) = (key.into(), value.into());
        let mut pairs = lock(&self.0);
        match pairs.iter_mut().find(|(known, _)| *known == key) {
            Some(pair) => pair.1 = value,
            None => pairs.push((key, value)),
        }
    }

    /// The value of `key`, with `flag` set to say whether there is one.
    fn look_up(&self, key: &CStr, flag: Out<i32>) -> Result<Option<Vec<u8>>> {
        let value = self.get(checked(key)?);
        flag.set(value.is_some().into());
        Ok(value)
    }
}

impl Clone for Info {
    fn clone(&self) -> Self {
        Self(Mutex::new(lock(&self.0).clone()))
    }
}

fn checked(key: &CStr) -> Result<&[u8]> {
    let len = key.count_bytes();
    let fits = (1..=MPI_MAX_INFO_KEY as usize).contains(&len);
    require!(fits, MPI_ERR_INFO_KEY, "key has {len} characters, and must have 1 to {MPI_MAX_INFO_KEY}");
    Ok(key.to_bytes())
}

pub fn mpi_info_create(_: Call, info: Out<InfoHandle>) -> Result {
    info.give(Info::default().register()?)
}

pub fn mpi_info_create_env(call: Call, _argc: i32, _argv: *mut u8, info: Out<InfoHandle>) -> Result {
    mpi_info_dup(call, &ENVIRONMENT, info)
}

pub fn mpi_info_dup(_: Call, info: &Info, copy: Out<InfoHandle>) -> Result {
    copy.give(info.clone().register()?)
}

pub fn mpi_info_free(_: Call, info: Out<InfoHandle>) -> Result {
    info.free::<Info>().map(drop)
}

pub fn mpi_info_set(_: Call, info: &Info, key: &CStr, value: &CStr) -> Result {
    let len = value.count_bytes();
    require!(
        len <= MPI_MAX_INFO_VAL as usize,
        MPI_ERR_INFO_VALUE,
        "value has {len} characters, over {MPI_MAX_INFO_VAL}"
    );
    info.set(checked(key)?, value.to_bytes());
    Ok(())
}

pub fn mpi_info_delete(_: Call, info: &Info, key: &CStr) -> Result {
    require!(info.get(checked(key)?).is_some(), MPI_ERR_INFO_NOKEY, "info has no key {key:?}");
    lock(&info.0).retain(|(known, _)| known != key.to_bytes());
    Ok(())
}

pub fn mpi_info_get(_: Call, info: &Info, key: &CStr, most: Count, text: TextOut, flag: Out<i32>) -> Result {
    let room = most.or(MPI_ERR_ARG)?.min(MPI_MAX_INFO_VAL as usize) as i32 + 1;
    info.look_up(key, flag)?.map_or(Ok(()), |value| text.set(value, room).map(drop))
}

pub fn mpi_info_get_string(
    _: Call,
    info: &Info,
    key: &CStr,
    room: Out<i32>,
    text: TextOut,
    flag: Out<i32>,
) -> Result {
    Count(room.get().into(), room.1).or(MPI_ERR_ARG)?;
    let Some(value) = info.look_up(key, flag)? else { return Ok(()) };
    text.set(&value, room.get())?;
    room.give(value.len() as i32 + 1)
}

pub fn mpi_info_get_valuelen(_: Call, info: &Info, key: &CStr, len: Out<i32>, flag: Out<i32>) -> Result {
    info.look_up(key, flag)?.map_or(Ok(()), |value| len.give(value.len() as i32))
}

pub fn mpi_info_get_nkeys(_: Call, info: &Info, count: Out<i32>) -> Result {
    count.give(lock(&info.0).len() as i32)
}

pub fn mpi_info_get_nthkey(_: Call, info: &Info, n: Count, key: TextOut) -> Result {
    let (n, pairs) = (n.or(MPI_ERR_ARG)?, lock(&info.0));
    require!(n < pairs.len(), MPI_ERR_ARG, "n is {n}, but info has {} keys", pairs.len());
    key.set(&pairs[n].0, MPI_MAX_INFO_KEY + 1).map(drop)
}
