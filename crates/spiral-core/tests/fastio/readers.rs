//! Readers that deliver input in different ways.

use spiral_core::fastio::Scanner;
use std::io::{self, Read};

/// Returns at most the given number of bytes per read.
pub struct ChunkedReader<'a>(pub &'a [u8], pub usize);

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.1.min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

/// A stub of a terminal with no more input. It panics where that would block.
pub struct BlockingReader;

impl Read for BlockingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("blocked for more input")
    }
}

/// Returns these errors in reverse order, and then end of input.
pub struct FailingReader(pub Vec<io::ErrorKind>);

impl Read for FailingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.pop().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

/// `text` without a byte order mark, and with one.
pub fn list_encodings(text: &str) -> [Vec<u8>; 2] {
    [text.into(), format!("\u{FEFF}{text}").into()]
}

/// `text` in UTF-16 with a byte order mark, in each byte order.
pub fn encode_utf16(text: &str) -> [Vec<u8>; 2] {
    let marked = format!("\u{FEFF}{text}");
    [u16::to_le_bytes, u16::to_be_bytes].map(|unit| marked.encode_utf16().flat_map(unit).collect())
}

/// Runs `test` on `text` in both encodings, split into reads of several sizes.
pub fn for_each_encoding(text: &str, test: impl Fn(&mut Scanner<ChunkedReader>)) {
    for bytes in list_encodings(text) {
        for_each_read_size(&bytes, &test);
    }
}

pub fn for_each_read_size(bytes: &[u8], test: impl Fn(&mut Scanner<ChunkedReader>)) {
    for size in [1, 2, 3, 7, 61, usize::MAX] {
        test(&mut Scanner::new(ChunkedReader(bytes, size)));
    }
}

pub fn get_error_message<T: std::fmt::Debug>(result: io::Result<T>) -> String {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::InvalidData);
    error.to_string()
}
