//! Recognises errors that occur only because this machine is not Linux, which judges run.

use super::json::{BundleSpan, CompilerOutput};
use crate::Bundle;
use crate::parse::tokens::{get_token_texts, lex};

/// The error codes for an unresolved import and an unresolved path.
const UNRESOLVED_PATH_CODES: [&str; 2] = ["E0432", "E0433"];

/// Whether `output` has an error for a missing `os::unix`, `os::linux` or `os::fd` in `bundle`.
pub fn needs_linux(bundle: &Bundle, output: &CompilerOutput) -> bool {
    let tokens = lex(&bundle.text).unwrap_or_default();
    let texts = get_token_texts(&tokens);
    let follows_os = |index: usize| texts[..index].ends_with(&["os", "::"]);
    // Such a span ends with the first segment that does not resolve.
    let is_linux_module = |span: &BundleSpan| {
        tokens.iter().position(|token| token.range.end == span.range.end).is_some_and(|index| {
            matches!(texts[index], "unix" | "linux" | "fd")
                && (follows_os(index) || tokens[index].parent_group.is_some_and(follows_os))
        })
    };
    UNRESOLVED_PATH_CODES.iter().flat_map(|code| output.find_spans(code)).any(is_linux_module)
}
