//! Builds the list of items.

use super::item::{Item, ItemId, ItemKind};
use super::source::SourceFile;
use proc_macro2::Span;

pub struct ItemTree {
    /// Each item follows its parent.
    pub items: Vec<Item>,
}

impl ItemTree {
    /// Adds `item` as the last child of `parent`, and returns its ID.
    pub fn add(&mut self, parent: ItemId, item: Item) -> ItemId {
        let id = self.items.len();
        let Item { kind, module, children, .. } = &mut self.items[parent];
        let module = if matches!(kind, ItemKind::Module) { parent } else { *module };
        children.push(id);
        self.items.push(Item { parent, module, ..item });
        id
    }

    /// Adds `item` as [`add`](Self::add) does, with the text of `source` through `last`.
    pub fn add_with_text(
        &mut self,
        parent: ItemId,
        item: Item,
        source: &mut SourceFile,
        last: Span,
    ) -> ItemId {
        let references = source.peek_references(last);
        self.add(parent, Item { references, opening: source.take_through(last), ..item })
    }
}
