//! Finds the live items: those that are reachable from the roots in the dependency graph.
//!
//! An uncertain dependency counts as an edge. A bundle may include too much, but it must behave as
//! the crate does.

mod graph;
mod impls;
pub mod snippet;
mod units;

use crate::parse::{Item, ItemId, ItemKind, ROOT};
use crate::resolve::Scopes;
use graph::DependencyGraph;
use impls::resolve_impl_dependencies;

/// The attributes with which an item affects a program that never references it.
const SIDE_EFFECT_ATTRIBUTES: [&str; 4] =
    ["global_allocator", "no_mangle", "export_name", "link_section"];

/// The smallest unit that is kept or removed.
#[derive(Clone, Copy, PartialEq)]
pub enum Granularity {
    /// For a program.
    Item,
    /// For a snippet.
    Module,
}

/// Returns whether each of `items` is live, starting from `entry_points`. The references of macros
/// must have been propagated.
pub fn find_live_items(
    items: &[Item],
    entry_points: &[ItemId],
    granularity: Granularity,
) -> Vec<bool> {
    let is_implicit_root = |&id: &ItemId| {
        may_load_items(&items[id])
            || (granularity == Granularity::Item && has_side_effects(&items[id]))
    };
    let mut roots = entry_points.to_vec();
    roots.extend((0..items.len()).filter(is_implicit_root));

    let scopes = Scopes::new(items);
    let impls = Vec::from_iter(items.iter().map(|item| resolve_impl_dependencies(&scopes, item)));
    let mut graph = DependencyGraph::new(&scopes, &impls);
    // A live impl or method may reference another type, so iterate to a fixed point.
    loop {
        let (is_live, edge_count) = (graph.find_reachable(&roots), graph.count_edges());
        graph.add_trait_impl_edges(&is_live);
        graph.add_method_edges(&is_live);
        if granularity == Granularity::Module {
            // The root module is always live.
            graph.add_edges(ROOT, units::find_missing_items(&scopes, &impls, &is_live));
        }
        if graph.count_edges() == edge_count {
            return is_live;
        }
    }
}

fn has_side_effects(item: &Item) -> bool {
    SIDE_EFFECT_ATTRIBUTES.iter().any(|attribute| item.references.contains(attribute))
}

/// Whether `item` may load items from a file that is not parsed. That file may contain an `impl`,
/// so the item stays live and validation rejects the bundle.
fn may_load_items(item: &Item) -> bool {
    matches!(item.kind, ItemKind::Opaque) && item.references.loads_file
}
