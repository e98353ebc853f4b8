//! Prints whole library modules, to be pasted at any depth.
//!
//! A self-contained module is printed alone. Otherwise the modules go in a *wrapper* module that
//! replaces the library's root, so that they resolve one another and not the template's items. Each
//! also gets a *facade*: a module of its own name, outside the wrapper, that re-exports it. So two
//! snippets with the same module fail to compile, rather than duplicate its state.

use super::exports::find_exported_macros;
use super::items::print_item;
use super::relocate::{Placement, relocate_library};
use crate::parse::tokens::{
    find_closing_delimiter, find_item_start, get_byte_range, get_token_texts, lex, list_item_cfgs,
};
use crate::parse::{Item, ItemId, ItemKind, LIBRARY_NAME, Line, ROOT};
use crate::parse::{ancestors, edit_lines, join_lines};
use crate::prune::snippet::has_live_root_items;

const WRAPPER_COMMENT: &str =
    "// The modules above re-export these, which keep their relative paths from the library.";

/// Returns the lines of the snippet of the live items. A wrapper is named after `first_module`.
pub fn print_snippet(items: &[Item], is_live: &[bool], first_module: &str) -> Vec<Line> {
    let top_level = Vec::from_iter(items[ROOT].children.iter().copied().filter(|&id| is_live[id]));
    if let [module] = top_level[..]
        && !(module + 1..items.len()).any(|id| is_live[id] && may_reference_root(items, id))
    {
        let name = &items[module].source_text;
        let mut lines = print_module(items, is_live, module, name);
        relocate_library(&mut lines, name, Placement::AnyDepth);
        return lines;
    }

    // With the library's name, a template can use the root's items, and two snippets cannot each
    // have a copy of them.
    let name = if has_live_root_items(items, is_live) {
        LIBRARY_NAME.into()
    } else {
        format!("pasted_{first_module}")
    };
    let mut lines = print_module(items, is_live, ROOT, &name);
    let last = lines.len() - 1;
    lines[last].text = format!("}} // mod {name}");
    let facades = make_modules_public(&mut lines, &name) + WRAPPER_COMMENT;
    relocate_library(&mut lines, &name, Placement::AnyDepth);
    let make_line = |text: &str| Line { text: text.into(), location: lines[0].location.clone() };
    facades.lines().map(make_line).chain(lines.iter().cloned()).collect()
}

/// Returns the lines of the module `id`, with its header replaced by `pub mod NAME {`.
fn print_module(items: &[Item], is_live: &[bool], id: ItemId, name: &str) -> Vec<Line> {
    let mut lines = print_item(items, is_live, id);
    let text = join_lines(&lines);
    let tokens = lex(&text).unwrap_or_default();
    let brace = tokens.iter().find(|token| token.text == "{" && token.parent_group.is_none());
    let Some(brace) = brace else { return lines }; // rustc reports the syntax error.
    let brace_line = text[..brace.range.end].matches('\n').count();
    let rest_of_line = text[brace.range.end..].lines().next().unwrap_or_default();
    let allow = format!("#![allow(dead_code, unused_imports)]{rest_of_line}");
    let location = lines[brace_line].location.clone();
    let header = [format!("pub mod {name} {{"), allow];
    lines.splice(..=brace_line, header.map(|text| Line { text, location: location.clone() }));
    lines
}

/// Makes each child module public in `lines`, which define the module `wrapper`. Returns the text
/// of their facades.
fn make_modules_public(lines: &mut [Line], wrapper: &str) -> String {
    let text = join_lines(lines);
    let tokens = &lex(&text).unwrap_or_default();
    let (texts, exports) = (get_token_texts(tokens), find_exported_macros(tokens, wrapper));
    let body = texts.iter().position(|&text| text == "{");
    let (mut facades, mut edits) = (String::new(), Vec::new());
    let is_child_module = |&index: &usize| {
        tokens[index].parent_group == body && matches!(texts[index..], ["mod", _, "{", ..])
    };
    for keyword in (0..texts.len()).filter(is_child_module) {
        let visibility =
            (find_item_start(tokens, keyword)..keyword).rfind(|&index| texts[index] == "pub");
        edits.push((
            get_byte_range(tokens, visibility.unwrap_or(keyword), keyword),
            "pub mod".into(),
        ));

        let name = &text[tokens[keyword + 1].range.clone()];
        facades
            .extend(list_item_cfgs(tokens, keyword).iter().map(|cfg| format!("#[cfg({cfg})]\n")));
        facades += &format!("pub mod {name} {{\n    #![allow(unused_imports)]\n");
        facades += &format!("    pub use super::{wrapper}::{name}::*;\n");
        let range = get_byte_range(tokens, keyword, find_closing_delimiter(tokens, keyword + 2));
        let macros = exports.iter().filter(|export| range.contains(&export.name_range.start));
        facades.extend(macros.map(|export| format!("    {}\n", export.format_reexport())));
        facades += "}\n\n";
    }
    edit_lines(lines, edits);
    facades
}

/// Whether a path in the item `id` may ascend to the library's root, with `super` or `crate`.
fn may_reference_root(items: &[Item], id: ItemId) -> bool {
    let item = &items[id];
    let depth = ancestors(items, item.module).count() - 1;
    match &item.kind {
        ItemKind::Import(path) => {
            let super_count = path.iter().filter(|segment| *segment == "super").count();
            super_count >= depth || path.iter().any(|segment| segment == "crate")
        }
        _ => item.references.max_super_depth >= depth,
    }
}
