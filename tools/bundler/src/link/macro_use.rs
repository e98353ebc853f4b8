//! Emulates `#[macro_use] extern crate spiral_core;` in the user's file.

use crate::parse::LIBRARY_NAME;
use crate::parse::tokens::{
    Edit, Token, find_closing_delimiter, find_item_start, get_token_texts, list_enclosing_cfgs,
    list_item_cfgs, skip_inner_attributes,
};
use crate::print::exports::ExportedMacro;

/// Returns the edits that define a forwarding macro for each of `exports` that `tokens` import with
/// `#[macro_use]`. Such a macro is in scope in the whole crate, so it goes at the top of the file.
pub fn expand_macro_use(tokens: &[Token], exports: &[ExportedMacro]) -> Vec<Edit> {
    let (texts, mut edits) = (&get_token_texts(tokens)[..], Vec::new());
    let top = tokens.get(skip_inner_attributes(tokens, 0)).map_or(0, |token| token.range.start);

    let is_extern_crate =
        |&index: &usize| texts[index..].starts_with(&["extern", "crate", LIBRARY_NAME]);
    for keyword in (0..texts.len()).filter(is_extern_crate) {
        let attributes = find_item_start(tokens, keyword)..keyword;
        for index in attributes.filter(|&index| texts[index] == "macro_use") {
            let names = (texts[index + 1] == "(")
                .then(|| &texts[index + 2..find_closing_delimiter(tokens, index + 1)]);
            let cfgs =
                [list_item_cfgs(tokens, keyword), list_enclosing_cfgs(tokens, index)].concat();
            for export in exports {
                if names.is_none_or(|names| names.contains(&&*export.name)) {
                    edits.push((top..top, export.format_forwarding_macro(&cfgs) + " "));
                }
            }
        }
    }
    edits
}
