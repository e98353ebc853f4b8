//! Resolves the references of a piece of code to types and traits.
//!
//! Each identifier is looked up in its scope. But macros are not expanded, so a path through an
//! item that a macro generates is *unresolved*:
//!
//! ```text
//! imports!();                 // Expands to `use crate::graph;`,
//! use graph::Graph;           // so this path is unresolved,
//! impl Drop for Graph { .. }  // and this impl depends on every `Graph` in the library.
//! ```
//!
//! An unresolved path falls back to matching by name. Its target has the same name, or one that an
//! `as` or a `type` has aliased. A macro invocation counts as a type, since it may define one.

use super::scopes::Scopes;
use super::used_bindings::find_used_bindings;
use crate::parse::{GLOB, Item, ItemId, ItemKind, References};
use std::collections::HashSet;

type Names<'a> = HashSet<&'a str>;

/// Returns the library's types and traits that `references`, located in `item`, may resolve to,
/// through any aliases and imports.
pub fn find_referenced_types<'a>(
    scopes: &Scopes<'a>,
    item: &'a Item,
    references: &'a References,
) -> HashSet<ItemId> {
    let (mut types, mut unresolved_names) = (HashSet::new(), Names::new());
    let mut pending = vec![(item, references)];
    while let Some((item, references)) = pending.pop() {
        let mut has_unresolved_path = false;
        for binding in find_used_bindings(scopes, item, references) {
            let target = &scopes.items[binding.target];
            let is_referenced = references.contains(binding.name);
            // An invocation's own imports are not unresolved, since its references include them.
            if (is_referenced || binding.name == GLOB) && !std::ptr::eq(target, item) {
                has_unresolved_path |= is_unresolved_reexport(scopes, target);
            }
            let is_new = is_referenced && may_be_type(target) && types.insert(binding.target);
            if is_new && matches!(target.kind, ItemKind::Alias(_)) {
                pending.push((target, &target.references));
            }
        }
        if has_unresolved_path {
            unresolved_names.extend(references.identifiers.iter().map(String::as_str));
        }
    }
    if !unresolved_names.is_empty() {
        types.extend(find_types_by_name(scopes.items, unresolved_names));
    }
    types
}

fn may_be_type(item: &Item) -> bool {
    use ItemKind::{Alias, Opaque, Trait, Type};
    matches!(item.kind, Type { .. } | Trait { .. } | Alias(_) | Opaque)
}

/// Whether a name that resolves to `target` may really refer to another item of the library.
fn is_unresolved_reexport(scopes: &Scopes, target: &Item) -> bool {
    match &target.kind {
        // An import is a binding's target only if its path is unresolved.
        ItemKind::Import(path) => may_be_local(scopes, target.module, path),
        ItemKind::Opaque => may_reexport(&target.references),
        _ => false,
    }
}

/// Whether `path`, imported in `module`, may start in the library rather than in std or a package.
fn may_be_local(scopes: &Scopes, module: ItemId, path: &[String]) -> bool {
    let Some(first) = path.first() else { return false };
    let targets = scopes.resolve_path(module, &path[..1]).targets;
    match first.as_str() {
        // An unresolved glob, such as `std::ops::*`, matches every name, even `std`. So these
        // names are local only if they resolve to a module of the library.
        "std" | "core" | "alloc" => {
            targets.iter().any(|&id| matches!(scopes.items[id].kind, ItemKind::Module))
        }
        _ => !targets.is_empty(),
    }
}

/// Whether a macro `invocation` may expand to an import, an alias or a module.
fn may_reexport(invocation: &References) -> bool {
    invocation.may_declare_any(&["use", "type", "mod"])
}

/// Returns the types and traits, in any module, that one of `names` may refer to.
fn find_types_by_name<'a>(items: &'a [Item], mut names: Names<'a>) -> Vec<ItemId> {
    // An alias may refer to another alias, so iterate to a fixed point.
    let mut name_count = 0;
    while name_count < names.len() {
        name_count = names.len();
        for item in items {
            names.extend(list_aliased_names(item, &names).into_iter().map(String::as_str));
        }
    }
    let is_match = |item: &Item| match item.kind {
        ItemKind::Opaque => {
            item.references.may_declare_any(&["struct", "enum", "union", "trait", "type", "mod"])
                && names.iter().any(|name| may_define(&item.references, name))
        }
        _ => may_be_type(item) && names.contains(item.name.as_str()),
    };
    (0..items.len()).filter(|&id| is_match(&items[id])).collect()
}

/// Returns the original names, if `item` may define one of `names` as an alias.
fn list_aliased_names<'a>(item: &'a Item, names: &Names) -> Vec<&'a String> {
    let (references, is_match) = (&item.references, names.contains(item.name.as_str()));
    let is_alias = |name: &&str| may_define(references, name) && references.may_define_alias(name);
    match &item.kind {
        ItemKind::Import(path) if is_match => {
            Vec::from_iter(path.iter().rfind(|&segment| segment != "self"))
        }
        ItemKind::Alias(_) if is_match => references.identifiers.iter().collect(),
        ItemKind::Opaque if may_reexport(references) && names.iter().any(is_alias) => {
            references.identifiers.iter().collect()
        }
        _ => Vec::new(),
    }
}

/// Whether a macro `invocation` may define `name`. In a module that it generates, any of its
/// identifiers may be defined.
fn may_define(invocation: &References, name: &str) -> bool {
    invocation.defined_names.contains(name)
        || (invocation.contains(name) && invocation.may_declare_any(&["mod"]))
}
