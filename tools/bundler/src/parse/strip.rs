//! Finds the lines that a bundle omits from its live items: lint attributes and long docs.

use super::tokens::{
    Token, enclosing_groups, find_closing_delimiter, get_defined_macro, get_token_texts,
};
use std::collections::{HashMap, HashSet};

/// These only warn or document. A lint could also fail on code that pruning leaves unused.
const STRIPPED_ATTRIBUTES: [&str; 5] = ["must_use", "warn", "deny", "forbid", "doc"];

enum DocSection {
    /// The first paragraph.
    Summary,
    Details,
    /// A `text` code block, such as a diagram.
    TextBlock,
}

/// Returns the 1-based numbers of the lines of `text` that are a stripped attribute, or are in
/// [`DocSection::Details`] of a doc comment.
pub fn find_stripped_lines(text: &str, tokens: &[Token]) -> HashSet<usize> {
    let attribute_ends = find_stripped_attributes(tokens);
    let (mut stripped_lines, mut section, mut line_start) =
        (HashSet::new(), DocSection::Summary, 0);
    for (line, line_number) in text.split_inclusive('\n').zip(1..) {
        let (code, start) = (line.trim(), line_start + line.len() - line.trim_start().len());
        line_start += line.len();
        // These are offsets of tokens, so a line inside a string literal never matches.
        let is_attribute = code.starts_with('#')
            && attribute_ends.get(&start).is_some_and(|&end| end == start + code.len());
        let doc = code.strip_prefix("///").or_else(|| code.strip_prefix("//!"));
        let doc = doc.filter(|_| attribute_ends.contains_key(&start));
        let is_stripped;
        (is_stripped, section) = match (doc.map(str::trim), section) {
            (None, _) => (is_attribute, DocSection::Summary),
            (Some("```text"), _) => (false, DocSection::TextBlock),
            (Some("```"), DocSection::TextBlock) => (false, DocSection::Details),
            (Some(_), DocSection::TextBlock) => (false, DocSection::TextBlock),
            (Some(""), _) | (_, DocSection::Details) => (true, DocSection::Details),
            (Some(_), DocSection::Summary) => (false, DocSection::Summary),
        };
        stripped_lines.extend(is_stripped.then_some(line_number));
    }
    stripped_lines
}

/// Maps the start offset of each stripped attribute or doc comment to its end offset. Those inside
/// a macro are excluded, since the macro may read them.
fn find_stripped_attributes(tokens: &[Token]) -> HashMap<usize, usize> {
    let texts = &get_token_texts(tokens)[..];
    let is_macro_group =
        |open: usize| texts[..open].ends_with(&["!"]) || get_defined_macro(texts, open).is_some();
    let mut attribute_ends = HashMap::new();
    for index in 0..texts.len() {
        let (open, name) = match texts[index..] {
            ["#", "[", name, ..] => (index + 1, name),
            ["#", "!", "[", name, ..] => (index + 2, name),
            _ => continue,
        };
        if STRIPPED_ATTRIBUTES.contains(&name)
            && !enclosing_groups(tokens, index).any(is_macro_group)
        {
            let close = find_closing_delimiter(tokens, open);
            attribute_ends.insert(tokens[index].range.start, tokens[close].range.end);
        }
    }
    attribute_ends
}
