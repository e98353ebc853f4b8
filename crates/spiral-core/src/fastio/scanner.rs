//! Buffered input.

use super::decoder::{READ_SIZE, Utf8Decoder};
use super::error::{get_short_type_name, make_range_error, make_text_error};
use super::readable::Readable;
use super::swar::{find_ascii_token_end, find_token_starts, parse_ascii_int};
use super::text::{BYTE_ORDER_MARK, MINUS_SIGN, is_separator};
use std::convert::TryFrom;
use std::fmt;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Twice the read size, to avoid 4K aliasing.
///
/// With capacity for only one read, the text could be a whole number of pages from the decoder's
/// buffer, and some processors make such a copy ten times slower.
const TEXT_CAPACITY: usize = 2 * READ_SIZE;
/// The longest token that `int` accepts.
///
/// This rejects endless digits.
const MAX_INT_LEN: usize = 1 << 16;
/// The maximum initial capacity of a vector.
const MAX_PREALLOCATION: usize = 1 << 12;

/// Reads tokens and lines, and blocks only for input that it needs.
///
/// For a few integers, a [`ShortInput`](super::ShortInput) is far less code.
///
/// It reads ahead into its own buffer, so read all of the input through it: std's `read_line`
/// would miss the buffered text.
///
/// # Input
/// UTF-8, with or without a byte order mark. Any Unicode whitespace separates tokens. A number may
/// have a `+`, leading zeros, or the minus sign U+2212 for `-`. Tokens and lines may have any
/// length, except that `int` and `int_in` stop at 64 KiB. Up to 64 KiB of Ctrl-Z and NUL
/// characters at the end of the input are ignored.
///
/// # Errors
/// A missing or malformed value is an [`InvalidData`](io::ErrorKind::InvalidData) error with a
/// one-line message. So is a token or line with invalid UTF-8, or with U+FFFD, which replaces such
/// bytes. The next call continues after the invalid token, unless it exceeded the limit of `int`,
/// in which case only part of it is consumed. Errors of the reader are propagated.
///
/// # Example
/// ```
/// let mut input = spiral_core::fastio::Scanner::new(&b"-7 snail 2.5 4\nthe end\n"[..]);
/// assert_eq!(input.read::<(i32, String)>()?, (-7, "snail".to_string()));
/// assert_eq!(input.read_vec::<f64>(1)?, [2.5]);
/// let error = input.int_in("N", 1..=3).unwrap_err();
/// assert_eq!(error.to_string(), "N must be an integer from 1 to 3, got 4");
/// assert_eq!(input.line()?, "the end");
/// assert!(input.at_end()?);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Scanner<R> {
    decoder: Utf8Decoder<R>,
    text: String,
    /// The offset of the unread part of `text`.
    position: usize,
    /// The unread text is whitespace up to here.
    whitespace_end: usize,
    /// Whether a token was read from this line.
    is_mid_line: bool,
}

impl<R: Read> Scanner<R> {
    /// Creates a scanner.
    #[must_use]
    pub fn new(input: R) -> Self {
        let (decoder, text) = (Utf8Decoder::new(input), String::with_capacity(TEXT_CAPACITY));
        Self { decoder, text, position: 0, whitespace_end: 0, is_mid_line: false }
    }

