//! Asynchronous events.

use std::io;

use crate::{Error, Port, Result, sys};

/// Something that happened to a port or to an object on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Its `IBV_EVENT_` number.
    pub code: u32,
    pub scope: Scope,
}

/// What an event means for the port's users.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The queue pair of this number has failed.
    QueuePairFailed(u32),
    PortDown,
    /// The port is up again, or its address may have changed.
    PortChanged,
    /// The device, or a queue that all its connections share, is beyond use.
    Fatal,
    /// A normal step in an object's life.
    Routine,
}

impl Port {
    /// The next event, if one is waiting.
    pub fn event(&self) -> Result<Option<Event>> {
        let mut event = sys::ibv_async_event::default();
        // SAFETY: the context is open, and `event` is valid to write.
        if unsafe { self.library().ibv_get_async_event(self.context(), &mut event) } != 0 {
            let cause = io::Error::last_os_error();
            return match cause.kind() {
                io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted => Ok(None),
                _ => Err(Error::Call { call: "ibv_get_async_event", cause }),
            };
        }
        // SAFETY: each type's member of the union is read, and its object cannot be destroyed before the acknowledgement.
        let scope = unsafe {
            let ours = || event.element.port_num == i32::from(self.number());
            let scope = match event.event_type {
                sys::IBV_EVENT_QP_FATAL
                | sys::IBV_EVENT_QP_REQ_ERR
                | sys::IBV_EVENT_QP_ACCESS_ERR
                | sys::IBV_EVENT_PATH_MIG_ERR => Scope::QueuePairFailed((*event.element.qp).qp_num),
                sys::IBV_EVENT_CQ_ERR | sys::IBV_EVENT_SRQ_ERR | sys::IBV_EVENT_DEVICE_FATAL => Scope::Fatal,
                sys::IBV_EVENT_PORT_ERR if ours() => Scope::PortDown,
                sys::IBV_EVENT_PORT_ACTIVE
                | sys::IBV_EVENT_LID_CHANGE
                | sys::IBV_EVENT_PKEY_CHANGE
                | sys::IBV_EVENT_SM_CHANGE
                | sys::IBV_EVENT_CLIENT_REREGISTER
                | sys::IBV_EVENT_GID_CHANGE
                    if ours() =>
                {
                    Scope::PortChanged
                }
                _ => Scope::Routine,
            };
            self.library().ibv_ack_async_event(&mut event);
            scope
        };
        Ok(Some(Event { code: event.event_type, scope }))
    }
}
