//! Maps between module paths and the items of a snippet.

use super::units::{is_unit, list_complete_units};
use crate::parse::{Item, ItemId, ItemKind, LIBRARY_NAME, ROOT, Visibility};
use crate::parse::{ancestors, descendants, is_within};

/// Returns the path and ID of each module that a template could use. Modules under different
/// `cfg`s may share a path.
pub fn list_modules(items: &[Item]) -> impl Iterator<Item = (String, ItemId)> {
    let is_public =
        |id: ItemId| items[id].module == ROOT || items[id].visibility == Visibility::Public;
    let is_accessible =
        move |&id: &ItemId| is_unit(items, id) && ancestors(items, id).all(is_public);
    (0..items.len()).filter(is_accessible).map(|id| (format_module_path(items, id), id))
}

/// Returns the modules at `paths` and all of their descendants, or `None` if a path is unknown.
pub fn find_requested_items(items: &[Item], paths: &[String]) -> Option<Vec<ItemId>> {
    let modules = Vec::from_iter(list_modules(items).filter(|(path, _)| paths.contains(path)));
    let is_known = |requested: &String| modules.iter().any(|(path, _)| path == requested);
    let requested = modules.iter().flat_map(|&(_, module)| descendants(items, module));
    paths.iter().all(is_known).then(|| requested.collect())
}

/// Returns the paths of the modules that are completely live, but have no `requested` item.
pub fn list_transitive_modules(
    items: &[Item],
    requested: &[ItemId],
    is_live: &[bool],
) -> Vec<String> {
    let is_requested = |module: ItemId| requested.iter().any(|&id| is_within(items, id, module));
    let modules = list_complete_units(items, is_live).into_iter().filter(|&id| !is_requested(id));
    let mut paths = Vec::from_iter(modules.map(|module| format_module_path(items, module)));
    paths.dedup();
    if has_live_root_items(items, is_live) {
        paths.push(format!("items of lib.rs, as {LIBRARY_NAME}"));
    }
    paths
}

/// Whether the root module has a live item other than modules and imports.
pub fn has_live_root_items(items: &[Item], is_live: &[bool]) -> bool {
    let is_definition = |id: ItemId| !matches!(items[id].kind, ItemKind::Module | ItemKind::Use);
    items[ROOT].children.iter().any(|&id| is_live[id] && is_definition(id))
}

fn format_module_path(items: &[Item], module: ItemId) -> String {
    match &items[module] {
        Item { module: ROOT, name, .. } => name.clone(),
        Item { module: parent, name, .. } => {
            format!("{}::{name}", format_module_path(items, *parent))
        }
    }
}
