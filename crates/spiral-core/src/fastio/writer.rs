//! Buffered output.

use super::decimal::with_decimal;
use super::digits::push_digits;
use super::series::Series;
use super::writable::Writable;
use std::convert::{TryFrom, TryInto};
use std::fmt;
use std::io::{self, Write};

const CAPACITY: usize = 1 << 16;
/// Above this length, a newline drains the buffer.
///
/// Stdout splits a write at its last newline, so a write that ends in one takes a single system
/// call.
const FLUSH_THRESHOLD: usize = CAPACITY / 4 * 3;
/// The maximum values in one batch of a series.
///
/// This bounds the growth of the buffer.
const MAX_BATCH_LEN: i64 = 512;

/// A buffered writer that puts a space between consecutive values.
///
/// The buffer has 64 KiB. `write!` adds any other text, with no space on either side.
///
/// # Errors
/// Every method propagates the errors of `W`. Dropping flushes too, but ignores them.
///
/// # Example
/// ```
/// use std::io::Write;
///
/// let mut text = Vec::new();
/// let mut out = spiral_core::fastio::Writer::new(&mut text);
/// write!(out, "Case 1: ")?;
/// out.int(-5)?;
/// out.padded(7, 3)?;
/// out.series(1, 3, 2, 4)?;
/// out.line([8, 9])?;
/// out.word(format_args!("{:.2}", 0.5))?;
/// out.write_line(("or", [1, 2]))?;
/// drop(out);
/// assert_eq!(text, b"Case 1: -5   7 1 4 9 16 8 9\n0.50 or 1 2\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Writer<W: Write> {
    out: W,
    buffer: Vec<u8>,
    needs_separator: bool,
}

impl<W: Write> Writer<W> {
    /// Creates a writer that flushes when dropped.
    #[must_use]
    pub fn new(out: W) -> Self {
        Self { out, buffer: Vec::new(), needs_separator: false }
    }

    /// Writes `value` and a newline.
    ///
    /// The elements of a tuple or slice are separated by one space.
    #[inline(always)]
    pub fn write_line(&mut self, value: impl Writable) -> io::Result<()> {
        value.write_to(self)?;
        self.end_line()
    }

    /// Writes an integer.
    #[inline(always)]
    pub fn int(&mut self, value: i64) -> io::Result<()> {
        self.write_integer(&value)
    }

    /// Writes an integer, right-aligned in `width` columns.
    ///
    /// A longer integer is not truncated. As with any value, a space comes first if it follows
    /// another.
    pub fn padded(&mut self, value: i64, width: usize) -> io::Result<()> {
        self.start_value()?;
        with_decimal(value, |text| {
            for _ in text.len()..width {
                self.drain_if_full()?;
                self.buffer.push(b' ');
            }
            self.buffer.extend_from_slice(text);
            Ok(())
        })
    }

    /// Writes any `Display` value.
    #[inline]
    pub fn word(&mut self, value: impl fmt::Display) -> io::Result<()> {
        self.start_value()?;
        write!(self, "{value}")?;
        self.needs_separator = true; // `write!` has cleared it, as for any text.
        Ok(())
    }

    /// Writes integers and ends the line.
    #[inline]
    pub fn line(&mut self, values: impl IntoIterator<Item = i64>) -> io::Result<()> {
        for value in values {
            self.int(value)?;
        }
        self.end_line()
    }

    /// Writes any `Display` values and ends the line.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl fmt::Display>) -> io::Result<()> {
        for value in values {
            self.word(value)?;
        }
        self.end_line()
    }

    /// Writes `len` integers from `first`, whose `step` increases by `growth`.
    ///
    /// `step` is the difference between the first two values. The values must fit an `i64`.
    ///
    /// Values of four to six digits are faster than with [`int`](Self::int), and others as fast as
    /// with [`word`](Self::word).
    pub fn series(&mut self, first: i64, step: i64, growth: i64, len: i64) -> io::Result<()> {
        let (mut series, mut remaining) = (Series { value: first, step, growth }, len);
        while remaining > 0 {
            self.start_value()?;
            let max_count = remaining.min(MAX_BATCH_LEN) as usize;
            let mut count = series.write_batch(&mut self.buffer, max_count) as i64;
            if count == 0 {
                // Batches need four to six digits.
                write!(self.buffer, "{}", series.value)?;
                count = 1;
            }
            series = series.skip(count);
            remaining -= count;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn write_integer<T>(&mut self, &value: &T) -> io::Result<()>
    where
        T: Copy + fmt::Display + TryInto<i128>,
    {
        let wide = value.try_into().unwrap_or(i128::MAX);
        match u64::try_from(wide.unsigned_abs()) {
            Ok(magnitude) => {
                self.start_value()?;
                if wide < 0 {
                    self.buffer.push(b'-');
                }
                push_digits(&mut self.buffer, magnitude);
                Ok(())
            }
            Err(_) => self.word(value),
        }
    }

    #[inline]
    pub(super) fn write_text(&mut self, text: &str) -> io::Result<()> {
        self.start_value()?;
        self.write_all(text.as_bytes())?;
        self.needs_separator = true;
        Ok(())
    }

    #[inline]
    pub(super) fn write_slice(&mut self, values: &[impl Writable]) -> io::Result<()> {
        values.iter().try_for_each(|value| value.write_to(self))
    }

    /// Calls `write`, since std's `write_all` might not be inlined.
    ///
    /// A single byte is always accepted.
    #[inline]
    fn end_line(&mut self) -> io::Result<()> {
        self.write(b"\n").map(drop)
    }

    /// Drains a full buffer, and writes any separator.
    #[inline]
    fn start_value(&mut self) -> io::Result<()> {
        self.drain_if_full()?;
        if self.needs_separator {
            self.buffer.push(b' ');
        }
        self.needs_separator = true;
        Ok(())
    }

    #[inline]
    fn drain_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() < CAPACITY { Ok(()) } else { self.drain() }
    }

    #[cold]
    fn drain(&mut self) -> io::Result<()> {
        self.out.write_all(self.buffer.drain(..).as_slice())
    }
}

impl<W: Write> Write for Writer<W> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let chunk = &bytes[..bytes.len().min(CAPACITY)];
        self.drain_if_full()?;
        self.buffer.extend_from_slice(chunk);
        self.needs_separator &= chunk.is_empty();
        if chunk == b"\n" && self.buffer.len() > FLUSH_THRESHOLD {
            self.drain()?;
        }
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.out.flush()
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

impl<W: Write> fmt::Debug for Writer<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").finish_non_exhaustive()
    }
}
