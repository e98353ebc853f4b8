//! Incremental UTF-8 decoding.

use super::text::{is_separator, trim_after_last_token};
use std::io::{self, Read};

pub(super) const READ_SIZE: usize = 1 << 16;

pub(super) struct Utf8Decoder<R> {
    input: R,
    is_eof: bool,
    buffer: Vec<u8>,
    /// The length of an incomplete character in `buffer`.
    pending_len: usize,
    /// A trailing Ctrl-Z or NUL, which is text only if a token follows.
    ///
    /// It includes the whitespace after it.
    eof_marker: String,
}

impl<R: Read> Utf8Decoder<R> {
    pub(super) fn new(input: R) -> Self {
        let (buffer, eof_marker) = (vec![0; READ_SIZE], String::new());
        Self { input, is_eof: false, buffer, pending_len: 0, eof_marker }
    }

    /// Appends one read to `text`. Returns false at end of input.
    ///
    /// Invalid bytes become U+FFFD.
    pub(super) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        if self.is_eof {
            return Ok(false);
        }
        let count = match self.input.read(&mut self.buffer[self.pending_len..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            count => count?,
        };
        self.is_eof = count == 0;
        let bytes = &mut self.buffer[..self.pending_len + count];
        let len = if self.is_eof { bytes.len() } else { find_complete_prefix_len(bytes) };

        let start = text.len();
        text.extend(self.eof_marker.drain(..));
        match std::str::from_utf8(&bytes[..len]) {
            Ok(valid) => text.push_str(valid), // Faster than the lossy call.
            Err(_) => text.push_str(&String::from_utf8_lossy(&bytes[..len])),
        }
        bytes.copy_within(len.., 0);
        self.pending_len = bytes.len() - len;
        self.eof_marker = text.split_off(start + find_eof_marker(&text[start..]));
        Ok(true)
    }
}

/// Excludes an incomplete last character.
fn find_complete_prefix_len(bytes: &[u8]) -> usize {
    // A lead byte's leading ones count its character's bytes.
    match bytes.iter().rposition(|byte| byte.leading_ones() != 1) {
        Some(last) if last + bytes[last].leading_ones() as usize > bytes.len() => last,
        _ => bytes.len(),
    }
}

/// Returns the marker's offset, or else `text.len()`.
///
/// The marker is the first Ctrl-Z or NUL after the last token.
fn find_eof_marker(text: &str) -> usize {
    let marker = text[trim_after_last_token(text).len()..].trim_start_matches(is_separator);
    // The limit stops endless NULs from exhausting memory.
    if marker.len() <= READ_SIZE { text.len() - marker.len() } else { text.len() }
}
