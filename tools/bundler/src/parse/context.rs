//! The syntactic context of each token, inferred from delimiters and keywords alone.

#[derive(Clone, Copy, Default)]
pub struct TokenContext<'a> {
    /// The first token of the path, if this token is in a `use`.
    pub import_root: Option<&'a str>,
    /// Whether that `use` certainly has no `pub`.
    pub is_private_import: bool,
    /// The segment before the enclosing `::{`, such as `b` in `use a::b::{..}`.
    pub import_prefix: Option<&'a str>,
    pub in_macro_arguments: bool,
    /// Whether the token is in the body of a function, impl, trait or module, which is a new scope.
    pub in_body: bool,
    /// Whether the next brace opens such a body.
    in_header: bool,
}

/// Returns the context of each of the token `texts`.
pub fn infer_contexts<'a>(texts: &[&'a str]) -> Vec<TokenContext<'a>> {
    let (mut current, mut stack, mut contexts) = (TokenContext::default(), Vec::new(), Vec::new());
    for (index, &text) in texts.iter().enumerate() {
        let before = &texts[..index];
        match text {
            "(" | "[" | "{" => {
                let opens_body = text == "{" && std::mem::take(&mut current.in_header);
                stack.push(current);
                current.in_header = false;
                if let [.., prefix, "::"] = before {
                    current.import_prefix = Some(prefix);
                    // A macro may add the `use` to an argument such as `a::{b, c}`.
                    current.import_root.get_or_insert(text);
                }
                current.in_macro_arguments |= before.ends_with(&["!"]);
                // A macro may move items out of a body in its arguments.
                current.in_body |= opens_body && !current.in_macro_arguments;
            }
            ")" | "]" | "}" => current = stack.pop().unwrap_or_default(),
            _ if before.ends_with(&["$"]) => {} // A metavariable is not a keyword.
            "fn" | "impl" | "trait" | "mod" => current.in_header = true,
            "use" => {
                current.import_root = texts.get(index + 1).copied();
                current.is_private_import = matches!(before, [.., "{" | "}" | ";" | "]"]);
            }
            ";" => (current.import_root, current.in_header) = (None, false),
            _ => {}
        }
        contexts.push(current);
    }
    contexts
}
