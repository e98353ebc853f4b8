//! Formats values for messages.

use std::time::Duration;

/// Returns `bytes` on one line of at most `width` characters, with `·` for a space and an escape
/// sequence for any other invisible byte.
pub fn escape_whitespace(bytes: &[u8], width: usize) -> String {
    let escaped = bytes.iter().flat_map(|&byte| match byte {
        b' ' => vec!['·'],
        b'\'' | b'"' => vec![byte.into()],
        _ => byte.escape_ascii().map(char::from).collect(),
    });
    truncate_chars(escaped, width)
}

/// Returns the first `width` of `chars`, and an ellipsis if there are more.
pub fn truncate_chars(mut chars: impl Iterator<Item = char>, width: usize) -> String {
    let prefix: String = chars.by_ref().take(width).collect();
    if chars.next().is_some() { prefix + "…" } else { prefix }
}

/// Returns the first three of `names`, and the count of any others.
pub fn format_truncated_list(names: &[String]) -> String {
    match names.split_at_checked(3) {
        Some((shown, omitted)) if !omitted.is_empty() => {
            format!("{} and {} more", shown.join(", "), omitted.len())
        }
        _ => names.join(", "),
    }
}

/// Returns `duration` in seconds, as the user would type it.
pub fn format_seconds(duration: Duration) -> String {
    // `as_secs_f64` rounds twice, so it would print 1.14 as 1.1400000000000001.
    (duration.as_nanos() as f64 / 1e9).to_string()
}

/// Returns `argument`, quoted for a shell if necessary.
pub fn quote_argument(argument: &str) -> String {
    shlex::try_quote(argument).map_or_else(|_| argument.into(), Into::into)
}

/// Returns `argv` as a shell command.
pub fn quote_command(argv: &[String]) -> String {
    Vec::from_iter(argv.iter().map(|argument| quote_argument(argument))).join(" ")
}
