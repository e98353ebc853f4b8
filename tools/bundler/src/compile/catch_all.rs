//! Guards against a pruning bug. If the constant in a pattern is missing, the pattern still
//! compiles, as a variable that matches anything. rustc's lints reveal it by its uppercase name.

use super::json::CompilerOutput;
use crate::{Bundle, Error};

const NON_SNAKE_CASE: &str = "non_snake_case";
const UNUSED_VARIABLES: &str = "unused_variables";

/// The lints that must be reported even if the code allows them.
pub const FORCED_LINTS: [&str; 2] = [NON_SNAKE_CASE, UNUSED_VARIABLES];

/// Rejects a pattern variable in the library that has an uppercase letter, if it is unused or has
/// the name of a library item.
pub fn check_patterns(bundle: &Bundle, output: &CompilerOutput) -> Result<(), Error> {
    for span in output.find_spans(NON_SNAKE_CASE) {
        let Some(location) = bundle.find_library_location(span.line) else { continue };
        let text = &bundle.text;
        let name = text[span.range.clone()].trim_start_matches("r#");
        let before = text[..span.range.start].rsplit('\n').next().unwrap_or_default();
        let after = text[span.range.end..].lines().next().unwrap_or_default();

        let is_unused = output.find_spans(UNUSED_VARIABLES).any(|other| other == span);
        if (is_unused || bundle.library_names.contains(name)) && !is_declaration(before, after) {
            return Err(Error::Unsupported(format!(
                "{location}: in a bundle, the pattern {name} is a variable that matches anything. \
                 Write the constant's path instead, or give the variable a lowercase name"
            )));
        }
    }
    Ok(())
}

/// Whether the name between `before` and `after` on its line is certainly a new name: a function,
/// a module, a name with a type annotation, or a variable of a plain `let`.
fn is_declaration(before: &str, after: &str) -> bool {
    let keyword = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').nth(1);
    let is_item = before.ends_with(' ') && matches!(keyword, Some("fn" | "mod"));
    let statement = before.rsplit([';', '{']).next().unwrap_or(before).trim_start();
    let is_plain_let =
        statement.starts_with("let ") && !statement.contains('=') && !after.contains("else");
    is_item || after.starts_with(':') || is_plain_let
}
