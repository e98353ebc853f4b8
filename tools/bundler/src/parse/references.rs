//! The names that a piece of code references. The bundler knows nothing else about an item's body.

use super::context::{TokenContext, infer_contexts};
use super::tokens::{Token, get_token_texts, is_module_declaration, parse_string_literal};
use std::collections::HashSet;

/// The name of a glob import. It matches every name.
pub const GLOB: &str = "*";

/// The keywords that precede the name of a new item.
const DEFINITION_KEYWORDS: [&str; 12] = [
    "struct", "enum", "union", "trait", "type", "fn", "const", "static", "mut", "mod", "crate",
    "as",
];

/// An over-approximation of what a piece of code references and defines.
#[derive(Clone, Default)]
pub struct References {
    /// Every identifier and keyword, and every name that a format string captures.
    pub identifiers: HashSet<String>,
    /// The identifiers that may be methods or other associated items.
    pub method_names: HashSet<String>,
    /// The identifiers that may be macros.
    pub macro_names: HashSet<String>,
    /// The names that the code may add to its module, if it is a macro or an invocation.
    pub defined_names: HashSet<String>,
    /// The identifiers outside any body. Their keywords show which kinds of item it may define.
    item_level_identifiers: HashSet<String>,
    /// The tokens that follow an `as` or a `type`. A metavariable appears as `$`.
    alias_names: HashSet<String>,
    /// The maximum number of modules that a path can ascend, with `super` or `crate`.
    pub max_super_depth: usize,
    /// Whether the code may contain a glob import.
    pub has_glob: bool,
    /// Whether the code may contain a nested `impl` block.
    pub has_nested_impl: bool,
    /// Whether the code contains a nested `macro_rules!`.
    pub has_nested_macro: bool,
    /// Whether the code has a `mod NAME;` or an `include!`, whose file is not parsed.
    pub loads_file: bool,
    /// Whether the code may invoke a macro that is passed as an argument, as `$name!()` does.
    invokes_argument: bool,
}

impl References {
    pub fn from_tokens(tokens: &[Token]) -> Self {
        let (texts, mut references) = (get_token_texts(tokens), Self::default());
        for (index, (&text, context)) in texts.iter().zip(infer_contexts(&texts)).enumerate() {
            let (before, after) = (&texts[..index], &texts[index + 1..]);
            let is_nested = tokens[index].parent_group != tokens[0].parent_group;
            if let [.., "as" | "type"] = before {
                references.alias_names.insert(text.into());
            }
            references.loads_file |= is_module_declaration(&texts[index..])
                || matches!(texts[index..], ["include", "!", "(" | "[" | "{", ..]);
            match (before, text, after) {
                // A doc comment, `_` and `pub(super)` reference nothing.
                ([.., "[", "doc", "="], _, ["]", ..]) | (_, "_", _) => {}
                ([.., "pub", "("], "super" | "crate", [")", ..]) => {}
                (_, "super", _) => {
                    references.max_super_depth = references.max_super_depth.saturating_add(1);
                }
                (_, "crate", _) => references.max_super_depth = usize::MAX,
                ([.., "$"], _, _) => {} // A metavariable, even if it is named `$trait`.
                ([.., ")", _], "*", _) => {} // A repetition in a macro.
                ([.., "::"], "*", _) => references.add_glob(context),
                ([.., "{" | ","], "*", _) if context.import_root.is_some() => {
                    references.add_glob(context);
                }
                // The name of a macro, or its `!`, is an argument.
                ([.., "$", _] | [.., "*" | "+" | "?"], "!", ["(" | "[" | "{" | "$", ..])
                | (_, "!", ["," | ";" | ")" | "]" | "}", ..]) => references.invokes_argument = true,
                (_, "$", [name, ..]) if *name != "crate" && context.import_root.is_some() => {
                    references.invokes_argument = true;
                }
                // An `impl Trait` type. In macro arguments, a block may follow any punctuation.
                ([.., ">" | ":" | "&" | "mut" | "<" | "=" | ","], "impl", _)
                    if !context.in_macro_arguments => {}
                (_, "impl", _) => references.has_nested_impl |= is_nested,
                (_, "macro_rules", ["!", name, ..]) if is_nested => {
                    references.has_nested_macro = true;
                    references.defined_names.insert(name.to_string());
                }
                (_, "macro_rules", _) => {}
                _ if text.contains('"') => {
                    references.identifiers.extend(list_format_captures(text))
                }
                _ if !text.starts_with(is_identifier_boundary) => {
                    references.add_identifier(before, text, after, context);
                }
                _ => {}
            }
        }
        if references.has_nested_macro {
            references.treat_identifiers_as_calls();
        }
        references
    }

