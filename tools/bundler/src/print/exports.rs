//! `#[macro_export]` puts a macro in the crate root, which in a bundle is the user's file. So the
//! macro is exported under a prefixed name, and the library re-exports it under its original name.

use crate::parse::tokens::{
    ByteRange, Edit, Token, enclosing_groups, find_closing_delimiter, find_item_start,
    get_byte_range, get_token_texts, is_module_body, list_item_cfgs,
};

pub struct ExportedMacro {
    pub name: String,
    prefixed_name: String,
    /// The predicates of the `cfg` attributes on the macro and on its enclosing modules.
    cfg_predicates: Vec<String>,
    pub name_range: ByteRange,
    /// The byte offset of the end of the definition.
    end: usize,
    /// Attributes such as `#[rustfmt::skip]`, on the macro or on an enclosing module. Under one of
    /// these, rustc does not let the defining crate import the macro.
    tool_attributes: Vec<ByteRange>,
}

/// Returns the exported macros in `tokens`, with `module_name` as the prefix of their names.
pub fn find_exported_macros(tokens: &[Token], module_name: &str) -> Vec<ExportedMacro> {
    let (texts, mut exports) = (&get_token_texts(tokens)[..], Vec::new());
    for index in 0..texts.len() {
        let ["macro_rules", "!", name, delimiter @ ("{" | "(" | "["), ..] = texts[index..] else {
            continue;
        };
        let attributes = &texts[find_item_start(tokens, index)..index];
        if attributes.windows(2).any(|pair| pair == ["[", "macro_export"]) {
            let semicolon_count = usize::from(delimiter != "{");
            let modules =
                enclosing_groups(tokens, index).filter(|&open| is_module_body(texts, open));
            let keywords = modules.map(|open| open - 2).chain([index]);
            exports.push(ExportedMacro {
                name: name.into(),
                prefixed_name: format!("{module_name}_{name}"),
                cfg_predicates: keywords
                    .clone()
                    .flat_map(|item| list_item_cfgs(tokens, item))
                    .collect(),
                name_range: tokens[index + 2].range.clone(),
                end: tokens[find_closing_delimiter(tokens, index + 3) + semicolon_count].range.end,
                tool_attributes: keywords
                    .flat_map(|item| find_tool_attributes(tokens, item))
                    .collect(),
            });
        }
    }
    exports
}

/// Returns the tool attributes of the item at `keyword`. In code that uses only std, no other
/// attribute has a path.
fn find_tool_attributes(tokens: &[Token], keyword: usize) -> impl Iterator<Item = ByteRange> {
    let has_path = |&index: &usize| {
        matches!(get_token_texts(&tokens[index..index + 4])[..], ["#", "[", _, "::"])
    };
    let starts = (find_item_start(tokens, keyword)..keyword).filter(has_path);
    starts.map(|index| get_byte_range(tokens, index, find_closing_delimiter(tokens, index + 1)))
}

impl ExportedMacro {
    /// Returns the edits that rename the macro, remove its tool attributes, and define a forwarding
    /// macro for the code that follows it.
    pub fn make_rename_edits(&self) -> Vec<Edit> {
        let mut edits = vec![
            (self.name_range.clone(), self.prefixed_name.clone()),
            (self.end..self.end, format!(" {}", self.format_forwarding_macro(&[]))),
        ];
        edits.extend(self.tool_attributes.iter().map(|range| (range.clone(), String::new())));
        edits
    }

    /// Returns the `pub use` that gives the macro its original path in the library.
    pub fn format_reexport(&self) -> String {
        let Self { name, prefixed_name, .. } = self;
        format!("{}pub use crate::{prefixed_name} as {name};", self.format_cfg_attributes(&[]))
    }

    /// Returns a macro with the original name that forwards to this one, under `extra_cfgs` too.
    pub fn format_forwarding_macro(&self, extra_cfgs: &[String]) -> String {
        let (Self { name, prefixed_name, .. }, attributes) =
            (self, self.format_cfg_attributes(extra_cfgs));
        let rule = format!("($($all:tt)*) => {{ $crate::{prefixed_name}! {{ $($all)* }} }}");
        format!("{attributes}#[allow(unused_macros)] macro_rules! {name} {{ {rule} }}")
    }

    fn format_cfg_attributes(&self, extra_cfgs: &[String]) -> String {
        self.cfg_predicates.iter().chain(extra_cfgs).map(|cfg| format!("#[cfg({cfg})] ")).collect()
    }
}
