//! Reading and writing runs of messages.

use super::wire::Header;
use bytemuck::Pod;

#[derive(Debug, thiserror::Error)]
#[error("a message from the shim is cut short or misaligned")]
pub struct Malformed;

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    /// The next message's tag and body.
    pub fn message(&mut self) -> Result<(u32, Self), Malformed> {
        let header: Header = self.record()?;
        Ok((header.tag, Self(self.bytes(header.bytes as usize)?)))
    }

    pub fn record<T: Pod>(&mut self) -> Result<T, Malformed> {
        Ok(bytemuck::pod_read_unaligned(self.bytes(size_of::<T>())?))
    }

    /// In place, for a large one.
    pub fn array<T: Pod>(&mut self) -> Result<&'a T, Malformed> {
        bytemuck::try_from_bytes(self.bytes(size_of::<T>())?).map_err(|_| Malformed)
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Malformed> {
        self.0.split_off(..count).ok_or(Malformed)
    }
}

/// Messages that wait for the shim to collect them.
#[derive(Default)]
pub struct Replies(Vec<u8>);

impl Replies {
    pub fn push<T: Pod>(&mut self, tag: u32, record: T) {
        self.0.extend(bytemuck::bytes_of(&Header { tag, bytes: size_of::<T>() as u32 }));
        self.0.extend(bytemuck::bytes_of(&record));
    }

    /// Moves as many whole messages as fit, and returns their length.
    pub fn take_into(&mut self, buffer: &mut [u8]) -> usize {
        let mut rest = Reader(&self.0[..self.0.len().min(buffer.len())]);
        let (offered, mut length) = (rest.0.len(), 0);
        while rest.message().is_ok() {
            length = offered - rest.0.len();
        }
        buffer[..length].copy_from_slice(self.0.drain(..length).as_slice());
        length
    }
}