    /// Adds `name` to each set that it may belong to, given the tokens `before` and `after` it.
    fn add_identifier(
        &mut self,
        before: &[&str],
        name: &str,
        after: &[&str],
        context: TokenContext,
    ) {
        self.identifiers.insert(name.into());
        if !context.in_body {
            self.item_level_identifiers.insert(name.into());
        }
        if let ([.., "."], ["(" | "::", ..]) | ([.., "::"], _) = (before, after) {
            self.method_names.insert(name.into());
        }
        // These are std's only macros that call a method by its unqualified name.
        if let ("write" | "writeln", ["!", ..]) = (name, after) {
            self.method_names.insert("write_fmt".into());
        }

        let is_imported = context.import_root.is_some() && !after.starts_with(&["::"]);
        let is_invoked = after.starts_with(&["!"]) && !after.starts_with(&["!", "="]);
        if is_invoked || (is_imported && !matches!(context.import_root, Some("std" | "core"))) {
            self.macro_names.insert(name.into());
        }

        // `use a::b::{self}` defines `b`.
        let name = context.import_prefix.filter(|_| name == "self").unwrap_or(name);
        let may_be_definition = match before {
            [.., "$", _] => true, // The keyword may be a macro argument.
            [.., last] => {
                is_imported || context.in_macro_arguments || DEFINITION_KEYWORDS.contains(last)
            }
            [] => false,
        };
        if may_be_definition && !context.in_body && !is_keyword(name) {
            self.defined_names.insert(name.into());
        }
    }

    fn add_glob(&mut self, context: TokenContext) {
        self.has_glob = true;
        if !(context.in_body && context.is_private_import) {
            self.defined_names.insert(GLOB.into());
        }
    }

    pub fn contains(&self, identifier: &str) -> bool {
        self.identifiers.contains(identifier)
    }

    /// Whether the code may add an item with one of `keywords` to its module.
    pub fn may_declare_any(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|&keyword| self.item_level_identifiers.contains(keyword))
    }

    /// Whether an `as` or a `type` in the code may introduce the alias `name`.
    pub fn may_define_alias(&self, name: &str) -> bool {
        self.alias_names.contains(name) || self.alias_names.contains("$")
    }

    /// Adds the references of the `rules` of an invoked macro, which resolve at the call site.
    pub fn merge_macro_rules(&mut self, rules: &Self) {
        self.identifiers.extend(rules.identifiers.iter().cloned());
        self.method_names.extend(rules.method_names.iter().cloned());
        self.macro_names.extend(rules.macro_names.iter().cloned());
        self.defined_names.extend(rules.defined_names.iter().cloned());
        self.item_level_identifiers.extend(rules.item_level_identifiers.iter().cloned());
        self.alias_names.extend(rules.alias_names.iter().cloned());
        self.max_super_depth = self.max_super_depth.saturating_add(rules.max_super_depth);
        self.has_glob |= rules.has_glob;
        self.has_nested_impl |= rules.has_nested_impl;
        self.has_nested_macro |= rules.has_nested_macro;
        self.loads_file |= rules.loads_file;
        self.invokes_argument |= rules.invokes_argument;
        self.treat_identifiers_as_calls();
    }

    /// Counts every identifier as a method name, since a macro can turn any into a method call. If
    /// an argument may be invoked, every identifier counts as a macro name too.
    pub fn treat_identifiers_as_calls(&mut self) {
        self.method_names.extend(self.identifiers.iter().cloned());
        if self.invokes_argument {
            self.macro_names.extend(self.identifiers.iter().cloned());
        }
    }
}

/// Returns the names that `literal` captures if it is a format string, as in `{NAME:WIDTH$}`.
fn list_format_captures(literal: &str) -> Vec<String> {
    let text = parse_string_literal(literal).unwrap_or_default();
    let values =
        text.split('{').skip(1).filter_map(|rest| rest.split(is_identifier_boundary).next());
    let widths =
        text.rsplit('$').skip(1).filter_map(|head| head.rsplit(is_identifier_boundary).next());
    values.chain(widths).map(|name| name.trim_start_matches('0').into()).collect()
}

fn is_keyword(text: &str) -> bool {
    syn::parse_str::<syn::Ident>(text).is_err()
}

fn is_identifier_boundary(c: char) -> bool {
    c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_'
}
