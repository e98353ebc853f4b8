//! The names in a macro's rules resolve at the call site, so they count as the caller's references.

use super::macro_scope::find_widest_scope;
use crate::parse::{Item, ItemId, ItemKind, References, is_within};

struct MacroDefinition {
    name: String,
    references: References,
    /// The module in which `name` may resolve to this macro.
    scope: ItemId,
}

/// Adds to each of `items` the references of every library macro that it invokes, transitively.
pub fn propagate_macro_references(items: &mut [Item]) {
    // The first pass shows which invocations define macros, and the second propagates those too.
    for _pass in 0..2 {
        let macros = Vec::from_iter((0..items.len()).flat_map(|id| list_definitions(items, id)));
        for id in 0..items.len() {
            let in_scope = |definition: &&MacroDefinition| is_within(items, id, definition.scope);
            let mut unmerged = Vec::from_iter(macros.iter().filter(in_scope));
            let references = &mut items[id].references;
            while let Some(index) = unmerged
                .iter()
                .position(|candidate| references.macro_names.contains(&candidate.name))
            {
                references.merge_macro_rules(&unmerged.swap_remove(index).references);
            }
        }
    }
}

/// Returns the macros that the item `id` may define.
fn list_definitions(items: &[Item], id: ItemId) -> Vec<MacroDefinition> {
    let (item, scope) = (&items[id], find_widest_scope(items, id));
    let define = |name: &String| MacroDefinition {
        name: name.clone(),
        references: item.references.clone(),
        scope,
    };
    match &item.kind {
        ItemKind::Macro { .. } => vec![define(&item.name)],
        ItemKind::Opaque if item.references.has_nested_macro => {
            item.references.defined_names.iter().map(define).collect()
        }
        // A renaming import may import a macro. It then acts as a macro that invokes the original.
        ItemKind::Import(path) if item.source_text.contains(" as ") => {
            let mut references = References::default();
            references.macro_names.extend(path.last().cloned());
            vec![MacroDefinition { name: item.name.clone(), references, scope }]
        }
        _ => Vec::new(),
    }
}
