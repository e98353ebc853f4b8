//! Rewrites `crate` in the library's code to refer to the module that now contains the library.

use super::exports::{ExportedMacro, find_exported_macros};
use crate::parse::tokens::{
    Edit, Token, enclosing_groups, get_defined_macro, get_token_texts, is_module_body, lex,
};
use crate::parse::{Line, edit_lines, join_lines};

/// The location of that module in the final crate.
#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    TopLevel,
    /// Wherever the snippet is pasted. Its macros still need the module's name in the crate root.
    AnyDepth,
}

/// Rewrites the paths and exported macros in `lines`, which define the module `name`. Returns those
/// macros.
pub fn relocate_library(
    lines: &mut Vec<Line>,
    name: &str,
    placement: Placement,
) -> Vec<ExportedMacro> {
    let tokens = &lex(&join_lines(lines)).unwrap_or_default();
    let exports = find_exported_macros(tokens, name);
    let mut edits = rewrite_crate_paths(tokens, name, placement);
    edits.extend(exports.iter().flat_map(ExportedMacro::make_rename_edits));
    edit_lines(lines, edits);
    let last = lines.len() - 1;
    let location = lines[last].location.clone();
    let reexports = exports.iter().map(ExportedMacro::format_reexport);
    lines.splice(last..last, reexports.map(|text| Line { text, location: location.clone() }));
    exports
}

/// Returns the edits that replace each `crate` in `tokens` with a path to the module `name`.
fn rewrite_crate_paths(tokens: &[Token], name: &str, placement: Placement) -> Vec<Edit> {
    let texts = &get_token_texts(tokens)[..];
    let format_root_path = |index: usize| {
        let groups = enclosing_groups(tokens, index);
        let is_in_macro = groups.clone().any(|open| get_defined_macro(texts, open).is_some());
        match groups.filter(|&open| is_module_body(texts, open)).count() {
            _ if placement == Placement::TopLevel || is_in_macro => format!("crate::{name}"),
            0 | 1 => "self".into(),
            depth => vec!["super"; depth - 1].join("::"),
        }
    };
    let get_replacement = |index: usize| match (&texts[..index], &texts[index + 1..]) {
        ([.., "extern"], _) => None,
        // An unchanged `pub(crate)` would make the item visible to the user's file.
        ([.., "pub", "("], [")", ..]) => Some(format!("in {}", format_root_path(index))),
        _ => Some(format_root_path(index)),
    };
    let keywords = (0..texts.len()).filter(|&index| texts[index] == "crate");
    keywords
        .filter_map(|index| Some((tokens[index].range.clone(), get_replacement(index)?)))
        .collect()
}
