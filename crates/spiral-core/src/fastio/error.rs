//! Error messages and exit codes.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// The maximum characters of input in a message.
const MAX_QUOTE_LEN: usize = 24;

/// Prints any error in `result`, and returns the exit code.
///
/// That is 2 for bad input and 1 for other errors. A closed pipe is not an error.
///
/// # Example
/// ```no_run
/// use std::io::{self, Write};
///
/// fn main() -> std::process::ExitCode {
///     spiral_core::fastio::exit_code(writeln!(io::stdout(), "42"))
/// }
/// ```
#[must_use = "return it from main"]
pub fn exit_code(result: io::Result<()>) -> ExitCode {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: {error}");
            let is_bad_input = error.kind() == io::ErrorKind::InvalidData;
            ExitCode::from(if is_bad_input { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Returns an error such as "N must be odd, got 4".
#[must_use]
pub fn bad_input(name: &str, expected: &str, actual: impl ToString) -> io::Error {
    let message = format!("{name} must be {expected}, got {}", actual.to_string());
    io::Error::new(io::ErrorKind::InvalidData, message)
}

/// An empty `text` means end of input.
pub(super) fn make_text_error(name: &str, expected: &str, text: &str) -> io::Error {
    if text.is_empty() {
        return bad_input(name, expected, "end of input");
    }
    let prefix: String = text.chars().take(MAX_QUOTE_LEN).collect();
    let ellipsis = if prefix == text { "" } else { "..." };
    bad_input(name, expected, format!("{}{ellipsis}", prefix.escape_debug()))
}

pub(super) fn make_range_error(name: &str, range: RangeInclusive<i64>, token: &str) -> io::Error {
    make_text_error(name, &format!("an integer from {} to {}", range.start(), range.end()), token)
}

/// Returns the name of `T` without its path.
pub(super) fn get_short_type_name<T>() -> &'static str {
    let path = std::any::type_name::<T>().split('<').next().unwrap_or("");
    match path.rsplit("::").next().unwrap_or(path) {
        "String" => "a word",
        name => name,
    }
}
