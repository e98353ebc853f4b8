/// Calls `consume` with the decimal text of `value`.
pub(super) fn with_decimal<T>(value: i64, consume: impl FnOnce(&[u8]) -> T) -> T {
    consume(value.to_string().as_bytes())
}
