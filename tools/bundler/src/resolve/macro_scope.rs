//! The modules in which an unqualified macro name may resolve to a macro.

use crate::parse::{Item, ItemId, ItemKind, ROOT, ancestors, is_within};

/// Returns the outermost module in the textual scope of the macro `id`: its own module, or an
/// ancestor if `#[macro_use]` extends the scope.
pub fn find_textual_scope(items: &[Item], id: ItemId) -> ItemId {
    // `macro_escape` is a deprecated synonym.
    let has_macro_use = |module: ItemId| {
        ["macro_use", "macro_escape"].iter().any(|name| items[module].references.contains(name))
    };
    ancestors(items, items[id].module).find(|&module| !has_macro_use(module)).unwrap_or(ROOT)
}

/// Returns the textual scope of the macro `id`, or [`ROOT`] if it may be exported or imported.
pub fn find_widest_scope(items: &[Item], id: ItemId) -> ItemId {
    let Item { kind: ItemKind::Macro { is_exported: false }, name, .. } = &items[id] else {
        return ROOT;
    };
    let scope = find_textual_scope(items, id);
    let may_import = |item: &&Item| match &item.kind {
        ItemKind::Import(path) => path.first() == Some(name),
        ItemKind::Opaque => item.references.defined_names.contains(name),
        _ => false,
    };
    let mut importers = items.iter().filter(may_import);
    if importers.any(|item| is_within(items, item.module, scope)) { ROOT } else { scope }
}
