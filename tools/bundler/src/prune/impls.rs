//! No code references an `impl`, so its liveness follows from its self type and its trait.

use crate::parse::{GLOB, ImplHeader, Item, ItemId, ItemKind, ROOT};
use crate::resolve::{Scopes, find_referenced_types};
use std::collections::HashSet;

/// A trait impl is live if one of `self_types` is live, and also one of `traits` if there are any.
#[derive(Default)]
pub struct ImplDependencies {
    /// If the self type is not the library's, this has the trait instead, or else every library
    /// type in the header.
    pub self_types: HashSet<ItemId>,
    pub traits: HashSet<ItemId>,
}

/// Returns the self types and traits of `item`. Both are empty unless it is an impl.
pub fn resolve_impl_dependencies(scopes: &Scopes, item: &Item) -> ImplDependencies {
    let (traits, header) = match &item.kind {
        ItemKind::InherentImpl(header) => (None, header),
        ItemKind::TraitImpl(path, header) => {
            (resolve_local_traits(scopes, item.module, path), header)
        }
        _ => return ImplDependencies::default(),
    };
    let types = match (resolve_self_types(scopes, item.module, header), traits) {
        (Some(self_types), Some(traits)) => return ImplDependencies { self_types, traits },
        (Some(types), None) | (None, Some(types)) => types,
        // As in `impl From<Pos> for i64`. The orphan rule requires a local type in such a header.
        (None, None) => find_referenced_types(scopes, item, &header.references),
    };
    // An impl with no known type depends on the root module, which is always live.
    let self_types = if types.is_empty() { HashSet::from([ROOT]) } else { types };
    ImplDependencies { self_types, traits: HashSet::new() }
}

/// Returns the types and traits for which the body of `item`, or a macro in it, may have an impl.
pub fn find_nested_impl_types(scopes: &Scopes, item: &Item) -> HashSet<ItemId> {
    let may_have_impl = item.references.has_nested_impl
        && !matches!(item.kind, ItemKind::Macro { .. } | ItemKind::EntryPoint);
    if may_have_impl {
        find_referenced_types(scopes, item, &item.references)
    } else {
        HashSet::new()
    }
}

/// Returns the targets of `path` in `module`, or `None` unless all are traits of the library.
fn resolve_local_traits(
    scopes: &Scopes,
    module: ItemId,
    path: &[String],
) -> Option<HashSet<ItemId>> {
    let traits = resolve_type_path(scopes, module, path);
    let is_trait = |&id: &ItemId| matches!(scopes.items[id].kind, ItemKind::Trait { .. });
    (!traits.is_empty() && traits.iter().all(is_trait)).then_some(traits)
}

/// Returns the self types of `header` in `module`, through any aliases, or `None` unless all are
/// types of the library.
fn resolve_self_types(
    scopes: &Scopes,
    module: ItemId,
    header: &ImplHeader,
) -> Option<HashSet<ItemId>> {
    let (mut types, mut visited_aliases) = (HashSet::new(), HashSet::new());
    let mut pending = vec![(module, &header.self_type_path)];
    while let Some((module, path)) = pending.pop() {
        let targets = resolve_type_path(scopes, module, path.as_ref()?);
        if targets.is_empty() {
            return None;
        }
        for id in targets {
            match &scopes.items[id].kind {
                ItemKind::Type { .. } => types.extend([id]),
                ItemKind::Alias(path) if visited_aliases.insert(id) => {
                    pending.push((scopes.items[id].module, path));
                }
                _ => return None,
            }
        }
    }
    Some(types)
}

/// Returns the targets of `path` in `module` that are in the type namespace.
fn resolve_type_path(scopes: &Scopes, module: ItemId, path: &[String]) -> HashSet<ItemId> {
    let mut targets = scopes.resolve_path(module, path).targets;
    targets.retain(|&id| match &scopes.items[id] {
        // A glob from std may import any name, but cannot shadow a library item.
        Item { kind: ItemKind::Import(_), name, .. } => name != GLOB,
        Item { kind, .. } => !matches!(kind, ItemKind::Value | ItemKind::Macro { .. }),
    });
    targets
}
