//! The dependency graph. Edges to trait impls and methods are added once their types are live.

use super::impls::{ImplDependencies, find_nested_impl_types};
use crate::parse::{Item, ItemId, ItemKind, Visibility};
use crate::resolve::{Scopes, find_used_bindings};
use std::collections::HashSet;

/// Each vector is indexed by [`ItemId`], except `pending_trait_impls`.
pub struct DependencyGraph<'a> {
    items: &'a [Item],
    impls: &'a [ImplDependencies],
    /// The direct dependencies of each item.
    edges: Vec<Vec<ItemId>>,
    /// The trait impls that have no incoming edge yet.
    pending_trait_impls: Vec<ItemId>,
    /// The associated items that each item calls by name, and has no edge to yet.
    pending_calls: Vec<Vec<ItemId>>,
}

impl<'a> DependencyGraph<'a> {
    /// Creates the graph with the edges that do not depend on which items are live.
    pub fn new(scopes: &Scopes<'a>, impls: &'a [ImplDependencies]) -> Self {
        let items = scopes.items;
        let is_trait_impl = |&id: &ItemId| matches!(items[id].kind, ItemKind::TraitImpl(..));
        let mut graph = Self {
            items,
            impls,
            edges: vec![Vec::new(); items.len()],
            pending_trait_impls: (0..items.len()).filter(is_trait_impl).collect(),
            pending_calls: items.iter().map(|item| find_called_items(items, item)).collect(),
        };
        graph.add_reference_edges(scopes);
        graph.add_nested_impl_edges(scopes);
        graph
    }

    pub fn add_edges(&mut self, from: ItemId, to: impl IntoIterator<Item = ItemId>) {
        self.edges[from].extend(to);
    }

    /// Makes each item depend on its parent, the items that it references, and the traits whose
    /// methods it calls.
    fn add_reference_edges(&mut self, scopes: &Scopes) {
        for (item, edges) in self.items.iter().zip(&mut self.edges) {
            edges.push(item.parent);
            match &item.kind {
                ItemKind::Module | ItemKind::Use => {}
                ItemKind::Import(path) => {
                    edges.extend(scopes.resolve_path(item.module, path).dependencies);
                }
                _ => {
                    let bindings = find_used_bindings(scopes, item, &item.references);
                    edges.extend(bindings.iter().map(|binding| binding.dependency));
                }
            }
        }
    }

    /// Makes each type depend on the items that may contain or generate an impl or a method for it.
    fn add_nested_impl_edges(&mut self, scopes: &Scopes) {
        for (id, item) in self.items.iter().enumerate() {
            let mut types = find_nested_impl_types(scopes, item);
            if matches!(item.kind, ItemKind::AssocMacroInvocation) {
                types.extend(&self.impls[item.parent].self_types);
            }
            types.iter().for_each(|&self_type| self.edges[self_type].push(id));
        }
    }

    /// Adds edges to each pending trait impl whose self type and trait are both live.
    pub fn add_trait_impl_edges(&mut self, is_live: &[bool]) {
        let is_satisfied =
            |ids: &HashSet<ItemId>| ids.is_empty() || ids.iter().any(|&id| is_live[id]);
        self.pending_trait_impls.retain(|&id| {
            let ImplDependencies { self_types, traits } = &self.impls[id];
            let is_needed = is_satisfied(self_types) && is_satisfied(traits);
            if is_needed {
                self_types.iter().chain(traits).for_each(|&from| self.edges[from].push(id));
            }
            !is_needed
        });
    }

    /// Adds an edge from each live caller to each pending method whose self type it can reach.
    /// `x.parse()` can call a library method only if the caller can obtain a value of that type.
    pub fn add_method_edges(&mut self, is_live: &[bool]) {
        for caller in (0..self.items.len()).filter(|&id| is_live[id]) {
            if self.pending_calls[caller].is_empty() {
                continue;
            }
            let is_reachable = self.find_reachable(&[caller]);
            let has_reachable_type = |method: &mut ItemId| {
                self.impls[self.items[*method].parent].self_types.iter().any(|&id| is_reachable[id])
            };
            self.edges[caller]
                .extend(self.pending_calls[caller].extract_if(.., has_reachable_type));
        }
    }

    pub fn count_edges(&self) -> usize {
        self.edges.iter().map(Vec::len).sum()
    }

    /// Returns whether each item is reachable from `roots`.
    pub fn find_reachable(&self, roots: &[ItemId]) -> Vec<bool> {
        let (mut is_reachable, mut stack) = (vec![false; self.items.len()], roots.to_vec());
        while let Some(id) = stack.pop() {
            if !std::mem::replace(&mut is_reachable[id], true) {
                stack.extend(&self.edges[id]);
            }
        }
        is_reachable
    }
}

/// Returns the associated items, of any type, that `caller` may call by name.
fn find_called_items(items: &[Item], caller: &Item) -> Vec<ItemId> {
    let is_called = |item: &Item| {
        matches!(item.kind, ItemKind::AssocItem)
            && caller.references.method_names.contains(&item.name)
            && (item.visibility == Visibility::Public
                || !matches!(caller.kind, ItemKind::EntryPoint))
    };
    (0..items.len()).filter(|&id| is_called(&items[id])).collect()
}
