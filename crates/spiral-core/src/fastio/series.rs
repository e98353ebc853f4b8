//! Writes a series in batches of equal digit count.
//!
//! No length is computed for each value.

use super::digits::DIGIT_TRIPLES;

/// Integers from `value`, whose `step` increases by `growth`.
#[derive(Clone, Copy)]
pub(super) struct Series {
    pub(super) value: i64,
    pub(super) step: i64,
    pub(super) growth: i64,
}

impl Series {
    /// Drops the first `count` values.
    ///
    /// The arithmetic wraps, since the value after the last one written need not fit an `i64`.
    pub(super) fn skip(self, count: i64) -> Self {
        let extra = self.growth.wrapping_mul(count * (count - 1) / 2);
        let value = self.value.wrapping_add(self.step.wrapping_mul(count)).wrapping_add(extra);
        Self { value, step: self.step.wrapping_add(self.growth.wrapping_mul(count)), ..self }
    }

    /// Appends up to `max_count` values of one length, and returns their count.
    ///
    /// That is 0 unless the first value has four to six digits.
    pub(super) fn write_batch(self, buffer: &mut Vec<u8>, max_count: usize) -> usize {
        match self.value {
            1000..=9999 => self.write_fixed_width::<4>(buffer, max_count),
            10_000..=99_999 => self.write_fixed_width::<5>(buffer, max_count),
            100_000..=999_999 => self.write_fixed_width::<6>(buffer, max_count),
            _ => 0,
        }
    }

    fn write_fixed_width<const DIGITS: usize>(self, buffer: &mut Vec<u8>, limit: usize) -> usize {
        let split = |series: Self| (series.value as usize / 1000, series.value as usize % 1000);
        let (high, low) = split(self);
        let with_high = |low: usize| (high, low);
        match (self.step, self.growth) {
            // Counting by ones needs no division.
            (1, 0) => push_values::<DIGITS>(buffer, limit, (low..1000).map(with_high)),
            (-1, 0) => push_values::<DIGITS>(buffer, limit, (0..low + 1).rev().map(with_high)),
            _ => {
                let min = 10_i64.pow(DIGITS as u32 - 1);
                let all = std::iter::successors(Some(self), |series| Some(series.skip(1)));
                let batch = all.take_while(|series| (min..10 * min).contains(&series.value));
                push_values::<DIGITS>(buffer, limit, batch.map(split))
            }
        }
    }
}

/// Appends `values`, given as (n / 1000, n % 1000), and returns their count.
///
/// It appends at most `limit`, separated by spaces.
fn push_values<const DIGITS: usize>(
    buffer: &mut Vec<u8>,
    limit: usize,
    values: impl Iterator<Item = (usize, usize)>,
) -> usize {
    let (start, width, mut count) = (buffer.len(), DIGITS + 1, 0);
    buffer.resize(start + width * limit + 8, 0);
    let output = &mut buffer[start..];
    for (high, low) in values.take(limit) {
        // Six digits and a space. The shift removes the leading zeros.
        let padded = DIGIT_TRIPLES[high] | (DIGIT_TRIPLES[low] << 24) | (u64::from(b' ') << 48);
        let bytes = (padded >> (8 * (6 - DIGITS))).to_le_bytes();
        // One 8-byte store. The next value overwrites the excess.
        output[width * count..][..8].copy_from_slice(&bytes);
        count += 1;
    }
    buffer.truncate(start + width * count - 1); // Removes the last space too.
    count
}