    /// Reads the next value: a number, `char`, `String` or tuple.
    ///
    /// It accepts exactly the tokens that [`parse`](Self::parse) does, and is faster for integers.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> io::Result<T> {
        T::read_from(self)
    }

    /// Reads the next `n` values.
    ///
    /// The vector grows as they are read, so a huge `n` with a short input is only an error.
    pub fn read_vec<T: Readable>(&mut self, n: usize) -> io::Result<Vec<T>> {
        let mut values = Vec::with_capacity(n.min(MAX_PREALLOCATION));
        while values.len() < n {
            values.push(self.read()?);
            T::read_batch(self, &mut values, n);
        }
        Ok(values)
    }

    /// Reads the next integer.
    #[inline(always)]
    pub fn int(&mut self) -> io::Result<i64> {
        self.int_in("a value", i64::MIN..=i64::MAX)
    }

    /// Reads the integer `name`, which must be in `range`.
    #[inline(always)]
    pub fn int_in(&mut self, name: &str, range: RangeInclusive<i64>) -> io::Result<i64> {
        match parse_ascii_int(self.skip_ascii_whitespace()) {
            Some((value, len)) if range.contains(&value) => {
                self.consume_token(len);
                Ok(value)
            }
            _ => self.read_int_slow(name, range),
        }
    }

    /// Reads the next token.
    pub fn word(&mut self) -> io::Result<String> {
        self.parse()
    }

    /// Reads the next token as bytes.
    ///
    /// Use it for a row of a grid.
    pub fn bytes(&mut self) -> io::Result<Vec<u8>> {
        self.word().map(String::into_bytes)
    }

    /// Reads the next token as any `FromStr` type.
    #[inline(always)]
    pub fn parse<T: FromStr>(&mut self) -> io::Result<T> {
        let reject = |token: &str| make_text_error("a value", get_short_type_name::<T>(), token);
        let token = match find_ascii_token_end(self.skip_ascii_whitespace()) {
            Some(len) => {
                let start = self.position;
                self.consume_token(len);
                &self.text[start..start + len]
            }
            None => match self.read_token_slow(usize::MAX)? {
                "" => return Err(reject("")),
                token => token,
            },
        };
        parse_token(token).ok_or_else(|| reject(token))
    }

    /// Reads the next `n` tokens as any `FromStr` type.
    ///
    /// The vector grows as they are read, so a huge `n` with a short input is only an error.
    pub fn vec<T: FromStr>(&mut self, n: usize) -> io::Result<Vec<T>> {
        let mut values = Vec::with_capacity(n.min(MAX_PREALLOCATION));
        for _ in 0..n {
            values.push(self.parse()?);
        }
        Ok(values)
    }

    /// Reads the rest of the line, or the next line if only whitespace is left.
    ///
    /// The result has no LF or CRLF. After a token, the rest of the line starts past one separator.
    pub fn line(&mut self) -> io::Result<String> {
        let len = self.buffer_line()?;
        let line = self.text[self.position..][..len].trim_start_matches(BYTE_ORDER_MARK);
        self.position += len;
        if std::mem::take(&mut self.is_mid_line) && line.chars().all(is_separator) {
            return self.line();
        }
        if line.is_empty() {
            return Err(make_text_error("a line", "text", line));
        }
        let line = validate_utf8(line)?;
        Ok(line.strip_suffix("\r\n").or(line.strip_suffix('\n')).unwrap_or(line).to_string())
    }

    /// Returns whether only whitespace remains.
    ///
    /// It blocks until a token arrives or the input ends, and keeps the whitespace for
    /// [`line`](Self::line).
    pub fn at_end(&mut self) -> io::Result<bool> {
        loop {
            let start = self.whitespace_end.max(self.position);
            let rest = self.text[start..].trim_start_matches(is_separator);
            self.whitespace_end = self.text.len() - rest.len();
            if !rest.is_empty() {
                return Ok(false);
            }
            if !self.refill()? {
                return Ok(true);
            }
        }
    }

    /// Fails if another token is buffered.
    ///
    /// It never blocks.
    pub fn finish(&mut self) -> io::Result<()> {
        if self.text[self.position..].chars().all(is_separator) {
            return Ok(());
        }
        Err(make_text_error("the rest of the input", "blank", self.read_token_slow(0)?))
    }

    #[inline(always)]
    pub(super) fn read_integer<T: FromStr + TryFrom<i128>>(&mut self) -> io::Result<T> {
        match parse_ascii_int(self.skip_ascii_whitespace()) {
            Some((value, len)) => {
                self.consume_token(len);
                Ok(value)
            }
            None => self.parse_slow(),
        }
    }

    /// Appends integers to `values`, 64 bytes at a time.
    ///
    /// A block's tokens are all located first, so that parsing one need not wait for the previous
    /// one's length. It stops at a token that needs the slow path, near the end of the buffer, and
    /// before a block, which has up to 32 tokens, could exceed `n`.
    #[inline]
    pub(super) fn read_integer_batch<T: TryFrom<i128>>(&mut self, values: &mut Vec<T>, n: usize) {
        while n - values.len() >= 32 && self.text.len() - self.position >= 64 + 24 {
            let block = &self.text.as_bytes()[self.position..][..64 + 24];
            let (mut starts, mut end) = (find_token_starts(block), 0);
            while starts != 0 {
                let start = starts.trailing_zeros() as usize;
                match parse_ascii_int(&block[start..]) {
                    Some((value, len)) => {
                        values.push(value);
                        end = start + len;
                    }
                    None => break,
                }
                starts &= starts - 1;
            }
            if end == 0 {
                return;
            }
            self.consume_token(end);
        }
    }

    #[cold]
    fn parse_slow<T: FromStr>(&mut self) -> io::Result<T> {
        self.parse()
    }

    #[cold]
    fn read_int_slow(&mut self, name: &str, range: RangeInclusive<i64>) -> io::Result<i64> {
        let token = self.read_token_slow(MAX_INT_LEN)?;
        match parse_token(token) {
            Some(value) if range.contains(&value) && token.len() <= MAX_INT_LEN => Ok(value),
            _ => Err(make_range_error(name, range, token)),
        }
    }

    /// Returns the unread text after any whitespace.
    #[inline]
    fn skip_ascii_whitespace(&mut self) -> &[u8] {
        let bytes = self.text.as_bytes();
        while self.position < bytes.len() && bytes[self.position].is_ascii_whitespace() {
            self.position += 1;
        }
        &bytes[self.position..]
    }

    /// Consumes `len` bytes and one separator.
    #[inline]
    fn consume_token(&mut self, len: usize) {
        self.is_mid_line = self.text.as_bytes()[self.position + len] != b'\n';
        self.position += len + 1;
    }

    /// Consumes a token and one separator.
    ///
    /// The token is empty at end of input, and may be incomplete if it is longer than `max_len`
    /// bytes.
    fn read_token_slow(&mut self, max_len: usize) -> io::Result<&str> {
        let mut len = 0;
        loop {
            let rest = self.text[self.position..].trim_start_matches(is_separator);
            self.position = self.text.len() - rest.len();
            len = rest[len..].find(is_separator).map_or(rest.len(), |offset| len + offset);
            let separator = rest[len..].chars().next();
            if separator.is_some() || len > max_len || !self.refill()? {
                let token = &self.text[self.position..][..len];
                self.position += len + separator.map_or(0, char::len_utf8);
                self.is_mid_line = separator != Some('\n');
                return validate_utf8(token);
            }
        }
    }

    /// Buffers a whole line, and returns its length.
    fn buffer_line(&mut self) -> io::Result<usize> {
        let mut len = 0;
        loop {
            let rest = &self.text[self.position..];
            let newline = rest[len..].find('\n');
            len = newline.map_or(rest.len(), |offset| len + offset + 1);
            if newline.is_some() || !self.refill()? {
                return Ok(len);
            }
        }
    }

    /// Reads more text. Returns false at end of input.
    ///
    /// The consumed text is discarded.
    fn refill(&mut self) -> io::Result<bool> {
        self.text.drain(..self.position);
        self.whitespace_end = self.whitespace_end.saturating_sub(self.position);
        self.position = 0;
        self.decoder.read_into(&mut self.text)
    }
}

impl<R> fmt::Debug for Scanner<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scanner").finish_non_exhaustive()
    }
}

/// Parses `token`, accepting U+2212 for `-`.
#[inline]
fn parse_token<T: FromStr>(token: &str) -> Option<T> {
    token.parse().or_else(|_| token.replace(MINUS_SIGN, "-").parse()).ok()
}

/// Rejects U+FFFD, which marks invalid bytes.
fn validate_utf8(text: &str) -> io::Result<&str> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(make_text_error("the input", "UTF-8", text));
    }
    Ok(text)
}
