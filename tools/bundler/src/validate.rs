//! Rejects library code that needs Cargo or another file, even where rustc would accept it.

use crate::Error;
use crate::bundle::CrateMetadata;
use crate::parse::tokens::{
    Token, enclosing_groups, get_token_texts, is_module_declaration, lex, parse_string_literal,
};
use crate::parse::{Line, join_lines};
use crate::workspace::cargo::LIBRARY_PACKAGE;

const DOCS_REFERENCE: &str = "See \"Changing the library\" in docs/submitting.md";

/// Fails at the first of `lines` with an unsupported construct. `library` has the enabled features.
pub fn validate_library(lines: &[Line], library: Option<&CrateMetadata>) -> Result<(), Error> {
    let text = join_lines(lines);
    let tokens = &lex(&text).unwrap_or_default();
    let texts = &get_token_texts(tokens)[..];
    // A metavariable, which starts with `$`, may be any feature.
    let find_enabled_feature = |literal: &str| {
        let mut features = library.iter().flat_map(|library| &library.features);
        features
            .find(|&name| literal == "$" || parse_string_literal(literal).as_ref() == Some(name))
    };
    for index in 0..texts.len() {
        let message = match &texts[index..] {
            ["include" | "include_str" | "include_bytes", "!", "(" | "[" | "{", ..] => {
                "a judge takes one file, so write the included text inline"
            }
            rest if is_module_declaration(rest) => {
                "a judge takes one file, so write the module inline: mod NAME { ... }"
            }
            ["feature", "=", literal, ..] if starts_cfg_predicate(tokens, texts, index) => {
                let Some(feature) = find_enabled_feature(literal) else { continue };
                &format!(
                    "Cargo enables this feature, but a judge enables none. Remove the cfg, or \
                     disable the feature in the manifests and enable it on the command line: \
                     cargo run --features {LIBRARY_PACKAGE}/{feature}"
                )
            }
            [literal, ..]
                if literal.contains("\"CARGO") && is_env_argument(tokens, texts, index) =>
            {
                "a judge has no Cargo to set this variable, so write its value inline"
            }
            _ => continue,
        };
        let line = &lines[text[..tokens[index].range.start].matches('\n').count()];
        return Err(Error::Unsupported(format!("{}: {message}. {DOCS_REFERENCE}", line.location)));
    }
    Ok(())
}

/// Whether a `cfg` predicate can start at `index`: in a list, or after an arm of `cfg_select!`.
fn starts_cfg_predicate(tokens: &[Token], texts: &[&str], index: usize) -> bool {
    let is_cfg_select = |open: usize| texts[..open].ends_with(&["cfg_select", "!"]);
    match texts[..index] {
        [.., "(" | "[" | "{" | ","] => true,
        [.., "}"] => tokens[index].parent_group.is_some_and(is_cfg_select),
        _ => false,
    }
}

/// Whether the token at `index` is inside an invocation of `env!` or `option_env!`.
fn is_env_argument(tokens: &[Token], texts: &[&str], index: usize) -> bool {
    let is_env = |open: usize| matches!(texts[..open], [.., "env" | "option_env", "!"]);
    enclosing_groups(tokens, index).any(is_env)
}
