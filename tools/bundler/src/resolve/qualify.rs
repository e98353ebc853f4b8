//! Qualifies each macro name that would resolve differently in a bundle.
//!
//! A bundle has more macros in textual scope than the crate does: the user's own, and a forwarding
//! macro for each exported one.

use super::macro_scope::find_textual_scope;
use super::scopes::Scopes;
use crate::parse::tokens::{Edit, get_token_texts, lex};
use crate::parse::{Item, ItemId, ItemKind, edit_lines, infer_contexts, is_within, join_lines};

/// Adds a path to the ambiguous macro names in `items`, for a file that defines `user_macros`.
pub fn qualify_macro_names(items: &mut [Item], user_macros: &[&str]) {
    let exported_macros = items.iter().filter(|item| is_exported_macro(item));
    let conflicting_macros: Vec<&str> =
        exported_macros.map(|item| &*item.name).chain(user_macros.iter().copied()).collect();
    if conflicting_macros.is_empty() {
        return;
    }
    let scopes = Scopes::new(items);
    let imports =
        Vec::from_iter((0..items.len()).filter(|&id| imports_exported_macro(&scopes, id)));
    let edits: Vec<Vec<Edit>> =
        items.iter().map(|item| qualify_invocations(&scopes, item, &conflicting_macros)).collect();
    for (item, edits) in items.iter_mut().zip(edits) {
        edit_lines(&mut item.opening.lines, edits);
    }
    for id in imports {
        if let Item { kind: ItemKind::Import(path), source_text, .. } = &mut items[id] {
            path.insert(0, "crate".into());
            source_text.insert_str(0, "crate::");
        }
    }
}

fn is_exported_macro(item: &Item) -> bool {
    matches!(item.kind, ItemKind::Macro { is_exported: true })
}

/// Whether `id` is a `use NAME` of an exported macro in textual scope. In a bundle it would import
/// the forwarding macro, which cannot be re-exported, so it must become `use crate::NAME`.
fn imports_exported_macro(scopes: &Scopes, id: ItemId) -> bool {
    let items = scopes.items;
    let Item { kind: ItemKind::Import(path), module, .. } = &items[id] else { return false };
    let [name] = &path[..] else { return false };
    let is_in_scope = |&candidate: &ItemId| {
        scopes.is_macro(candidate)
            && items[candidate].name == *name
            && is_within(items, *module, find_textual_scope(items, candidate))
    };
    (0..id).rfind(is_in_scope).is_some_and(|nearest| is_exported_macro(&items[nearest]))
        && scopes.resolve_path(*module, path).targets.iter().all(|&target| scopes.is_macro(target))
}

/// Returns the edits that change `NAME!` to `self::NAME!` in `item`, where its module imports NAME
/// and NAME is one of `conflicting_macros`. rustc would reject the unqualified name as ambiguous.
fn qualify_invocations(scopes: &Scopes, item: &Item, conflicting_macros: &[&str]) -> Vec<Edit> {
    let mut names = conflicting_macros.to_vec();
    names.retain(|&name| {
        item.references.macro_names.contains(name) && resolves_to_import(scopes, item.module, name)
    });
    // An invocation in a macro's rules resolves at that macro's call site.
    let defines_macro =
        item.references.has_nested_macro || matches!(item.kind, ItemKind::Macro { .. });
    if names.is_empty() || defines_macro {
        return Vec::new();
    }
    let tokens = lex(&join_lines(&item.opening.lines)).unwrap_or_default();
    let texts = &get_token_texts(&tokens)[..];
    // A `use` inside the item shadows the module's import.
    for (index, context) in infer_contexts(texts).iter().enumerate() {
        if context.import_root.is_some() && matches!(texts[index..], [_, ";" | "," | "}", ..]) {
            names.retain(|&name| name != texts[index]);
        }
    }
    let is_invocation = |&index: &usize| match (&texts[..index], &texts[index..]) {
        ([.., "::"], _) => false,
        (_, [name, "!", "(" | "[" | "{", ..]) => names.contains(name),
        _ => false,
    };
    let offsets = (0..texts.len()).filter(is_invocation).map(|index| tokens[index].range.start);
    offsets.map(|offset| (offset..offset, "self::".into())).collect()
}

/// Whether the macro `name` resolves to an import in `module` under every `cfg`.
fn resolves_to_import(scopes: &Scopes, module: ItemId, name: &str) -> bool {
    let items = scopes.items;
    // A macro that the module defines shadows its imports, in the crate and in a bundle.
    let is_local_definition = |&id: &ItemId| scopes.is_macro(id) && items[id].name == name;
    let is_conditional = |&id: &ItemId| {
        std::iter::successors(Some(id), |&child| Some(items[child].parent))
            .take_while(|&node| node != items[id].module)
            .any(|node| items[node].references.contains("cfg"))
    };
    let resolution = scopes.resolve_path(module, &["self".into(), name.into()]);
    resolution.targets.iter().any(|&id| scopes.is_macro(id))
        && !resolution.dependencies.iter().any(is_conditional)
        && !items[module].children.iter().any(is_local_definition)
}
