//! Sends and receives between two ranks.

use backstay::raw::{Buffer, Mode, Request};
use backstay::{Class, Comm, Error, Result, Status};

use super::communicator::Communicator;
use super::data::{Address, DataType};
use super::outcome::{Code, Outcome};

/// HCCL has no tags: transfers between two ranks match in order.
const TAG: i32 = 0;

/// An `HcclSendRecvItem`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Item {
    pub direction: u32,
    pub buffer: Address,
    pub count: u64,
    pub kind: DataType,
    pub peer: u32,
}

pub const SEND: u32 = 0;
pub const RECEIVE: u32 = 1;

pub struct Transfer {
    pub name: &'static str,
    sending: bool,
    buffer: Buffer,
    peer: usize,
}

impl Transfer {
    pub fn new(name: &'static str, item: &Item, comm: &Communicator) -> Outcome<Self> {
        if item.direction > RECEIVE {
            return Err(Code::PARA.because(format!("{} is not an HcclSendRecvType", item.direction)));
        }
        let buffer = item.buffer.region(item.count, item.kind, "the buffer")?.buffer();
        Ok(Self { name, sending: item.direction == SEND, buffer, peer: comm.member(item.peer, "the peer")? })
    }

    pub fn start(&self, comm: &Comm) -> Result<Request> {
        let Self { name, buffer, peer, .. } = self;
        // SAFETY: the caller's buffer stays valid until the call has finished, and every request is waited for.
        unsafe {
            if self.sending {
                comm.start_send_raw(name, buffer, *peer, TAG, Mode::Standard)
            } else {
                comm.start_recv_raw(name, buffer, Some(*peer), Some(TAG))
            }
        }
    }

    /// HCCL gives no status, so a short message would pass for a whole one.
    pub fn check(&self, status: Status) -> Result<()> {
        if self.sending || status.bytes == self.buffer.len() {
            return Ok(());
        }
        let message = format!(
            "rank {} sent {} bytes, where {} were expected",
            self.peer,
            status.bytes,
            self.buffer.len()
        );
        Err(Error::new(Class::Count, message).in_call(self.name))
    }
}
