//! Splits a library file into fragments from top to bottom, preserving comments and layout.

use super::cfg_select;
use super::lines::{Fragment, Line};
use super::references::References;
use super::strip::find_stripped_lines;
use super::tokens::{self, ByteRange, Token};
use crate::Error;
use crate::bundle::SourceLocation;
use proc_macro2::{Span, TokenStream};
use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;
use std::{fmt, fs};

/// A `#[path]` attribute, which applies if all of `cfg_predicates` hold.
pub struct PathAttribute {
    pub path: String,
    pub cfg_predicates: Vec<String>,
}

/// A file's text, with a cursor that only moves forward.
pub struct SourceFile {
    text: String,
    tokens: Vec<Token>,
    stripped_lines: HashSet<usize>,
    /// The cursor, as a byte offset and as a line.
    position: usize,
    location: SourceLocation,
}

impl SourceFile {
    /// Reads `file`, which is relative to `root`, and returns it with its syntax tree. Each
    /// `cfg_select!` among its items is desugared.
    pub fn open(root: &Path, file: &Path) -> Result<(Self, syn::File), Error> {
        let name: Rc<str> = file.to_string_lossy().into();
        let text = fs::read_to_string(root.join(file))
            .map_err(|error| Error::Compile(format!("cannot read {name}: {error}")))?;
        let mut text = text.trim_start_matches('\u{FEFF}').to_string();
        let make_error = |span: Span, cause: &dyn fmt::Display| {
            Error::Compile(format!("{name}:{}: {cause}", span.start().line))
        };
        let (stream, syntax) = loop {
            let stream = text.parse::<TokenStream>().map_err(|error| {
                make_error(error.span(), &"unclosed delimiter or unterminated literal")
            })?;
            let syntax: syn::File =
                syn::parse2(stream.clone()).map_err(|error| make_error(error.span(), &error))?;
            let edits = cfg_select::find_edits(&syntax.items);
            if edits.is_empty() {
                break (stream, syntax);
            }
            text = tokens::apply_edits(&text, edits);
        };
        let tokens = tokens::flatten_stream(stream);
        let stripped_lines = find_stripped_lines(&text, &tokens);
        let location = SourceLocation { file: name, line: 1 };
        Ok((Self { text, tokens, stripped_lines, position: 0, location }, syntax))
    }

    /// Returns the references from the cursor through `last`.
    pub fn peek_references(&self, last: Span) -> References {
        self.collect_references(self.position..last.byte_range().end)
    }

    /// Returns the references of the tokens in `range`.
    pub fn collect_references(&self, range: ByteRange) -> References {
        References::from_tokens(&self.tokens[self.find_token_indices(range)])
    }

    /// Returns the `path` attributes from the cursor through `last`, in order.
    pub fn peek_path_attributes(&self, last: Span) -> Vec<PathAttribute> {
        let parse_attribute =
            |index: usize| match tokens::get_token_texts(self.tokens.get(index..index + 3)?)[..] {
                ["path", "=", literal] => Some(PathAttribute {
                    path: tokens::parse_string_literal(literal)?,
                    cfg_predicates: tokens::list_enclosing_cfgs(&self.tokens, index),
                }),
                _ => None,
            };
        let indices = self.find_token_indices(self.position..last.byte_range().end);
        indices.filter_map(parse_attribute).collect()
    }

    fn find_token_indices(&self, range: ByteRange) -> Range<usize> {
        let find = |offset: usize| self.tokens.partition_point(|token| token.range.start < offset);
        find(range.start)..find(range.end)
    }

    /// Consumes the text through `last`, and a trailing `//` comment if an item ends there.
    pub fn take_through(&mut self, last: Span) -> Fragment {
        let end = last.byte_range().end;
        let rest = self.text[end..].split_inclusive('\n').next().unwrap_or_default();
        let is_plain_comment =
            rest.trim().strip_prefix("//").is_some_and(|text| !text.starts_with(['/', '!']));
        let follows_punctuation = self.text[..end].ends_with([';', '{', '}', ']']);
        let ends_line = rest.trim().is_empty() || (is_plain_comment && follows_punctuation);
        self.take_until(if ends_line { end + rest.len() } else { end })
    }

    /// Consumes the comments after the last item.
    pub fn take_rest(&mut self) -> Fragment {
        self.take_until(self.text.len())
    }

    /// Returns a line with `text`, located at the cursor.
    pub fn make_line(&self, text: String) -> Line {
        Line { text, location: self.location.clone() }
    }

    fn take_until(&mut self, end: usize) -> Fragment {
        let mut fragment = Fragment::default();
        for terminated_line in self.text[self.position..end].split_inclusive('\n') {
            let line = terminated_line.lines().next().unwrap_or_default();
            if fragment.lines.is_empty() && line.trim().is_empty() {
                fragment.follows_blank_line = true;
            } else if !self.stripped_lines.contains(&self.location.line) {
                fragment.lines.push(self.make_line(line.into()));
            }
            self.location.line += usize::from(terminated_line.ends_with('\n'));
        }
        self.position = end;
        fragment
    }
}
