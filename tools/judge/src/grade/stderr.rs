//! Selects the lines of a program's stderr that a report shows.

use crate::language::java;
use crate::text::truncate_chars;

const HEAD_LINES: usize = 4;
const TAIL_LINES: usize = 8;
/// The number of errors shown, from the last one back. An exception and its cause are two errors.
const MAX_ERRORS: usize = 2;
/// The lines shown of each error. Rust's message is on the second, and a stack frame may follow.
const LINES_PER_ERROR: usize = 3;
const MAX_LINE_WIDTH: usize = 120;

/// The text with which the supported languages report an uncaught error.
const ERROR_MARKERS: [&str; 5] =
    ["Error", "Exception", "panicked at", "terminate called", "Assertion"];

/// Returns the first and last lines of `stderr`, and the lines between them that report an error.
pub fn summarize_stderr(stderr: &str) -> Vec<String> {
    let lines: Vec<&str> =
        stderr.trim_end().lines().filter(|line| !java::is_options_banner(line)).collect();
    let starts_error = |&index: &usize| {
        // A user's exception class may have any name, but a stack trace follows it.
        let has_trace =
            lines.get(index + 1).is_some_and(|next| next.trim_start().starts_with("at "));
        !lines[index].starts_with(char::is_whitespace)
            && (find_error_marker(lines[index]).is_some() || has_trace)
    };
    let error_starts = Vec::from_iter((0..lines.len()).rev().filter(starts_error).take(MAX_ERRORS));

    let mut summary: Vec<String> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if error_starts.iter().any(|&start| (start..start + LINES_PER_ERROR).contains(&index)) {
            summary.push(truncate_around_marker(line));
        } else if index < HEAD_LINES || index + TAIL_LINES >= lines.len() {
            summary.push(sanitize_line(line, MAX_LINE_WIDTH));
        } else if summary.last().is_none_or(|last| last != "…") {
            summary.push("…".into());
        }
    }
    summary
}

fn find_error_marker(line: &str) -> Option<usize> {
    ERROR_MARKERS.iter().filter_map(|marker| line.find(marker)).min()
}

/// Truncates `line` so that its error marker stays visible. That may follow a long path, or other
/// output that had no newline.
fn truncate_around_marker(line: &str) -> String {
    let before_marker = &line[..find_error_marker(line).unwrap_or(0)];
    match before_marker.char_indices().nth_back(MAX_LINE_WIDTH) {
        Some((start, _)) => format!("…{}", sanitize_line(&line[start..], 3 * MAX_LINE_WIDTH)),
        None => sanitize_line(line, 3 * MAX_LINE_WIDTH),
    }
}

/// Returns up to `width` characters of `line`, with a space for each control character.
fn sanitize_line(line: &str, width: usize) -> String {
    truncate_chars(line.chars().map(|c| if c.is_control() { ' ' } else { c }), width)
}
