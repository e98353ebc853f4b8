//! Separators and signs.

/// Counts as whitespace.
///
/// Some editors start a file with it.
pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';
/// Accepted for `-`.
///
/// A sample that is copied from a typeset statement may have it.
pub(super) const MINUS_SIGN: char = '\u{2212}';

/// Whether `c` separates tokens.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == BYTE_ORDER_MARK
}

/// Removes trailing whitespace and EOF markers (Ctrl-Z, NUL).
///
/// Old judge files end in one of those markers.
pub(super) fn trim_after_last_token(text: &str) -> &str {
    text.trim_end_matches(|c| is_separator(c) || c == '\x1A' || c == '\0')
}
