//! Prints an item without its dead descendants.

use crate::parse::tokens::lex;
use crate::parse::{Item, ItemId, ItemKind, Line, join_lines};

/// The lowercase words that identify a comment as a copyright notice.
const NOTICE_KEYWORDS: [&str; 4] = ["copyright", "©", "license", "licence"];

/// Returns the lines of the item `id` and of its live descendants.
///
/// A module's body is not indented, so that it looks as in its file and stays within 100 columns.
pub fn print_item(items: &[Item], is_live: &[bool], id: ItemId) -> Vec<Line> {
    let item = &items[id];
    let mut opening = item.opening.clone();
    if matches!(item.kind, ItemKind::Use) {
        opening.append(&(format_use_tree(items, is_live, id) + ";"));
        return opening.lines;
    }
    let (mut lines, mut needs_blank_line) = (opening.lines, false);
    for &child in &item.children {
        // The blank line above a dead item moves to the next printed item.
        needs_blank_line |= items[child].opening.follows_blank_line;
        let child_lines = if is_live[child] {
            print_item(items, is_live, child)
        } else {
            extract_copyright_notice(&items[child])
        };
        if let Some(first) = child_lines.first() {
            let follows_brace = lines.last().is_some_and(|line| line.text.ends_with('{'));
            if needs_blank_line && !follows_brace {
                lines.push(Line { text: String::new(), location: first.location.clone() });
            }
            lines.extend(child_lines);
            needs_blank_line = !is_live[child] || matches!(items[child].kind, ItemKind::Module);
        }
    }
    lines.extend_from_slice(&item.closing.lines);
    lines
}

/// Returns any copyright notice above `item` that a blank line separates from it. Such a notice
/// belongs to the module, so it is printed even if `item` is dead.
fn extract_copyright_notice(item: &Item) -> Vec<Line> {
    let lines = &item.opening.lines;
    let ends_notice = |&end: &usize| {
        let text = join_lines(&lines[..end]).to_lowercase();
        NOTICE_KEYWORDS.iter().any(|keyword| text.contains(keyword))
            && lex(&text).is_some_and(|tokens| tokens.is_empty())
    };
    let mut blank_lines = (0..lines.len()).filter(|&index| lines[index].text.trim().is_empty());
    lines[..blank_lines.rfind(ends_notice).unwrap_or(0)].to_vec()
}

/// Returns the text of a `use` from the segment `id` on, with only its live imports.
fn format_use_tree(items: &[Item], is_live: &[bool], id: ItemId) -> String {
    let Item { kind, source_text, children, .. } = &items[id];
    let live_children = children.iter().filter(|&&child| is_live[child]);
    let branches = Vec::from_iter(live_children.map(|&id| format_use_tree(items, is_live, id)));
    match (kind, &branches[..]) {
        (ItemKind::Import(_), _) => source_text.clone(),
        // A path can end in `self` only inside braces.
        (_, [only]) if only.split(' ').next() != Some("self") => format!("{source_text}{only}"),
        _ => format!("{source_text}{{{}}}", branches.join(", ")),
    }
}
