//! Source text as a flat list of tokens. Unlike a syntax tree, this also covers macro bodies.
//!
//! A *group* is a pair of delimiters. It is identified by the index of its opening token.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::ops::Range;
use syn::ext::IdentExt;

pub type ByteRange = Range<usize>;

/// A range of a text, and its replacement.
pub type Edit = (ByteRange, String);

pub struct Token {
    /// An identifier without any `r#`, a literal, a delimiter, `::`, or one punctuation character.
    pub text: String,
    pub range: ByteRange,
    /// The innermost group that contains this token.
    pub parent_group: Option<usize>,
}

/// Returns the tokens of `source`, or `None` on a lexical error. A doc comment becomes the tokens
/// of `#[doc = "..."]`.
pub fn lex(source: &str) -> Option<Vec<Token>> {
    erase_shebang(source).parse().ok().map(flatten_stream)
}

/// Returns the tokens of `stream`, including those in nested groups.
pub fn flatten_stream(stream: TokenStream) -> Vec<Token> {
    let mut tokens = Vec::new();
    append_tokens(stream, None, &mut tokens);
    tokens
}

/// Returns `source` with a first line such as `#!/bin/sh` replaced by spaces.
fn erase_shebang(source: &str) -> String {
    let is_shebang = source.strip_prefix("#!").is_some_and(|rest| !rest.trim().starts_with('['));
    let len = if is_shebang { source.find('\n').unwrap_or(source.len()) } else { 0 };
    " ".repeat(len) + &source[len..]
}

fn append_tokens(stream: TokenStream, parent_group: Option<usize>, tokens: &mut Vec<Token>) {
    for tree in stream {
        let range = tree.span().byte_range();
        let text = match tree {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                    _ => ("(", ")"),
                };
                let range = group.span_open().byte_range();
                tokens.push(Token { text: open.into(), range, parent_group });
                append_tokens(group.stream(), Some(tokens.len() - 1), tokens);
                let range = group.span_close().byte_range();
                tokens.push(Token { text: close.into(), range, parent_group });
                continue;
            }
            TokenTree::Ident(ident) => ident.unraw().to_string(),
            other => other.to_string(),
        };
        match tokens.last_mut() {
            Some(last) if last.text == ":" && text == ":" && last.range.end == range.start => {
                (last.text, last.range.end) = ("::".into(), range.end);
            }
            _ => tokens.push(Token { text, range, parent_group }),
        }
    }
}

/// Returns the text of each of `tokens`, for matching against slice patterns.
pub fn get_token_texts(tokens: &[Token]) -> Vec<&str> {
    tokens.iter().map(|token| token.text.as_str()).collect()
}

/// Returns the value of the token `text`, if it is a string literal.
pub fn parse_string_literal(text: &str) -> Option<String> {
    syn::parse_str::<syn::LitStr>(text).ok().map(|literal| literal.value())
}

/// Returns the groups that contain the token at `index`, innermost first.
pub fn enclosing_groups(tokens: &[Token], index: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(tokens[index].parent_group, |&open| tokens[open].parent_group)
}

/// Returns the index of the delimiter that closes the group at `open`.
pub fn find_closing_delimiter(tokens: &[Token], open: usize) -> usize {
    let is_sibling = |&index: &usize| tokens[index].parent_group == tokens[open].parent_group;
    (open + 1..tokens.len()).find(is_sibling).expect("the lexer balances delimiters")
}

/// Returns the index of the first token of the item whose keyword is at `keyword`, including its
/// visibility and attributes.
pub fn find_item_start(tokens: &[Token], keyword: usize) -> usize {
    let mut start = keyword;
    loop {
        let is_sibling = |&index: &usize| tokens[index].parent_group == tokens[start].parent_group;
        let previous: Vec<usize> = (0..start).rev().filter(is_sibling).take(3).collect();
        start = match Vec::from_iter(previous.iter().map(|&index| &*tokens[index].text))[..] {
            ["pub", ..] => previous[0],
            [")", "(", "pub"] | ["]", "[", "#"] => previous[2],
            _ => return start,
        };
    }
}

/// Returns the index of the first token after any inner attributes that start at `index`.
pub fn skip_inner_attributes(tokens: &[Token], mut index: usize) -> usize {
    while tokens.get(index..index + 3).is_some_and(|next| get_token_texts(next) == ["#", "!", "["])
    {
        index = find_closing_delimiter(tokens, index + 2) + 1;
    }
    index
}

/// Returns the predicates of the outer and inner `cfg` attributes of the item at `keyword`.
pub fn list_item_cfgs(tokens: &[Token], keyword: usize) -> Vec<String> {
    let is_module = tokens[keyword].text == "mod";
    let end = if is_module { skip_inner_attributes(tokens, keyword + 3) } else { keyword };
    let is_cfg = |&index: &usize| get_token_texts(&tokens[index..index + 2]) == ["[", "cfg"];
    let attributes = (find_item_start(tokens, keyword)..end).filter(is_cfg);
    attributes.map(|index| format_first_argument(tokens, index + 2)).collect()
}

/// Returns the predicate of each `cfg_attr` that contains the token at `index`.
pub fn list_enclosing_cfgs(tokens: &[Token], index: usize) -> Vec<String> {
    let is_cfg_attr =
        |&open: &usize| tokens[..open].last().is_some_and(|token| token.text == "cfg_attr");
    let groups = enclosing_groups(tokens, index).filter(is_cfg_attr);
    groups.map(|open| format_first_argument(tokens, open)).collect()
}

/// Returns the text of the group at `open` up to its first comma, without whitespace.
fn format_first_argument(tokens: &[Token], open: usize) -> String {
    let contents = tokens[open + 1..find_closing_delimiter(tokens, open)].iter();
    let argument =
        contents.take_while(|token| token.text != "," || token.parent_group != Some(open));
    argument.map(|token| token.text.as_str()).collect()
}

/// Returns the bytes from the token at `first` through the token at `last`.
pub fn get_byte_range(tokens: &[Token], first: usize, last: usize) -> ByteRange {
    tokens[first].range.start..tokens[last].range.end
}

/// Whether the group at `open` is the body of a module.
pub fn is_module_body(texts: &[&str], open: usize) -> bool {
    matches!(texts[..open], [.., "mod", _])
}

/// Whether `texts` start with `mod NAME;`, where NAME may be a macro's metavariable.
pub fn is_module_declaration(texts: &[&str]) -> bool {
    matches!(texts, ["mod", _, ";", ..] | ["mod", "$", _, ";", ..])
}

/// Returns the macro's name, if the group at `open` is the body of a `macro_rules!`.
pub fn get_defined_macro<'a>(texts: &[&'a str], open: usize) -> Option<&'a str> {
    if let [.., "macro_rules", "!", name] = texts[..open] { Some(name) } else { None }
}

/// Returns the name of every macro that `tokens` define.
pub fn list_defined_macros(tokens: &[Token]) -> Vec<&str> {
    let texts = get_token_texts(tokens);
    (0..texts.len()).filter_map(|open| get_defined_macro(&texts, open)).collect()
}

/// Returns `text` with `edits` applied. Newlines in a replaced range are preserved, so that line
/// numbers in diagnostics stay valid. An edit that overlaps an earlier one is skipped.
pub fn apply_edits(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut edited, mut position) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start < position {
            continue;
        }
        edited += &text[position..range.start];
        edited.extend(text[range.clone()].matches('\n'));
        edited += &replacement;
        position = range.end;
    }
    edited + &text[position..]
}
