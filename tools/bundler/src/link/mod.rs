//! Joins the user's source to the library, so that each behaves as it did in its own crate.

mod isolation;
mod macro_use;
mod paths;

use crate::parse::tokens::{Token, apply_edits, lex};
use crate::print::exports::ExportedMacro;

/// The part of a bundle that precedes the library.
pub struct LinkedSource {
    /// The user's source. Its line numbers are unchanged.
    pub source: String,
    /// The macros and attributes that isolate the library from `source`.
    pub isolation_prelude: String,
}

/// Links `source`, which has these `tokens`, to the text of `library` and its `exports`.
pub fn link_source(
    source: &str,
    tokens: &[Token],
    library: &str,
    exports: &[ExportedMacro],
) -> LinkedSource {
    let (lint_attributes, lint_edits) = isolation::isolate_lints(source, tokens, library);
    let path_edits = paths::rewrite_library_paths(tokens);
    let macro_edits = macro_use::expand_macro_use(tokens, exports);
    let edits = [path_edits, macro_edits, lint_edits].concat();
    let source = apply_edits(source, edits).trim_end().to_string();
    let macros = isolation::restore_std_macros(&lex(&source).unwrap_or_default(), library);
    LinkedSource { source, isolation_prelude: macros + &lint_attributes }
}
