//! A template's references are unknown, so a snippet includes whole units.
//!
//! A *unit* is a top-level module or a non-private module, together with its private submodules.

use super::impls::ImplDependencies;
use crate::parse::{Item, ItemId, ItemKind, ROOT, Visibility, ancestors, descendants};
use crate::resolve::Scopes;
use std::collections::BTreeMap;

pub fn is_unit(items: &[Item], id: ItemId) -> bool {
    let Item { kind, module, visibility, .. } = &items[id];
    let is_accessible = *module == ROOT || *visibility != Visibility::Private;
    id != ROOT && matches!(kind, ItemKind::Module) && is_accessible
}

/// Returns the items that are not yet live, but that a template could use through a live item.
pub fn find_missing_items(
    scopes: &Scopes,
    impls: &[ImplDependencies],
    is_live: &[bool],
) -> Vec<ItemId> {
    let (items, mut required) = (scopes.items, Vec::new());
    for (unit, members) in group_by_unit(items) {
        if is_live[unit] && !is_path_only_ancestor(items, unit, &members, is_live) {
            required.extend(members);
            required.extend(collect_reexports(scopes, unit));
        }
    }
    required.extend((0..items.len()).filter(|&id| belongs_to_live_type(items, impls, id, is_live)));
    required.retain(|&id| !is_live[id]);
    required
}

/// Returns the units whose members are all live, except those that contain only other units.
pub fn list_complete_units(items: &[Item], is_live: &[bool]) -> Vec<ItemId> {
    let mut units = group_by_unit(items);
    units.retain(|&unit, members| *members != [unit] && members.iter().all(|&id| is_live[id]));
    units.into_keys().collect()
}

/// Maps each unit to its members, which include the unit itself.
fn group_by_unit(items: &[Item]) -> BTreeMap<ItemId, Vec<ItemId>> {
    let mut units: BTreeMap<ItemId, Vec<ItemId>> = BTreeMap::new();
    for id in 0..items.len() {
        if let Some(unit) = find_unit(items, id) {
            units.entry(unit).or_default().push(id);
        }
    }
    units
}

/// Returns the innermost unit that contains `id`, or `None` for an item of `lib.rs` itself.
fn find_unit(items: &[Item], id: ItemId) -> Option<ItemId> {
    ancestors(items, id).find(|&ancestor| is_unit(items, ancestor))
}

/// Whether `id` is a public method or a trait impl of a live type or trait. Without it, a
/// template's call might still compile, and resolve to another method of the same name.
fn belongs_to_live_type(
    items: &[Item],
    impls: &[ImplDependencies],
    id: ItemId,
    is_live: &[bool],
) -> bool {
    let (item, ImplDependencies { self_types, traits }) = (&items[id], &impls[id]);
    let is_in_same_unit = |&other: &ItemId| find_unit(items, other) == find_unit(items, id);
    let types = match (&item.kind, item.visibility) {
        (ItemKind::AssocItem, Visibility::Public) => &impls[item.parent].self_types,
        // A template cannot use an extension trait without its unit, which includes this impl.
        (ItemKind::TraitImpl(..), _)
            if !traits.is_empty() && traits.iter().all(is_in_same_unit) =>
        {
            traits
        }
        (ItemKind::TraitImpl(..), _) => self_types,
        _ => return false,
    };
    types.iter().any(|&id| is_live[id])
}

/// Whether `unit`, which has these `members`, is live only as part of the path to a nested unit.
/// If it were included whole, its `pub use`s would include every other nested unit.
fn is_path_only_ancestor(
    items: &[Item],
    unit: ItemId,
    members: &[ItemId],
    is_live: &[bool],
) -> bool {
    let is_path_part = |id: ItemId| {
        matches!(items[id].kind, ItemKind::Module | ItemKind::Use | ItemKind::Import(_))
    };
    items[unit].children.iter().any(|&child| is_unit(items, child))
        && members.iter().any(|&id| !is_live[id])
        && members.iter().all(|&id| !is_live[id] || is_path_part(id))
}

/// Returns the `pub use`s of `module`, their targets, and everything inside those targets.
fn collect_reexports(scopes: &Scopes, module: ItemId) -> Vec<ItemId> {
    let template = Item { kind: ItemKind::EntryPoint, ..Item::default() };
    let mut reexports = Vec::new();
    for binding in scopes.list_visible_bindings(&template, module) {
        if matches!(scopes.items[binding.dependency].kind, ItemKind::Import(_)) {
            reexports.push(binding.dependency);
            reexports.extend(descendants(scopes.items, binding.target));
        }
    }
    reexports
}
