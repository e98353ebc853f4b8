//! The library's only call to itoa. A bundle uses `decimal.std.rs` instead of this file.

/// Calls `consume` with the decimal text of `value`.
#[inline]
pub(super) fn with_decimal<T>(value: i64, consume: impl FnOnce(&[u8]) -> T) -> T {
    consume(itoa::Buffer::new().format(value).as_bytes())
}
