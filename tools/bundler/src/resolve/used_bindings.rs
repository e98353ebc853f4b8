//! Finds the bindings that a piece of code may use.

use super::scopes::{Binding, Scopes};
use crate::parse::{GLOB, Item, ItemId, ItemKind, References, ancestors};

/// Returns the bindings that `references`, located in `item`, may use: those in the item's module,
/// and in each scope that they name.
///
/// The order of the identifiers is ignored. So this covers any path or `use` that can be formed
/// from them, in a body or by a macro.
pub fn find_used_bindings<'a>(
    scopes: &Scopes<'a>,
    item: &Item,
    references: &References,
) -> Vec<Binding<'a>> {
    let is_entry_point = matches!(item.kind, ItemKind::EntryPoint);
    let module_count = references.max_super_depth.saturating_add(1);
    let mut scope_queue: Vec<ItemId> =
        ancestors(scopes.items, item.module).take(module_count).collect();
    let mut used: Vec<Binding> = Vec::new();
    if !is_entry_point {
        let macros = scopes.list_visible_macros(item.module);
        used.extend(macros.filter(|binding| references.macro_names.contains(binding.name)));
    }
    // A glob that a macro generates affects its whole module, whose references are not known here.
    let uses_all = matches!(item.kind, ItemKind::Opaque) && references.defined_names.contains(GLOB);
    let mut queue_index = 0;
    while let Some(&scope) = scope_queue.get(queue_index) {
        let has_traits_in_scope = (scope == item.module && !is_entry_point) || references.has_glob;
        for binding in scopes.list_visible_bindings(item, scope) {
            let names = if scopes.is_macro(binding.target) {
                &references.macro_names
            } else {
                &references.identifiers
            };
            let is_named = binding.name == GLOB || names.contains(binding.name);
            let is_called = has_traits_in_scope
                && may_provide_called_method(&scopes.items[binding.target], references);
            if is_named || is_called || uses_all {
                used.push(binding);
            }
            if is_named && !scope_queue.contains(&binding.target) {
                scope_queue.push(binding.target);
            }
        }
        queue_index += 1;
    }
    used
}

/// Whether `item` may be a trait with a method that `caller` calls. A call does not name its trait.
fn may_provide_called_method(item: &Item, caller: &References) -> bool {
    match &item.kind {
        ItemKind::Trait { assoc_names: Some(names) } => {
            names.iter().any(|name| caller.method_names.contains(name))
        }
        ItemKind::Trait { assoc_names: None } | ItemKind::Import(_) => true,
        ItemKind::Opaque => item.references.contains("trait") || item.references.contains("use"),
        _ => false,
    }
}
