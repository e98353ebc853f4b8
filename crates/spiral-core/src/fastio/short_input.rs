//! Reads a few integers without a scanner.

use super::error::{bad_input, make_range_error, make_text_error};
use super::text::{MINUS_SIGN, is_separator, trim_after_last_token};
use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;

const MAX_INPUT_LEN: u64 = 1 << 20;

/// An input of a few integers.
///
/// It accepts the same whitespace and signs as a [`Scanner`](super::Scanner), in far less code.
/// Unlike a scanner, it ignores Ctrl-Z and NUL at the end of any line.
///
/// # Errors
/// A missing or malformed value is an [`InvalidData`](io::ErrorKind::InvalidData) error with a
/// one-line message. So are lines that are not UTF-8, or that exceed 1 MiB in total. Errors of the
/// reader are propagated.
///
/// # Example
/// ```
/// let mut input = spiral_core::fastio::ShortInput::read(&b"5 30\n"[..], 2)?;
/// assert_eq!(input.int_in("M", 1..=9)?, 5);
/// let error = input.int_in("N", 1..=9).unwrap_err();
/// assert_eq!(error.to_string(), "N must be an integer from 1 to 9, got 30");
/// input.finish()?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct ShortInput {
    tokens: std::vec::IntoIter<String>,
}

impl ShortInput {
    /// Reads lines until there are `count` tokens.
    ///
    /// Later lines stay unread, so it reads `input` one byte at a time. Stdin has a buffer of its
    /// own, but a file needs one.
    pub fn read(input: impl Read, count: usize) -> io::Result<Self> {
        // A larger buffer would consume text from the later lines.
        let mut input = BufReader::with_capacity(1, input).take(MAX_INPUT_LEN + 1);
        let mut tokens: Vec<String> = Vec::new();
        while tokens.len() < count {
            let mut text = String::new();
            let len = input.read_line(&mut text);
            // This comes first, since the limit may have split a character.
            if input.limit() == 0 {
                return Err(bad_input("the input", "at most 1 MiB", "more"));
            }
            if len? == 0 {
                break;
            }
            // A lone CR ends a line too.
            for line in text.split('\r').map(trim_after_last_token) {
                if tokens.len() < count {
                    let parts = line.split(is_separator).filter(|part| !part.is_empty());
                    tokens.extend(parts.map(String::from));
                }
            }
        }
        Ok(Self { tokens: tokens.into_iter() })
    }

    /// Reads the integer `name`, which must be in `range`.
    pub fn int_in(&mut self, name: &str, range: RangeInclusive<i64>) -> io::Result<i64> {
        let token = self.tokens.next().unwrap_or_default();
        match token.replace(MINUS_SIGN, "-").parse() {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => Err(make_range_error(name, range, &token)),
        }
    }

    /// Fails if a token is left over.
    pub fn finish(mut self) -> io::Result<()> {
        match self.tokens.next() {
            Some(token) => Err(make_text_error("the rest of the input", "blank", &token)),
            None => Ok(()),
        }
    }
}
