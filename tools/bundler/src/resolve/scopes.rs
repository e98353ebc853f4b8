//! The bindings of each module.
//!
//! Unlike rustc, this applies no shadowing and evaluates no `cfg`, so a name may have more
//! bindings here than in the crate.

use super::macro_scope::find_widest_scope;
use crate::parse::{GLOB, Item, ItemId, ItemKind, ROOT, Visibility, is_within};
use std::collections::HashSet;

/// One resolution of a name, and one item that it depends on. A name that passes through several
/// imports has a binding for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Binding<'a> {
    pub name: &'a str,
    /// The definition, or else an import whose path is unresolved.
    pub target: ItemId,
    pub dependency: ItemId,
    visibility: Visibility,
}

pub struct PathResolution {
    /// The items that the path's segments depend on.
    pub dependencies: HashSet<ItemId>,
    pub targets: HashSet<ItemId>,
}

pub struct Scopes<'a> {
    pub items: &'a [Item],
    /// The names in each module, and the variants in each enum, indexed by [`ItemId`].
    bindings: Vec<HashSet<Binding<'a>>>,
    /// Each macro, with the module in which its unqualified name may resolve to it.
    macros: Vec<(ItemId, Binding<'a>)>,
}

impl<'a> Scopes<'a> {
    pub fn new(items: &'a [Item]) -> Self {
        let bindings = vec![HashSet::new(); items.len()];
        let mut scopes = Self { items, bindings, macros: Vec::new() };
        scopes.bind_definitions();
        scopes.bind_imports();
        // An import that is still unresolved comes from std, a package or a macro.
        for import in scopes.list_imports() {
            if scopes.resolve_import(import).is_empty() {
                let Item { module, name, visibility, .. } = &items[import];
                scopes.bind_name(*module, name, import, *visibility);
            }
        }
        scopes.bind_imports();
        scopes
    }

    /// Returns the bindings in `scope` that are visible to the item `viewer`.
    pub fn list_visible_bindings(
        &self,
        viewer: &Item,
        scope: ItemId,
    ) -> impl Iterator<Item = Binding<'a>> + use<'a, '_> {
        let is_in_library = !matches!(viewer.kind, ItemKind::EntryPoint);
        let is_in_scope = is_in_library && is_within(self.items, viewer.module, scope);
        self.bindings[scope].iter().copied().filter(move |binding| match binding.visibility {
            Visibility::Private => is_in_scope,
            Visibility::Restricted => is_in_library,
            Visibility::Public => true,
        })
    }

    /// Returns the macros that an unqualified name may resolve to in `module`.
    pub fn list_visible_macros(
        &self,
        module: ItemId,
    ) -> impl Iterator<Item = &Binding<'a>> + Clone {
        let visible =
            self.macros.iter().filter(move |(scope, _)| is_within(self.items, module, *scope));
        visible.map(|(_, binding)| binding)
    }

    /// Resolves `path`, which is written in `module`.
    pub fn resolve_path(&self, module: ItemId, path: &[String]) -> PathResolution {
        let (mut dependencies, mut targets) = (HashSet::new(), HashSet::from([module]));
        for (index, segment) in path.iter().enumerate() {
            targets = match segment.as_str() {
                "self" => targets,
                "super" => targets.iter().map(|&inner| self.items[inner].module).collect(),
                "crate" => HashSet::from([ROOT]),
                name => {
                    let macros = self.list_visible_macros(module).take_while(|_| path.len() == 1);
                    let bindings = targets.iter().flat_map(|&scope| &self.bindings[scope]);
                    // Only the last segment can be a macro.
                    let matches = bindings.chain(macros).filter(|binding| {
                        [name, GLOB].contains(&binding.name)
                            && (index + 1 == path.len() || !self.is_macro(binding.target))
                    });
                    dependencies.extend(matches.clone().map(|binding| binding.dependency));
                    matches.map(|binding| binding.target).collect()
                }
            };
        }
        PathResolution { dependencies, targets }
    }

    pub fn is_macro(&self, id: ItemId) -> bool {
        matches!(self.items[id].kind, ItemKind::Macro { .. })
    }

    fn bind_definitions(&mut self) {
        let items = self.items;
        for (id, item) in items.iter().enumerate().skip(1) {
            match &item.kind {
                ItemKind::Module
                | ItemKind::Trait { .. }
                | ItemKind::Alias(_)
                | ItemKind::Value => {
                    self.bind_name(item.module, &item.name, id, item.visibility);
                }
                ItemKind::Type { variants } => {
                    self.bind_name(item.module, &item.name, id, item.visibility);
                    for variant in variants {
                        self.bind_name(id, variant, id, Visibility::Public);
                    }
                }
                ItemKind::Macro { is_exported } => {
                    self.bind_macro(&item.name, id);
                    if *is_exported {
                        self.bind_name(ROOT, &item.name, id, Visibility::Public);
                    }
                }
                ItemKind::Opaque => self.bind_opaque_item(id),
                _ => {}
            }
        }
    }

    /// Binds every name that the item `id` may define.
    fn bind_opaque_item(&mut self, id: ItemId) {
        let Item { references, module, .. } = &self.items[id];
        let visibility =
            if references.contains("pub") { Visibility::Public } else { Visibility::Private };
        for name in &references.defined_names {
            self.bind_name(*module, name, id, visibility);
            if references.has_nested_macro && name != GLOB {
                self.bind_macro(name, id);
            }
        }
    }

    fn bind_macro(&mut self, name: &'a str, id: ItemId) {
        let binding = Binding { name, target: id, dependency: id, visibility: Visibility::Private };
        self.macros.push((find_widest_scope(self.items, id), binding));
    }

    fn bind_name(&mut self, scope: ItemId, name: &'a str, id: ItemId, visibility: Visibility) {
        self.bindings[scope].insert(Binding { name, target: id, dependency: id, visibility });
    }

    /// Adds the bindings of every import. One may depend on another, so it iterates to a fixed
    /// point.
    fn bind_imports(&mut self) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for import in self.list_imports() {
                for binding in self.resolve_import(import) {
                    has_changed |= self.bindings[self.items[import].module].insert(binding);
                }
            }
        }
    }

    /// Returns the bindings that `import` adds to its module, given the bindings known so far.
    fn resolve_import(&self, import: ItemId) -> Vec<Binding<'a>> {
        let item = &self.items[import];
        let ItemKind::Import(path) = &item.kind else { return Vec::new() };
        let (name, visibility) = (item.name.as_str(), item.visibility);
        let targets = self.resolve_path(item.module, path).targets.into_iter();
        if name != GLOB {
            let bind = |target: ItemId| Binding { name, target, dependency: import, visibility };
            return targets.map(bind).collect();
        }
        let reexport = |original: Binding<'a>| {
            [original.dependency, import].map(|dependency| Binding {
                dependency,
                visibility,
                ..original
            })
        };
        targets
            .flat_map(|scope| self.list_visible_bindings(item, scope))
            .flat_map(reexport)
            .collect()
    }

    fn list_imports(&self) -> impl Iterator<Item = ItemId> + use<'a> {
        let items = self.items;
        (0..items.len()).filter(|&id| matches!(items[id].kind, ItemKind::Import(_)))
    }
}
