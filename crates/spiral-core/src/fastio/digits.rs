//! Integer formatting by lookup table.

/// Eight digits fill a `u64`.
const E8: u64 = 100_000_000;

/// The texts "000" to "999", little-endian.
pub(super) static DIGIT_TRIPLES: [u64; 1000] = {
    let mut table = [u64::from_le_bytes(*b"000\0\0\0\0\0"); 1000];
    let mut n = 0;
    while n < 1000 {
        table[n as usize] += (n / 100) | ((n / 10 % 10) << 8) | ((n % 10) << 16);
        n += 1;
    }
    table
};

/// Appends `n` in decimal.
#[inline(always)]
pub(super) fn push_digits(buffer: &mut Vec<u8>, n: u64) {
    if n < E8 {
        return push_unpadded(buffer, n);
    }
    if n < E8 * E8 {
        push_unpadded(buffer, n / E8);
    } else {
        push_unpadded(buffer, n / E8 / E8);
        push_bytes(buffer, format_padded(n / E8 % E8), 8);
    }
    push_bytes(buffer, format_padded(n % E8), 8);
}

/// Appends up to eight digits, without leading zeros.
#[inline(always)]
fn push_unpadded(buffer: &mut Vec<u8>, n: u64) {
    let digits = format_padded(n);
    // The XOR clears each '0' except the last.
    let zero_count = (digits ^ u64::from_le_bytes(*b"0000000_")).trailing_zeros() as usize / 8;
    push_bytes(buffer, digits >> (8 * zero_count), 8 - zero_count);
}

/// Appends the lowest `count` of `bytes`.
///
/// Copying all eight and truncating needs no branch.
#[inline(always)]
fn push_bytes(buffer: &mut Vec<u8>, bytes: u64, count: usize) {
    let end = buffer.len() + count;
    buffer.extend_from_slice(&bytes.to_le_bytes());
    buffer.truncate(end);
}

/// Returns `n` as eight digits, little-endian.
#[inline(always)]
fn format_padded(n: u64) -> u64 {
    let n = n as u32; // A narrower division is faster.
    let triple = |n: u32| DIGIT_TRIPLES[n as usize];
    (triple(n / 1_000_000) >> 8) | (triple(n / 1000 % 1000) << 16) | (triple(n % 1000) << 40)
}
