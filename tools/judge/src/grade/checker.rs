//! Compares the actual output with the expected output, and describes the first mismatch.

use super::excerpt::TextPosition;
use crate::cases::{TestCase, normalize_expected_file, trim_lines};
use crate::text::escape_whitespace;
use std::borrow::Cow;

/// The maximum number of characters of a token in a summary.
const MAX_TOKEN_WIDTH: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum CompareMode {
    Exact,
    /// Ignores CRLF, one trailing space or tab per line, and trailing newlines.
    Lenient,
}

pub struct Mismatch {
    /// Whether all the tokens are correct.
    pub is_whitespace_only: bool,
    /// One line with the position, the expected text and the actual text.
    pub summary: String,
    /// Both outputs around that position, side by side.
    pub excerpt: String,
}

/// Returns the first mismatch in `actual`, unless it matches some form of the output of `case`.
pub fn check_output(case: &TestCase, actual: &[u8], mode: CompareMode) -> Option<Mismatch> {
    let mismatch = compare_outputs(&case.expected_output, actual, mode)?;
    // Decoding replaced any invalid bytes in `expected_output`, so the raw bytes are normalized
    // too.
    let matches_raw_file = |raw: &Vec<u8>| {
        let normalized =
            normalize_expected_file(raw.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(raw));
        [raw, &normalized].iter().any(|expected| compare_outputs(expected, actual, mode).is_none())
    };
    (!case.raw_expected_output.as_ref().is_some_and(matches_raw_file)).then_some(mismatch)
}

/// Returns the first mismatch between `raw_expected` and `raw_actual` that `mode` does not ignore.
pub fn compare_outputs(
    raw_expected: &[u8],
    raw_actual: &[u8],
    mode: CompareMode,
) -> Option<Mismatch> {
    if raw_expected == raw_actual {
        return None;
    }
    let (expected, actual) =
        (&*normalize_output(raw_expected, mode), &*normalize_output(raw_actual, mode));
    if expected == actual {
        return None;
    }
    let wrong_token = find_first_wrong_token(expected, actual);
    let common_len = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    // A wrong token is more informative than wrong whitespace before it, unless that whitespace
    // must match, or has moved the token to another line.
    let aligned_token = wrong_token.filter(|&(expected_offset, actual_offset)| match mode {
        CompareMode::Exact => expected_offset.min(actual_offset) <= common_len,
        CompareMode::Lenient => {
            TextPosition::from_offset(expected, expected_offset).line
                == TextPosition::from_offset(actual, actual_offset).line
        }
    });
    let describe = |(expected_offset, actual_offset): (usize, usize)| {
        describe_mismatch(&expected[expected_offset..], &actual[actual_offset..])
    };
    let offsets = aligned_token.unwrap_or((common_len, common_len));
    // Normalization preserves positions, but it may add a last newline that was never printed.
    let end_of_output = TextPosition::from_offset(raw_actual, raw_actual.len());
    let position = TextPosition::from_offset(actual, offsets.1).min(end_of_output);
    let mut summary = format!(
        "line {}, column {}: {}",
        position.line + 1,
        position.column + 1,
        describe(offsets)
    );
    if let (Some(offsets), None) = (wrong_token, aligned_token) {
        summary += &format!("; later, {}", describe(offsets));
    }
    let excerpt = position.format_side_by_side(raw_expected, raw_actual);
    Some(Mismatch { is_whitespace_only: wrong_token.is_none(), summary, excerpt })
}

/// Returns `output` without the whitespace that `mode` ignores.
fn normalize_output(output: &[u8], mode: CompareMode) -> Cow<'_, [u8]> {
    if mode == CompareMode::Exact {
        return output.into();
    }
    let normalized = trim_lines(output, b'\n', |line| match line {
        [rest @ .., b' ' | b'\t', b'\r'] | [rest @ .., b' ' | b'\t' | b'\r'] => rest,
        _ => line,
    });
    normalized.into()
}

/// Returns the offsets in `expected` and `actual` of the first tokens that differ. If a newline
/// precedes only one of those tokens, its offset is that of the newline.
fn find_first_wrong_token(expected: &[u8], actual: &[u8]) -> Option<(usize, usize)> {
    let (mut left, mut right) = (expected, actual);
    loop {
        (left, right) = (skip_horizontal_whitespace(left), skip_horizontal_whitespace(right));
        if let ([b'\n', left_rest @ ..], [b'\n', right_rest @ ..]) = (left, right) {
            (left, right) = (left_rest, right_rest);
            continue;
        }
        let (next_left, next_right) = (left.trim_ascii_start(), right.trim_ascii_start());
        let token = get_first_token(next_left);
        if token != get_first_token(next_right) {
            return Some((expected.len() - left.len(), actual.len() - right.len()));
        }
        if token.is_empty() {
            return None;
        }
        (left, right) = (&next_left[token.len()..], &next_right[token.len()..]);
    }
}

/// Returns `text` from its first token or newline on.
fn skip_horizontal_whitespace(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| b" \t\r\x0C".contains(byte)).count()..]
}

fn get_first_token(text: &[u8]) -> &[u8] {
    text.split(u8::is_ascii_whitespace).next().unwrap_or_default()
}

/// Describes how the remaining outputs start. If `actual` has only whitespace where a token is
/// expected, it counts as ended.
fn describe_mismatch(expected: &[u8], actual: &[u8]) -> String {
    let has_ended = actual.trim_ascii().is_empty() && !expected.trim_ascii().is_empty();
    let (expected, actual) =
        if has_ended { (expected.trim_ascii(), &[][..]) } else { (expected, actual) };
    format!("expected {}, got {}", describe_start(expected), describe_start(actual))
}

fn describe_start(text: &[u8]) -> String {
    match text.first() {
        None => "the end of the output".into(),
        Some(b' ') => "a space".into(),
        Some(b'\t') => "a tab".into(),
        Some(b'\n') => "a newline".into(),
        Some(b'\r') => "a carriage return".into(),
        Some(b'\x0C') => "a form feed".into(),
        Some(_) => escape_whitespace(get_first_token(text), MAX_TOKEN_WIDTH),
    }
}
