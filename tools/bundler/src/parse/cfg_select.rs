//! Desugars `cfg_select!` among items, so that later stages see only `#[cfg]` attributes and the
//! bundle compiles on a judge whose Rust is older than the macro.
//!
//! ```text
//! cfg_select! {
//!     unix => { mod a; }        #[cfg(unix)] mod a;
//!     windows => { mod b; }     #[cfg(all(windows, not(any(unix))))] mod b;
//!     _ => { mod c; }           #[cfg(not(any(unix, windows)))] mod c;
//! }
//! ```

use super::tokens::{self, Edit};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use syn::parse::{Parse, ParseStream};
use syn::spanned::Spanned;
use syn::{Attribute, ForeignItem, ImplItem, Item, Macro, Token, TraitItem, token};

/// One `PREDICATE => { ITEMS }` of an invocation.
struct Arm {
    predicate: String,
    /// The bytes of the items, without any braces around them.
    body: Range<usize>,
    /// The byte offset of each item.
    item_offsets: Vec<usize>,
}

/// Returns the edits that desugar each `cfg_select!` among `items`, including those in modules,
/// impls, traits and extern blocks. An invocation inside another's arm needs a further pass.
pub fn find_edits(items: &[Item]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for item in items {
        match item {
            Item::Macro(node) => edits.extend(desugar(item, &node.attrs, &node.mac)),
            Item::Mod(module) => {
                edits.extend(module.content.iter().flat_map(|(_, items)| find_edits(items)));
            }
            Item::Impl(block) => edits.extend(block.items.iter().flat_map(|item| match item {
                ImplItem::Macro(node) => desugar(item, &node.attrs, &node.mac),
                _ => Vec::new(),
            })),
            Item::Trait(block) => edits.extend(block.items.iter().flat_map(|item| match item {
                TraitItem::Macro(node) => desugar(item, &node.attrs, &node.mac),
                _ => Vec::new(),
            })),
            Item::ForeignMod(block) => {
                edits.extend(block.items.iter().flat_map(|item| match item {
                    ForeignItem::Macro(node) => desugar(item, &node.attrs, &node.mac),
                    _ => Vec::new(),
                }));
            }
            _ => {}
        }
    }
    edits
}

/// Returns the edits that replace `item` with the items of its arms, or none unless `invocation`
/// is a `cfg_select!` whose arms parse as items of type `T`.
fn desugar<T: Parse + Spanned>(
    item: &T,
    attributes: &[Attribute],
    invocation: &Macro,
) -> Vec<Edit> {
    let path = Vec::from_iter(invocation.path.segments.iter().map(|part| part.ident.to_string()));
    if !matches!(&*path.join("::"), "cfg_select" | "std::cfg_select" | "core::cfg_select") {
        return Vec::new();
    }
    let Ok(arms) = invocation.parse_body_with(parse_arms::<T>) else { return Vec::new() };

    let outer_attributes = String::from_iter(attributes.iter().filter_map(format_cfg_attribute));
    let Range { start: mut position, end } = item.span().byte_range();
    let (mut edits, mut earlier_predicates) = (Vec::new(), Vec::new());
    for Arm { predicate, body, item_offsets } in arms {
        let mut conditions = Vec::new();
        if predicate != "_" {
            conditions.push(predicate.clone());
        }
        if !earlier_predicates.is_empty() {
            conditions.push(format!("not(any({}))", earlier_predicates.join(", ")));
        }
        let attribute = match &conditions[..] {
            [] => String::new(),
            [condition] => format!("#[cfg({condition})] "),
            _ => format!("#[cfg(all({}))] ", conditions.join(", ")),
        };
        let attributes = outer_attributes.clone() + &attribute;
        edits.push((position..body.start, String::new()));
        edits.extend(item_offsets.iter().map(|&offset| (offset..offset, attributes.clone())));
        position = body.end;
        earlier_predicates.push(if predicate == "_" { "all()".into() } else { predicate });
    }
    edits.push((position..end, String::new()));
    edits
}

fn parse_arms<T: Parse + Spanned>(input: ParseStream) -> syn::Result<Vec<Arm>> {
    let mut arms = Vec::new();
    while !input.is_empty() {
        input.call(Attribute::parse_outer)?;
        let mut predicate = TokenStream::new();
        while !input.peek(Token![=>]) {
            predicate.extend([input.parse::<TokenTree>()?]);
        }
        input.parse::<Token![=>]>()?;
        let mut item_offsets = Vec::new();
        let body = if input.peek(token::Brace) {
            let content;
            let token::Brace { span } = syn::braced!(content in input);
            while !content.is_empty() {
                item_offsets.push(content.parse::<T>()?.span().byte_range().start);
            }
            span.open().byte_range().end..span.close().byte_range().start
        } else {
            let range = input.parse::<T>()?.span().byte_range();
            item_offsets.push(range.start);
            range
        };
        input.parse::<Option<Token![,]>>()?;
        arms.push(Arm { predicate: format_tokens(predicate), body, item_offsets });
    }
    Ok(arms)
}

/// Returns `attribute` on one line if it is a `cfg` or a `cfg_attr`. rustc ignores any other
/// attribute on a macro invocation.
fn format_cfg_attribute(attribute: &Attribute) -> Option<String> {
    let list = attribute.meta.require_list().ok()?;
    let name = ["cfg", "cfg_attr"].into_iter().find(|name| list.path.is_ident(name))?;
    Some(format!("#[{name}({})] ", format_tokens(list.tokens.clone())))
}

/// Returns the `cfg` arguments in `stream` on one line, without comments.
fn format_tokens(stream: TokenStream) -> String {
    let tokens = tokens::flatten_stream(stream);
    let texts = tokens.iter().map(|token| match &*token.text {
        "," => ", ",
        "=" => " = ",
        text => text,
    });
    texts.collect()
}
