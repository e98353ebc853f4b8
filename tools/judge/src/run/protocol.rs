//! The messages between the judge and a supervisor.

use super::limits::{Limits, Usage};
use nanoserde::{DeBin, SerBin};
use std::io::{self, Read, Write};

/// The parts of a [`Job`](super::Job) that the supervisor does not inherit from the judge.
#[derive(DeBin, SerBin)]
pub struct Request {
    pub argv: Vec<String>,
    pub input: Vec<u8>,
    pub scratch_directory: String,
    pub limits: Limits,
    pub output_limit: u64,
}

#[derive(DeBin, SerBin)]
pub enum Response {
    Completed(ExecutionResult),
    /// The program could not be run, for this reason.
    Failed(String),
}

#[derive(DeBin, SerBin)]
pub struct ExecutionResult {
    /// The exit code or signal, as `wait` encodes it.
    pub wait_status: i32,
    pub usage: Usage,
    /// The output, up to the output limit.
    pub stdout: Vec<u8>,
    /// The start and the end of stderr.
    pub stderr: String,
}

/// Writes `message` with a length prefix, since `socket` stays open after it.
pub fn send_message(mut socket: impl Write, message: &impl SerBin) -> io::Result<()> {
    let bytes = message.serialize_bin();
    socket.write_all(&bytes.len().to_ne_bytes())?;
    socket.write_all(&bytes)
}

pub fn receive_message<T: DeBin>(mut socket: impl Read) -> io::Result<T> {
    let mut len = [0; size_of::<usize>()];
    socket.read_exact(&mut len)?;
    let mut bytes = vec![0; usize::from_ne_bytes(len)];
    socket.read_exact(&mut bytes)?;
    T::deserialize_bin(&bytes).map_err(io::Error::other)
}
