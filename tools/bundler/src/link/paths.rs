//! Makes the name `spiral_core` resolve in the user's source.
//!
//! Under Cargo it is a crate, in scope in every module. In a bundle it is a top-level module.

use crate::parse::LIBRARY_NAME;
use crate::parse::tokens::{
    Edit, Token, enclosing_groups, find_closing_delimiter, find_item_start, get_byte_range,
    get_defined_macro, get_token_texts, is_module_body,
};

/// Returns the edits that make each path to the library in `tokens` resolve to that module.
pub fn rewrite_library_paths(tokens: &[Token]) -> Vec<Edit> {
    let texts = &get_token_texts(tokens)[..];
    let library_names = list_library_names(tokens, texts);
    let module_macros = list_macros_with_modules(tokens, texts);
    // A macro's rules may expand inside a module.
    let is_nested_scope =
        |open: usize| is_module_body(texts, open) || get_defined_macro(texts, open).is_some();
    let invokes_module_macro =
        |open: usize| matches!(texts[..open], [.., name, "!"] if module_macros.contains(&name));

    let mut edits = Vec::new();
    for index in (0..texts.len()).filter(|&index| library_names.contains(&texts[index])) {
        let path_start = index - usize::from(texts[..index].ends_with(&["::"]));
        let has_leading_colons = path_start < index;
        let (before, after) = (&texts[..path_start], &texts[index + 1..]);
        let is_top_level = !enclosing_groups(tokens, index).any(is_nested_scope);
        let list = tokens[index].parent_group.filter(|&open| texts[open] == "{");
        let mut before_list = &texts[..list.unwrap_or(0)];
        if before_list.ends_with(&["use", "::"]) {
            // `use ::{...}` can list only crates, and the library is no longer a crate.
            before_list = &before_list[..before_list.len() - 1];
            edits.push((tokens[before_list.len()].range.clone(), " ".into()));
        }
        if before_list.ends_with(&["::"])
            || (has_leading_colons && follows_segment(tokens, path_start))
        {
            continue; // As in `super::{spiral_core}` and `super::spiral_core`.
        }
        let is_in_use_list = before_list.ends_with(&["use"]);
        let is_imported = is_in_use_list || before.ends_with(&["use"]);
        let replace_prefix = |first: usize, prefix: &str| {
            Some((tokens[first].range.start..tokens[index].range.start, prefix.into()))
        };
        edits.extend(match (before, after) {
            // At the top level, an import of the name alone would conflict with the module.
            ([.., "use"], [";", ..]) if is_top_level => {
                Some(remove_item(tokens, path_start - 1, index + 1))
            }
            ([.., "extern", "crate"], [";", ..]) if is_top_level => {
                Some(remove_item(tokens, index - 2, index + 1))
            }
            (_, ["," | "}", ..]) if is_top_level && is_in_use_list => {
                Some(remove_list_entry(tokens, path_start, index))
            }
            ([.., "extern", "crate"], _) => replace_prefix(index - 2, "use crate::"),
            ([.., "use"], _) if has_leading_colons => replace_prefix(path_start - 1, "use crate::"),
            _ if has_leading_colons => replace_prefix(path_start, "crate::"),
            _ if is_top_level && !enclosing_groups(tokens, index).any(invokes_module_macro) => None,
            _ if is_imported || after.starts_with(&["::"]) => replace_prefix(index, "crate::"),
            _ => None,
        });
        if is_top_level && is_imported && after.starts_with(&["::", "{"]) {
            edits.extend(remove_self_imports(tokens, texts, index + 2));
        }
    }
    edits
}

/// Returns the library's name, and each ALIAS of a top-level `extern crate spiral_core as ALIAS;`.
fn list_library_names<'a>(tokens: &[Token], texts: &[&'a str]) -> Vec<&'a str> {
    let get_alias = |index: usize| match (&texts[index..], tokens[index].parent_group) {
        (["crate", LIBRARY_NAME, "as", alias, ..], None) => Some(*alias),
        _ => None,
    };
    (0..texts.len()).filter_map(get_alias).chain([LIBRARY_NAME]).collect()
}

/// Returns the names of the macros whose rules contain a module.
fn list_macros_with_modules<'a>(tokens: &[Token], texts: &[&'a str]) -> Vec<&'a str> {
    let keywords = (0..texts.len()).filter(|&index| texts[index] == "mod");
    let groups = keywords.flat_map(|index| enclosing_groups(tokens, index));
    groups.filter_map(|open| get_defined_macro(texts, open)).collect()
}

/// Whether the `::` at `index` continues a path, rather than starts one.
fn follows_segment(tokens: &[Token], index: usize) -> bool {
    tokens[..index].last().is_some_and(|Token { text, range, .. }| {
        range.end == tokens[index].range.start
            && text != "use"
            && text.ends_with(char::is_alphanumeric)
    })
}

/// Returns the edits that remove each plain `self` from the import list that opens at `open`.
fn remove_self_imports(tokens: &[Token], texts: &[&str], open: usize) -> Vec<Edit> {
    let is_self_entry = |&index: &usize| {
        tokens[index].parent_group == Some(open)
            && matches!(texts[index..], ["self", "," | "}", ..])
    };
    let entries = (open + 1..find_closing_delimiter(tokens, open)).filter(is_self_entry);
    entries.map(|index| remove_list_entry(tokens, index, index)).collect()
}

/// Returns the edit that removes the item from `keyword` through `last`, with its visibility and
/// attributes.
fn remove_item(tokens: &[Token], keyword: usize, last: usize) -> Edit {
    (get_byte_range(tokens, find_item_start(tokens, keyword), last), String::new())
}

/// Returns the edit that removes the list entry from `first` through `last`, with its comma.
fn remove_list_entry(tokens: &[Token], first: usize, last: usize) -> Edit {
    let comma_count = usize::from(tokens[last + 1].text == ",");
    (get_byte_range(tokens, first, last + comma_count), String::new())
}
