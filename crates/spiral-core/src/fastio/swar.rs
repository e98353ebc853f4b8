//! Fast paths that treat a `u64` as eight byte lanes (SWAR).
//!
//! The first byte is the lowest lane. A parser returns `None` for unusual text, or near the end of
//! the buffer, and the scanner then takes its slow path.

use std::convert::TryFrom;

/// Multiply a byte by this to broadcast it to all 8 lanes.
const REPEAT_BYTE: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = REPEAT_BYTE * 0x80;
const POWERS_OF_TEN: [u64; 9] =
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// Returns the leading integer of `text`, and its length.
///
/// ASCII whitespace must follow it within 24 bytes, and it must fit `T`.
#[inline(always)]
pub(super) fn parse_ascii_int<T: TryFrom<i128>>(text: &[u8]) -> Option<(T, usize)> {
    let text = text.get(..24)?;
    let is_negative = T::try_from(-1).is_ok() && text[0] == b'-';
    // Replacing the sign with '0' does not change the magnitude.
    let first_chunk = load_u64(text) + u64::from(is_negative) * u64::from(b'0' - b'-');
    let (mut magnitude, mut len) = parse_chunk(first_chunk);
    for offset in [8, 16] {
        if len == offset {
            let (low, count) = parse_chunk(load_u64(&text[offset..]));
            magnitude = magnitude.checked_mul(POWERS_OF_TEN[count])?.checked_add(low)?;
            len += count;
        }
    }
    if len == usize::from(is_negative) || !text.get(len)?.is_ascii_whitespace() {
        return None;
    }
    let value = if is_negative { -i128::from(magnitude) } else { i128::from(magnitude) };
    Some((T::try_from(value).ok()?, len))
}

/// Returns the value and the count of the leading digits of `chunk`.
#[inline(always)]
fn parse_chunk(chunk: u64) -> (u64, usize) {
    let digits = chunk ^ (REPEAT_BYTE * u64::from(b'0'));
    // Adding 118 sets the high bit of a lane above 9.
    let non_digits = (digits | digits.wrapping_add(REPEAT_BYTE * 118)) & HIGH_BITS;
    if non_digits == 0 {
        return (combine_digits(digits), 8);
    }
    let count = non_digits.trailing_zeros() as usize / 8;
    // The shift replaces the trailing bytes with leading zeros.
    (combine_digits(digits << 8 << (56 - 8 * count)), count)
}

/// Returns the length of the leading token of `text`.
///
/// The token must be ASCII, and ASCII whitespace must follow it.
#[inline]
pub(super) fn find_ascii_token_end(text: &[u8]) -> Option<usize> {
    for (index, chunk) in text.chunks_exact(8).enumerate() {
        // Sets the high bit of a lane that is not ASCII, or is below `!`.
        let bytes = load_u64(chunk);
        let ends = (bytes | bytes.wrapping_sub(REPEAT_BYTE * u64::from(b'!'))) & HIGH_BITS;
        if ends != 0 {
            let len = 8 * index + ends.trailing_zeros() as usize / 8;
            return (len > 0 && text[len].is_ascii_whitespace()).then_some(len);
        }
    }
    None
}

/// Returns a bit mask of the token starts in 64 bytes of `text`.
#[inline]
pub(super) fn find_token_starts(text: &[u8]) -> u64 {
    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(text) {
        *flag = u8::from(byte.is_ascii_whitespace());
    }
    // The product has the lowest bit of each lane in its top byte.
    let gather = |chunk: &[u8]| load_u64(chunk).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let separators = flags.chunks_exact(8).rfold(0, |mask, chunk| mask << 8 | gather(chunk));
    !separators & (separators << 1 | 1)
}

#[inline]
fn load_u64(text: &[u8]) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[..8]);
    u64::from_le_bytes(bytes)
}

/// Returns the value of eight `digits`, merging adjacent pairs.
///
/// ```text
/// 1 2 3 4 5 6 7 8  ->  12 34 56 78  ->  1234 5678  ->  12345678
/// ```
#[inline]
fn combine_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let quads = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    quads.wrapping_mul((10_000 << 32) + 1) >> 32
}
