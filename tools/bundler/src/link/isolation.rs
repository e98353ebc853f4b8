//! Isolates the library from the user's lint levels and macros, as a crate boundary would.

use crate::parse::tokens::{
    Edit, Token, enclosing_groups, find_closing_delimiter, get_byte_range, get_token_texts, lex,
    list_defined_macros,
};

/// The macros of std's prelude.
const STD_MACROS: &str = "assert assert_eq assert_ne cfg cfg_select column compile_error concat dbg
    debug_assert debug_assert_eq debug_assert_ne env eprint eprintln file format format_args
    is_x86_feature_detected line matches module_path option_env panic print println stringify
    thread_local todo unimplemented unreachable vec write writeln";

/// Returns the attributes for `library` that allow each lint which `source` enables crate-wide.
/// A `forbid` cannot be overridden, so it also returns the edits that change each to `deny`.
pub fn isolate_lints(source: &str, tokens: &[Token], library: &str) -> (String, Vec<Edit>) {
    let (texts, mut edits) = (get_token_texts(tokens), Vec::new());
    let mut attributes = String::from("#[allow(dead_code, unused_imports)]\n");
    for index in 0..texts.len() {
        let outermost_group = enclosing_groups(tokens, index).last();
        let is_crate_attribute =
            outermost_group.is_some_and(|open| texts[..open].ends_with(&["#", "!"]));
        match texts[index..] {
            ["forbid", "(", "unsafe_code", ")", ..] if !library.contains("unsafe") => {}
            [level @ ("warn" | "deny" | "forbid"), "(", ..] if is_crate_attribute => {
                let lints =
                    get_byte_range(tokens, index + 1, find_closing_delimiter(tokens, index + 1));
                attributes += &format!("#[allow{}]\n", &source[lints]);
                if level == "forbid" {
                    edits.push((tokens[index].range.clone(), "deny".into()));
                }
            }
            _ => {}
        }
    }
    (attributes, edits)
}

/// Returns macro definitions that restore each std macro which `tokens` shadow and `library`
/// invokes.
pub fn restore_std_macros(tokens: &[Token], library: &str) -> String {
    let library_tokens = get_token_texts(&lex(library).unwrap_or_default()).join(" ");
    let user_macros = list_defined_macros(tokens);
    let mut definitions = String::new();
    for name in STD_MACROS.split_whitespace().filter(|name| user_macros.contains(name)) {
        // Before edition 2021, `assert!` invokes whichever `panic!` is in scope.
        if library_tokens.contains(&format!(" {name} !")) || name == "panic" {
            let rule = format!("($($all:tt)*) => {{ std::{name}!($($all)*) }}");
            definitions += &format!("#[allow(unused_macros)]\nmacro_rules! {name} {{ {rule} }}\n");
        }
    }
    definitions
}
